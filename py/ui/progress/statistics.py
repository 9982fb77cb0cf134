"""A player's figures, derived from the results alone."""

import re
from itertools import groupby
from typing import NamedTuple

from engine.catalogue import VARIANTS
from engine.tables.proven import GRADES
from ui.stored.facts import GRADE, MOST_EARNED
from ui.stored.results import ASSISTED, CLEAN, Result
from ui.stored.settings import AFRESH, Preferences

_RUN, _RUNS = 10, 6


class Statistics(NamedTuple):
    played: int
    won: int
    clean_wins: int  # without undo or help
    streak: int
    best_streak: int
    best_seconds: int | None
    best_score: int | None
    fewest_moves: int | None
    mean_seconds: int | None  # of the wins
    mean_moves: int | None

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None


def counted(results: list[Result]) -> list[Result]:
    """Without the games of a deal that the player had won already. The oldest come first."""
    kept, won = [], set()
    for result in results:
        deal = result.variant, result.deal_key
        if deal not in won:
            kept.append(result)
            if deal[1] and result.won and result.outcome != ASSISTED:
                won.add(deal)
    return kept


def started_afresh(preferences: Preferences, variant: str) -> int:
    """The place in the order of results after which this variant's statistics begin."""
    chosen = str(preferences.for_game(AFRESH, variant))
    return int(chosen) if re.fullmatch(r"[0-9]{1,16}", chosen) else 0


def statistics_of(results: list[Result]) -> Statistics:
    """From one variant's counted results, the oldest first."""
    wins = [result for result in results if result.won]
    # Moves made for the player set no record, and neither lengthen nor end a streak.
    by_player = [result for result in results if result.outcome != ASSISTED]
    own = [result for result in by_player if result.won]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(by_player, lambda r: r.won)]
    # Most games of Vegas are not won, and still pay.
    scored = (r for r in by_player if r.won or (VARIANTS[r.variant].banked and _all_own(r)))
    return Statistics(
        played=len(results),
        won=len(wins),
        clean_wins=sum(result.outcome == CLEAN for result in wins),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        best_seconds=min((result.seconds for result in own), default=None),
        best_score=max((result.score for result in scored), default=None),
        fewest_moves=min((result.moves for result in own), default=None),
        mean_seconds=round(sum(result.seconds for result in own) / len(own)) if own else None,
        mean_moves=round(sum(result.moves for result in own) / len(own)) if own else None,
    )


def _all_own(result: Result) -> bool:
    return MOST_EARNED.name not in result.facts


class Form(NamedTuple):
    """Of a run of games of one grade."""

    played: int
    clean_wins: int


def form_by_grade(results: list[Result]) -> dict[str, list[Form]]:
    """Each grade's latest runs of games, the oldest first. Ungraded deals are under ""."""
    form = {}
    for grade in (*GRADES, ""):
        games = [r for r in results if r.fact(GRADE) == grade][-_RUN * _RUNS :]
        runs = [games[max(end - _RUN, 0) : end] for end in range(len(games), 0, -_RUN)]
        if runs:
            form[grade] = [
                Form(len(run), sum(r.outcome == CLEAN for r in run)) for run in runs[::-1]
            ]
    return form

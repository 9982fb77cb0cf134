"""A player's figures, derived from the results alone."""

from itertools import groupby
from typing import NamedTuple

from engine.catalogue import VARIANTS
from engine.tables.proven import GRADES
from ui.stored.facts import GRADE
from ui.stored.results import ASSISTED, CLEAN, Result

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

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None


def statistics_of(results: list[Result]) -> Statistics:
    """From one variant's results, the oldest first."""
    wins = [result for result in results if result.won]
    # The solver's play sets no records.
    own = [result for result in wins if result.outcome != ASSISTED]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(results, lambda r: r.won)]
    return Statistics(
        played=len(results),
        won=len(wins),
        clean_wins=sum(result.outcome == CLEAN for result in wins),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        best_seconds=min((result.seconds for result in own), default=None),
        best_score=max((result.score for result in own), default=None),
        fewest_moves=min((result.moves for result in own), default=None),
    )


def bankroll(results: list[Result], since: int) -> int:
    """The points of all Vegas games after that place in the order of results."""
    return sum(r.score for r in results if VARIANTS[r.variant].banked and r.order > since)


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

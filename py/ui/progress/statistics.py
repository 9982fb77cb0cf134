"""A player's figures, derived from the results alone."""

from itertools import groupby
from typing import NamedTuple

from ui.stored.results import ASSISTED, CLEAN, Result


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

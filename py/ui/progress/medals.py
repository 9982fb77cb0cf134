"""Medals for daily deals and badges for whole months, derived from the results."""

from collections.abc import Collection, Iterable
from datetime import date
from enum import IntEnum

from ui.play.par import par_among
from ui.progress.daily import days_of
from ui.stored.results import CLEAN, Result
from ui.text.language import _


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3  # needs an unaided win too, since following the hints would make par


def medal_of(win: Result) -> Medal:
    if win.outcome != CLEAN:
        return Medal.BRONZE
    return Medal.GOLD if win.moves <= par_among(win.facts) else Medal.SILVER


def medals(results: Iterable[Result]) -> dict[date, Medal]:
    """Each day's best, in any game."""
    wins = sorted((result for result in results if result.day and result.won), key=medal_of)
    return {win.day: medal_of(win) for win in wins if win.day}


def badges(days: Collection[date]) -> list[date]:
    """The first day of each month of which every day is won."""
    return sorted(day for day in days if day.day == 1 and all(d in days for d in days_of(day)))


def medal_title(medal: Medal) -> str:
    if medal == Medal.GOLD:
        return _("Gold medal: won unaided, within par")
    return _("Silver medal: won unaided") if medal == Medal.SILVER else _("Bronze medal: won")

"""What is worth telling about a win, beside the player's earlier games."""

from typing import NamedTuple

from ui.play.links import Rival, read_rival
from ui.progress import daily
from ui.progress.bankroll import Bankroll
from ui.progress.medals import badges, medals
from ui.progress.statistics import Statistics, counted, statistics_of
from ui.stored.facts import RIVAL
from ui.stored.results import ASSISTED, Result
from ui.text.language import _, formats, ngettext
from ui.text.titles import variant_title
from ui.text.words import figures, number

_STREAK_WORTH_TELLING = 3


class Honours(NamedTuple):
    lines: tuple[str, ...] = ()  # each may have details, on further lines
    records: frozenset[str] = frozenset()  # of "time", "moves" and "score"


def honours(win: Result, results: list[Result], bankroll: Bankroll, since: int = 0) -> Honours:
    """Later results play no part, so a win that is opened again is told the same.

    Records and streaks go by the games after `since`, where the statistics were started afresh.
    """
    earlier = [r for r in results if r.id != win.id and r.order <= win.order]
    *before, last = counted([*earlier, win])
    found, records = [], frozenset[str]()
    if last is not win:
        found.append(_("You had won this deal already, so this win adds nothing."))
    elif win.outcome != ASSISTED:
        alike = statistics_of([r for r in before if r.variant == win.variant and r.order > since])
        found, records = [_streak(win, alike)], _records(win, alike)
    found += _rivalry(win), *_daily(win, earlier)
    if win in bankroll.games([*before, last]):
        found.append(_("Bankroll: {points}", points=number(bankroll.total([*before, last]))))
    return Honours(tuple(filter(None, found)), records)


def _records(win: Result, before: Statistics) -> frozenset[str]:
    """A first win has nothing to beat."""
    if before.best_seconds is None or before.best_score is None or before.fewest_moves is None:
        return frozenset()
    beaten = {
        "time": win.seconds < before.best_seconds,
        "score": win.score > before.best_score,
        "moves": win.moves < before.fewest_moves,
    }
    return frozenset(name for name, is_record in beaten.items() if is_record)


def _streak(win: Result, before: Statistics) -> str:
    streak = before.streak + 1
    if not before.won:
        return _("Your first {game} win", game=variant_title(win.variant))
    if streak < _STREAK_WORTH_TELLING:
        return ""
    if streak > before.best_streak:
        return ngettext("{n} win in a row: your best", "{n} wins in a row: your best", streak)
    return ngettext("{n} win in a row", "{n} wins in a row", streak)


def _rivalry(win: Result) -> str:
    rival = read_rival(win.fact(RIVAL))
    if rival is None:
        return ""
    yours = _("You: {figures}", figures=figures(win.seconds, win.moves, win.score))
    theirs = _("Your friend: {figures}", figures=figures(*rival))
    return "\n".join([_who_won(win, rival), yours, theirs])


def _who_won(win: Result, rival: Rival) -> str:
    """The score decides. In some games every win scores the same, and then time does."""
    if win.outcome == ASSISTED:
        return _("Your friend's result still stands: moves were made for you")
    if win.score > rival.score:
        return _("You beat your friend on points")
    if win.score < rival.score:
        return _("Your friend's result still stands, on points")
    if win.seconds < rival.seconds:
        return _("You beat your friend on time")
    if win.seconds > rival.seconds:
        return _("Your friend's result still stands, on time")
    return _("A tie with your friend")


def _daily(win: Result, earlier: list[Result]) -> list[str]:
    """Told for the first win of its day, in any game."""
    days = set(medals(earlier))
    if not win.day or win.day in days:
        return []
    days.add(win.day)
    streak, month = daily.streak(days, win.day), win.day.replace(day=1)
    told = [ngettext("{n} day in a row", "{n} days in a row", streak)] if streak > 1 else []
    if month in badges(days):
        told.append(_("A badge for all of {month}", month=formats().date(month, "month")))
    return told

"""What is worth telling about a win, beside the player's earlier games."""

from ui.play.links import Rival, read_rival
from ui.progress import daily
from ui.progress.bankroll import Bankroll
from ui.progress.medals import medal_of, medal_title, medals, trophies
from ui.progress.statistics import counted, statistics_of
from ui.stored.facts import RIVAL
from ui.stored.results import ASSISTED, Result
from ui.text.language import _, formats, ngettext
from ui.text.titles import variant_title
from ui.text.words import figures, number


def honours(win: Result, results: list[Result], bankroll: Bankroll) -> tuple[str, ...]:
    """Later results play no part, so a win that is opened again is told the same."""
    earlier = [r for r in results if r.id != win.id and r.order <= win.order]
    *before, last = counted([*earlier, win])
    if last is not win:
        found = [_("You had won this deal already, so this win adds nothing.")]
    elif win.outcome == ASSISTED:
        found = []
    else:
        alike = [result for result in before if result.variant == win.variant]
        found = [*_records(win, alike), _streak(win, alike)]
    found += _rivalry(win), *_daily(win, earlier)
    if win in bankroll.games([*before, last]):
        found.append(_("Bankroll: {points}", points=number(bankroll.total([*before, last]))))
    return tuple(filter(None, found))


def _records(win: Result, earlier: list[Result]) -> list[str]:
    before = statistics_of(earlier)
    beaten = {
        _("Best time"): before.best_seconds is None or win.seconds < before.best_seconds,
        _("Best score"): before.best_score is None or win.score > before.best_score,
        _("Fewest moves"): before.fewest_moves is None or win.moves < before.fewest_moves,
    }
    names = tuple(name for name, is_record in beaten.items() if is_record)
    records = " · ".join(names)
    told = ngettext("New record: {records}", "New records: {records}", len(names), records=records)
    return [told] if names else []


def _streak(win: Result, earlier: list[Result]) -> str:
    before = statistics_of(earlier)
    streak = before.streak + 1
    if streak == 1:
        first = _("Your first {game} win: a streak begins", game=variant_title(win.variant))
        return _("A new streak begins") if before.won else first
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
    if not win.day:
        return []
    days = set(medals([*earlier, win], win.variant))
    streak, month = daily.streak(days, win.day), win.day.replace(day=1)
    told = [medal_title(medal_of(win))]
    if streak > 1:
        told.append(ngettext("{n} day in a row", "{n} days in a row", streak))
    if month in trophies(days):
        told.append(_("A trophy for all of {month}", month=formats().date(month, "month")))
    return told

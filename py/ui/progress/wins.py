"""What the player is told on winning: three figures, any medal, and one next step."""

from typing import TYPE_CHECKING, NamedTuple

from engine.catalogue import VARIANTS
from ui.play.par import par_among
from ui.progress.bankroll import Bankroll, earnings
from ui.stored.facts import lasting
from ui.stored.game import Game
from ui.stored.outcomes import result_of
from ui.stored.result_log import ResultLog
from ui.stored.results import ASSISTED, CLEAN, Result
from ui.stored.settings import Preferences
from ui.text.language import N_, _
from ui.text.notice import NEW_GAME, REVIEW, SHARE, TODAY, Offer
from ui.text.words import duration, number, signed

if TYPE_CHECKING:
    from ui.progress.medals import Medal

_NEXT_DAILY = N_("Next daily deal")


class WinFigure(NamedTuple):
    name: str
    value: str
    note: str = ""
    is_record: bool = False


class Win(NamedTuple):
    title: str
    remark: str
    figures: tuple[WinFigure, ...]  # the score is the last
    honours: tuple[str, ...]  # each may have details, on further lines
    offers: tuple[Offer, ...]  # the first is the main one
    medal: "Medal | None" = None


class Wins:
    """Going through all the results takes time, so the last answer is kept."""

    def __init__(self, result_log: ResultLog, bankroll: Bankroll, preferences: Preferences) -> None:
        self._bankroll = bankroll
        self._result_log = result_log
        self._preferences = preferences
        self._last: tuple[object, Win] | None = None

    def of(self, game: Game) -> Win:
        """The figures are those on record, so that the statistics say the same."""
        result = game.win or result_of(game, now=0)
        result = result._replace(facts={**result.facts, **lasting(game.facts)})
        again = bool(result.line) and result.line != " ".join(game.history.played)
        if self._last is None or self._last[0] != (result, again):
            self._last = (result, again), self._told(game, result, again)
        return self._last[1]

    def _told(self, game: Game, result: Result, again: bool) -> Win:
        # None of these is needed to start.
        from ui.progress import today
        from ui.progress.honours import Honours, honours
        from ui.progress.medals import medal_of
        from ui.progress.statistics import started_afresh

        results, since = self._result_log.results(), started_afresh(self._preferences, game.variant)
        lines, records = honours(result, results, self._bankroll, since) if game.win else Honours()
        figures = _figures(result, game.bonus, records)
        win = Win(_("You won!"), _remark(result, again), figures, lines, (NEW_GAME, REVIEW, SHARE))
        if not result.day:
            return win
        left = today.games_left(today.wins_of([*results, result], result.day))
        step = Offer(_NEXT_DAILY, "daily", f"{result.day},{left[0]}") if left else TODAY
        return win._replace(offers=(step, REVIEW, SHARE), medal=medal_of(result))


def uncounted_win(title: str, remark: str, score: int, *offers: Offer) -> Win:
    """The end of a game that has no result, and so no time bonus."""
    return Win(title, remark, (WinFigure(_("Score"), number(score)),), (), offers)


def _remark(result: Result, again: bool) -> str:
    if again:
        return _("Your first win of this game is the one that counts.")
    if result.outcome == ASSISTED:
        return _("An assisted win: moves were made for you.")
    return _("No undo and no help!") if result.outcome == CLEAN else ""


def _figures(result: Result, bonus: int, records: frozenset[str]) -> tuple[WinFigure, ...]:
    par = 0 if result.outcome == ASSISTED else par_among(result.facts)
    against_par = _("Par {moves}", moves=par) if par else ""
    score = WinFigure(_("Score"), number(result.score), "", "score" in records)
    if bonus:
        score = score._replace(note=_("{points} for speed", points=bonus))
    elif VARIANTS[result.variant].banked:
        score = score._replace(note=_("{points} to your bankroll", points=signed(earnings(result))))
    return (
        WinFigure(_("Time"), duration(result.seconds), "", "time" in records),
        WinFigure(_("Moves"), number(result.moves), against_par, "moves" in records),
        score,
    )

"""What the player is told on winning."""

from typing import NamedTuple

from ui.play.par import par_among
from ui.progress.bankroll import Bankroll
from ui.stored.facts import lasting
from ui.stored.game import Game
from ui.stored.outcomes import result_of
from ui.stored.result_log import ResultLog
from ui.stored.results import ASSISTED, CLEAN
from ui.text.language import _, ngettext
from ui.text.notice import NEW_GAME, REVIEW, SHARE, Offer
from ui.text.words import duration, number, sentences, short_date


class Win(NamedTuple):
    title: str
    remark: str
    breakdown: tuple[tuple[str, str], ...]
    honours: tuple[str, ...]  # each may have details, on further lines
    offers: tuple[Offer, ...]  # the first is the main one


class Wins:
    """Going through all the results takes time, so the last answer is kept."""

    def __init__(self, result_log: ResultLog, bankroll: Bankroll) -> None:
        self._bankroll = bankroll
        self._result_log = result_log
        self._last: tuple[object, tuple[str, ...]] = None, ()

    def of(self, game: Game) -> Win:
        win = game.win and game.win._replace(facts={**game.win.facts, **lasting(game.facts)})
        if win != self._last[0]:
            from ui.progress.honours import honours  # not needed to start

            self._last = (
                win,
                honours(win, self._result_log.results(), self._bankroll) if win else (),
            )
        return _win_of(game, self._last[1])


def uncounted_win(title: str, remark: str, score: int, *offers: Offer) -> Win:
    """The end of a game that has no result, and so no time bonus."""
    return Win(title, remark, ((_("Score"), number(score)),), (), offers)


def _win_of(game: Game, honours: tuple[str, ...]) -> Win:
    """The figures are those on record, so that the statistics say the same."""
    result = game.win or result_of(game, now=0)
    moves, time = result.moves, duration(result.seconds)
    from_play = _("Points from play"), number(result.score - game.bonus)
    which = _("The daily deal of {date}.", date=short_date(game.day)) if game.day else ""
    took = ngettext("{n} move in {time}.", "{n} moves in {time}.", moves, time=time)
    how = {
        ASSISTED: _("An assisted win: moves were made for you."),
        CLEAN: _("No undo and no help!"),
    }
    parts = (from_play, (_("Time bonus"), f"+{number(game.bonus)}")) if game.bonus else ()
    again = result.line and result.line != " ".join(game.history.played)
    first = _("Your first win of this game is the one that counts.") if again else ""
    par = 0 if result.outcome == ASSISTED else par_among(game.facts)
    remark = sentences(which, first, took, _against_par(moves, par), how.get(result.outcome, ""))
    breakdown = (*parts, (_("Score"), number(game.score)))
    return Win(_("You won!"), remark, breakdown, honours, (NEW_GAME, REVIEW, SHARE))


def _against_par(moves: int, par: int) -> str:
    if not par:
        return ""
    if moves <= par:
        return ngettext(
            "That is within the par of {n} move!", "That is within the par of {n} moves!", par
        )
    return ngettext("Par for this deal is {n} move.", "Par for this deal is {n} moves.", par)

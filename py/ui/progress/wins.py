"""What the player is told on winning."""

from typing import NamedTuple

from ui.stored.facts import PAR, lasting
from ui.stored.game import Game, Mark
from ui.stored.ledger import Ledger
from ui.stored.outcomes import result_of
from ui.stored.results import ASSISTED, CLEAN
from ui.text.language import _, ngettext
from ui.text.words import duration, number, sentences, short_date


class Win(NamedTuple):
    title: str
    remark: str
    breakdown: tuple[tuple[str, str], ...]
    honours: tuple[str, ...]
    own: bool  # as against a replay


class Wins:
    """Going through all the results takes time, so the last answer is kept."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._last: tuple[object, tuple[str, ...]] = None, ()

    def of(self, game: Game, bankroll_from: int) -> Win:
        win = game.win and game.win._replace(facts={**game.win.facts, **lasting(game.facts)})
        if win != self._last[0]:
            from ui.progress.honours import honours  # not needed to start

            self._last = win, honours(win, self._ledger.results(), bankroll_from) if win else ()
        return _win_of(game, self._last[1])


def _win_of(game: Game, honours: tuple[str, ...]) -> Win:
    """The figures are those on record, so that the statistics say the same."""
    result = game.win or result_of(game, now=0)
    moves, time = result.moves, duration(result.seconds)
    from_play = _("Points from play"), number(result.score - game.bonus)
    if Mark.PRACTICE in game.marks:
        remark = _("This is practice: it changes no result.")
        return Win(_("You won!"), remark, (from_play,), (), own=False)
    if Mark.WATCHED in game.marks:
        won = ngettext("Won in {n} move.", "Won in {n} moves.", moves)
        remark = sentences(won, _("A replay is not counted as your game."))
        return Win(_("End of the replay"), remark, (from_play,), (), own=False)

    which = _("The daily deal of {date}.", date=short_date(game.day)) if game.day else ""
    took = ngettext("{n} move in {time}.", "{n} moves in {time}.", moves, time=time)
    how = {
        ASSISTED: _("An assisted win: moves were made for you."),
        CLEAN: _("No undo and no help!"),
    }
    parts = (from_play, (_("Time bonus"), f"+{number(game.bonus)}")) if game.bonus else ()
    again = result.line and result.line != " ".join(game.history.played)
    first = _("Your first win of this game is the one that counts.") if again else ""
    par = 0 if result.outcome == ASSISTED else game.fact(PAR)
    remark = sentences(which, first, took, _against_par(moves, par), how.get(result.outcome, ""))
    return Win(_("You won!"), remark, (*parts, (_("Score"), number(game.score))), honours, own=True)


def _against_par(moves: int, par: int) -> str:
    if not par:
        return ""
    if moves <= par:
        return ngettext(
            "That is within the par of {n} move!", "That is within the par of {n} moves!", par
        )
    return ngettext(
        "Par, set by the computer, is {n} move.", "Par, set by the computer, is {n} moves.", par
    )

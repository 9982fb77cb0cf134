"""What the player is told on winning."""

from typing import NamedTuple

from ui.stored.game import Game, Mark
from ui.stored.outcomes import result_of
from ui.stored.results import ASSISTED, CLEAN
from ui.text.language import _, ngettext
from ui.text.words import duration, number, sentences, short_date


class Win(NamedTuple):
    title: str
    remark: str
    breakdown: tuple[tuple[str, str], ...]
    own: bool  # as against a replay


def win_of(game: Game) -> Win:
    """The figures are those on record, so that the statistics say the same."""
    result = game.win or result_of(game, now=0)
    moves, time = result.moves, duration(result.seconds)
    from_play = _("Points from play"), number(result.score - game.bonus)
    if Mark.WATCHED in game.marks:
        won = ngettext("Won in {n} move.", "Won in {n} moves.", moves)
        remark = sentences(won, _("A replay is not counted as your game."))
        return Win(_("End of the replay"), remark, (from_play,), own=False)

    which = _("The daily deal of {date}.", date=short_date(game.day)) if game.day else ""
    took = ngettext("{n} move in {time}.", "{n} moves in {time}.", moves, time=time)
    how = {ASSISTED: _("An assisted win."), CLEAN: _("No undo and no help!")}
    parts = (from_play, (_("Time bonus"), f"+{number(game.bonus)}")) if game.bonus else ()
    again = result.line and result.line != " ".join(game.history.played)
    first = _("Your first win of this game is the one that counts.") if again else ""
    remark = sentences(which, first, took, how.get(result.outcome, ""))
    return Win(_("You won!"), remark, (*parts, (_("Score"), number(game.score))), own=True)

"""A game that is watched, move by move."""

from engine.history import History
from engine.position import Move
from ui.coach.advisers import Adviser, Script
from ui.modes.actions import Action, Begin, Redo, Refuse
from ui.modes.mode import PLAYBACK, STEPPING, Mode
from ui.progress.wins import Win, uncounted_win
from ui.stored.deal_notes import mark_studied
from ui.stored.facts import OWN_GAME
from ui.stored.game import Mark
from ui.text.language import N_, _, ngettext
from ui.text.notice import LEAVE, NEW_GAME, Notice, Offer
from ui.text.words import sentences

_PLAY_IT_YOURSELF = Offer(N_("Play it yourself"), "restart")


def begin(history: History, own_game: str) -> Begin:
    return Begin(history, Mark.WATCHED, {OWN_GAME.name: own_game} if own_game else {})


class ReplayMode(Mode):
    name = "replay"
    commands = STEPPING | PLAYBACK | {"review", "share", "planner", "leave"}

    def on_move(self, move: Move) -> Action:
        if self.adviser.line[:1] == (move,):
            return Redo()
        return Refuse(_("This is a replay: only its own moves can be made."))

    def record(self) -> None:
        if self.game.history.cursor:
            mark_studied(self.context.store, self.game.history.deal.id)

    @property
    def adviser(self) -> Adviser:
        history = self.game.history
        return Script(tuple(history.moves[history.cursor :]))

    @property
    def title(self) -> str:
        return _("Replay")

    def notice(self) -> Notice | None:
        history = self.game.history
        if history.can_redo:
            text = _("Replay: move {move} of {all}.", move=history.cursor, all=len(history.moves))
            return Notice(text, (*self.coach.playback.offers(), _PLAY_IT_YOURSELF), stays=True)
        text = _("The replay ends here. It is not counted as your game.")
        return None if self.play.shown.won else Notice(text, (_PLAY_IT_YOURSELF,), stays=True)

    def win(self) -> Win | None:
        won = ngettext("Won in {n} move.", "Won in {n} moves.", self.game.history.cursor)
        remark = sentences(won, _("A replay is not counted as your game."))
        offers = self.way_out or NEW_GAME, _PLAY_IT_YOURSELF
        return uncounted_win(_("End of the replay"), remark, self.score, *offers)

    @property
    def way_out(self) -> Offer | None:
        """Someone whose first visit is a link to a replay has no game to go back to."""
        return LEAVE if self.own_game else None

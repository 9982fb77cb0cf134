"""The few moves that show a newcomer the game. After them its deal can be played on."""

from engine.position import DRAW, Move
from ui.coach.advisers import Adviser, Script
from ui.coach.lessons import tick
from ui.modes import lesson
from ui.modes.actions import Action, Play, Refuse
from ui.modes.context import Context
from ui.modes.mode import COACHING, PLAYING, Mode
from ui.play.questions import Line
from ui.progress.wins import Win, uncounted_win
from ui.stored.game import Game
from ui.text.cards import named
from ui.text.language import _
from ui.text.notice import LEARN, LEAVE, Notice
from ui.variants.course import TOUR_TITLE, Tour


class TourMode(Mode):
    name = "lesson"
    commands = PLAYING | COACHING | {"leave"}
    sends_safe_cards = False  # it would get ahead of the steps
    always_peeks = True

    def __init__(self, game: Game, context: Context, own_game: str, tour: Tour, start: int) -> None:
        super().__init__(game, context, own_game, start)
        self._tour = tour
        self._moves = tuple(move for move, _words in tour.steps)

    def on_move(self, move: Move) -> Action:
        """The steps follow from each other, so no other move is allowed before the last."""
        left = self._moves_left()
        if left and move != left[0]:
            return Refuse(_("Not yet: the tour has another move first."))
        if len(left) == 1:
            self.coach.end_request()  # Show me stops where the tour does
        return Play(move)

    def restart(self) -> Action:
        return lesson.begin(self._tour.name, self.own_game)

    def record(self) -> None:
        if self._played()[: len(self._moves)] == self._moves:
            tick(self.context.store, self._tour.name)

    @property
    def adviser(self) -> Adviser:
        left = self._moves_left()
        return Script(left) if left else super().adviser

    @property
    def title(self) -> str:
        return _(TOUR_TITLE)

    def notice(self) -> Notice | None:
        if (asked := super().notice()) or self.play.shown.won:
            return asked
        if not self._moves_left():
            text = _("That is all! If you are stuck, try Hint or Undo.")
            return Notice(text, (LEARN,), stays=True)
        move, words = self._tour.steps[len(self._played())]
        text = _(words) if move == DRAW else _(words, card=named(move[:2]))
        return Notice(text, move=move, stays=True)

    def win(self) -> Win | None:
        remark = _("This is practice: it changes no result.")
        return uncounted_win(_("You won!"), remark, self.score, LEAVE, LEARN)

    def _moves_left(self) -> Line:
        played, moves = self._played(), self._moves
        return moves[len(played) :] if played == moves[: len(played)] else ()

    def _played(self) -> Line:
        return tuple(self.game.history.played[self.play.first_move :])

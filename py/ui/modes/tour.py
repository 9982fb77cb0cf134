"""The five moves that show a newcomer the game. After them its deal can be played on."""

from engine.position import DRAW, Move
from ui.coach.advisers import Adviser, Script
from ui.coach.lessons.course import TOUR, TOUR_STEPS, TOUR_TITLE
from ui.coach.lessons.ticks import tick
from ui.modes import lesson
from ui.modes.actions import Action, Play, Refuse
from ui.modes.mode import COACHING, PLAYING, Mode
from ui.play.questions import Line
from ui.progress.wins import Win, uncounted_win
from ui.text.cards import named
from ui.text.language import _
from ui.text.notice import LEARN, LEAVE, Notice

_MOVES = tuple(move for move, _words in TOUR_STEPS)


class TourMode(Mode):
    name = "lesson"
    commands = PLAYING | COACHING | {"leave"}
    sends_safe_cards = False  # it would get ahead of the steps
    always_peeks = True

    def on_move(self, move: Move) -> Action:
        """The steps follow from each other, so no other move is allowed before the last."""
        left = self._moves_left()
        if left and move != left[0]:
            return Refuse(_("Not yet: the tour has another move first."))
        if len(left) == 1:
            self.coach.end_request()  # Show me stops where the tour does
        return Play(move)

    def restart(self) -> Action:
        return lesson.begin(TOUR, self.own_game)

    def record(self) -> None:
        if tuple(self.game.history.played[: len(_MOVES)]) == _MOVES:
            tick(self.context.store, TOUR)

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
            text = _("That is all there is to it! If you are ever stuck, try Hint or Undo.")
            return Notice(text, (LEARN,), stays=True)
        move, words = TOUR_STEPS[self.game.history.cursor]
        text = _(words) if move == DRAW else _(words, card=named(move[:2]))
        return Notice(text, move=move, stays=True)

    def win(self) -> Win | None:
        remark = _("This is practice: it changes no result.")
        return uncounted_win(_("You won!"), remark, self.score, LEAVE, LEARN)

    def _moves_left(self) -> Line:
        played = tuple(self.game.history.played)
        return _MOVES[len(played) :] if played == _MOVES[: len(played)] else ()

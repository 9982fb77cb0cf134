"""A lesson that ends at a goal a few moves away, in a game whose wins are long."""

from collections.abc import Callable
from functools import cache
from typing import Any

from engine.position import Position
from ui.coach.advisers import Adviser, Script
from ui.modes.context import Context
from ui.modes.lesson import LessonMode
from ui.modes.mode import PLAYBACK, STEPPING
from ui.play.questions import Line
from ui.stored.game import Game
from ui.text.language import _


def way_to(goal: Callable[[Position], bool], position: Position, moves: int) -> Line | None:
    """Any line that reaches the goal within so many moves."""
    if goal(position):
        return ()
    for move in position.legal_moves() if moves > 0 else ():
        if (rest := way_to(goal, position.after(move), moves - 1)) is not None:
            return move, *rest
    return None


class ExerciseMode(LessonMode):
    commands = STEPPING | PLAYBACK | {"hint", "show-me", "leave"}

    def __init__(self, game: Game, context: Context, own_game: str, name: str, start: int) -> None:
        super().__init__(game, context, own_game, name, start)
        self._way_from = cache(self._find_way)

    def ask(self) -> None:
        """Whether the game can be won is beside the point."""

    @property
    def outlook(self) -> str:
        return "unknown"

    @property
    def adviser(self) -> Adviser:
        return Script(() if self.is_done() else self._way() or ())

    def is_done(self) -> bool:
        history, start = self.game.history, self.play.first_move
        last = min(history.cursor, start + len(self.taught))
        return any(map(self._meets_goal, history.positions[start : last + 1]))

    def failure(self) -> str:
        return _("Not that way.") if self._way() is None else ""

    def progress(self) -> str:
        return ""

    def _way(self) -> Line | None:
        history = self.game.history
        return self._way_from(history.position, history.cursor - self.play.first_move)

    def _find_way(self, position: Position, made: int) -> Line | None:
        taught = self.lines.get(position)
        if taught and len(taught) == len(self.taught) - made:
            return taught
        return way_to(self._meets_goal, position, len(self.taught) - made) or None

    def _meets_goal(self, position: Any) -> bool:
        assert self.lesson.goal
        return self.lesson.goal(self.game.history.positions[self.play.first_move], position)

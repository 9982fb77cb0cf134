"""Into a lesson, and back to the player's own game."""

from ui.app.state import State
from ui.stored.facts import LESSON, LESSON_FROM, REVIEWED
from ui.stored.game import Mark


def begin(state: State, name: str) -> None:
    from ui.coach.lessons.tutor import opening_of  # not needed to start

    game = state.game
    way_out = game.fact(LESSON_FROM) or game.fact(REVIEWED) or game.id
    state.move_on()
    state.seat.begin(opening_of(name), Mark.PRACTICE)
    state.game.note(LESSON, name)
    state.game.note(LESSON_FROM, way_out)

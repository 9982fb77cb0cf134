"""What befalls the browser's tab: it is shown or hidden, or another one writes to storage."""

from ui.app.state import State
from ui.text.notice import Notice


def show(state: State) -> None:
    catch_up(state)
    state.seat.remember()
    state.set_visible(True)


def hide(state: State) -> None:
    state.set_visible(False)
    state.seat.look_away()


def catch_up(state: State) -> None:
    """Storage was changed by another tab, or by an import."""
    state.preferences.catch_up()
    if state.seat.catch_up():
        problem = state.seat.take_problem()
        state.messages.tell(Notice(problem) if problem else None)

"""Intents for what the browser reports: a new size, a hidden tab, a dialog, another tab's write."""

from ui.app.state import State
from ui.table.layout import Size
from ui.text.notice import Notice


def show(state: State) -> None:
    catch_up(state)
    state.sync.remember()
    state.window.visible, state.window.today = True, state.host.today().isoformat()
    state.hand.let_go()


def hide(state: State) -> None:
    """While the tab is hidden, nothing runs."""
    state.window.visible = False
    state.hand.let_go()
    state.mode.coach.playback.pause()
    state.sync.hide()


def resize(state: State, size: Size) -> None:
    if size != state.window.size and state.hand.offset:
        state.hand.let_go()
    state.window.size = size


def set_behind_dialog(state: State, behind: bool) -> None:
    state.window.behind_dialog = behind
    if behind:
        state.mode.coach.playback.pause()


def catch_up(state: State) -> None:
    """Storage was changed by another tab, or by an import."""
    state.preferences.catch_up()
    state.context.bankroll.catch_up()
    if news := state.sync.catch_up():
        state.messages.tell(Notice(news))


def open_dialog(state: State, dialog: str) -> None:
    set_behind_dialog(state, True)
    state.cues.dialog = dialog

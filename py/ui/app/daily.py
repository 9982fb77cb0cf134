"""Whether today's deal is still to be played, for the dot on its button."""

from ui.app.state import State
from ui.stored.game import Mark


def waits(state: State) -> bool:
    return state.settings.daily_played != state.window.today and not _is_on_the_table(state)


def note_played(state: State) -> None:
    begun = _is_on_the_table(state) and Mark.MOVED in state.game.marks
    if begun and state.settings.daily_played != state.window.today:
        state.preferences.change("daily_played", state.window.today, state.host.now())


def _is_on_the_table(state: State) -> bool:
    return state.game.day is not None and state.game.day.isoformat() == state.window.today

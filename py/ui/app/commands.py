"""What each button does, by the name in its `data-do`. Keys and notices use the same names."""

from collections.abc import Callable
from typing import Literal

from engine.catalogue import VARIANTS
from engine.position import Move
from ui.app import actions, grades, opening, planner, studying, tab
from ui.app.state import State
from ui.modes.actions import Redo
from ui.modes.mode import Mode
from ui.stored.settings import AFRESH
from ui.text.language import _
from ui.text.words import sentences

# These leave the table as it is. Any other command, like a move, first clears it.
_ASIDE = frozenset({"open", "share", "read"})
_KEEP_THE_REQUEST = frozenset({"hint", "pause", "planner"})


def is_allowed(mode: Mode, name: str) -> bool:
    return name in mode.commands or name in _ANYWHERE


def command(state: State, name: str, argument: str = "") -> None:
    if not is_allowed(state.mode, name):
        return
    if name != "pause-game" and name not in _ASIDE:
        state.pause.set(False)
    if excuse := _excuse(state, name):
        state.cues.speech.append(excuse)
        return
    if name not in _ASIDE:
        _clear(state, request_too=name not in _KEEP_THE_REQUEST)
    if run := _ANYWHERE.get(name) or _WHERE_LISTED.get(name):
        run(state, argument)
    else:
        actions.perform(state, state.mode.on_command(name, argument))


def move(state: State, move: Move) -> None:
    _clear(state, request_too=not state.mode.coach.outlasts(move, state.mode.adviser))
    actions.perform(state, state.mode.on_move(move))


def change_setting(state: State, name: str, value: object) -> None:
    state.preferences.change(name, value, state.host.now())
    state.hand.let_go()


def choose_grade(state: State, variant: str, grade: str) -> None:
    state.preferences.change_for_game("grade", VARIANTS[variant].game, grade, state.host.now())
    if grades.is_outdated(state.game, state.preferences):
        opening.new_game(state)


def reset_bankroll(state: State) -> None:
    state.context.bankroll.start_afresh()


def undo_bankroll_reset(state: State) -> None:
    state.context.bankroll.undo()


def start_statistics_afresh(state: State, variant: str, since: int) -> None:
    """From the result with this place in their order on; with 0, all count again."""
    state.preferences.change_for_game(AFRESH, variant, str(since), state.host.now())


def _clear(state: State, request_too: bool = True) -> None:
    """Put down what is held, and take away what was said and what the coach was asked."""
    state.hand.let_go()
    state.messages.clear()
    if request_too:
        state.mode.coach.end_request()


def _excuse(state: State, name: str) -> str:
    """A press on a dimmed button must not clear a message, which may have the way back in it."""
    if name == "undo" and not state.play.can_undo:
        return _("Nothing to undo.")
    if name == "redo" and not state.game.history.can_redo:
        return _("Nothing to redo.")
    return ""


def _undo(state: State) -> None:
    history = state.game.history
    state.play.undo()
    deed = state.play.presenter.reasons.deed(history.position, history.moves[history.cursor])
    state.cues.speech.append(_("Undone: {move}.", move=deed))


def _finish(state: State) -> None:
    if moves := state.mode.finishing_moves:
        state.play.finish(moves)


def _dismiss(state: State) -> None:
    state.messages.dismiss()
    state.mode.coach.dismiss()


def _ask_the_coach(state: State, request: Literal["hint", "status", "rewind", "show"]) -> None:
    mode = state.mode
    if mode.counts and not state.game.won:
        state.game.mark_hinted()
    if request == "hint":
        mode.coach.hint(mode.adviser)
    else:
        mode.coach.ask(request)


def _step(state: State) -> None:
    _ask_the_coach(state, "show")
    state.mode.coach.playback.step()


def _read_table(state: State) -> None:
    presenter, position, _layout = state.table
    score = _("Score {score}.", score=state.mode.score)
    state.cues.speech.append(sentences(presenter.narration.read_out(position), score))


_Run = Callable[[State, str], object]

# In every mode.
_ANYWHERE: dict[str, _Run] = {
    "open": tab.open_dialog,
    "choose-number": opening.choose_number,
    "next-number": lambda state, _with: opening.next_number(state),
    "switch": opening.switch,
    "resume": opening.resume,
    "daily": opening.play_daily,
    "deal-again": opening.deal_again,
    "replay": studying.replay,
    "review-past": studying.review_past,
    "lesson": studying.lesson,
    "puzzle": studying.puzzle,
    "new-game": lambda state, _with: opening.new_game(state),
    "dismiss": lambda state, _with: _dismiss(state),
    "install": lambda state, _with: state.host.installer.ask(),
    "read": lambda state, _with: _read_table(state),
}
# In the modes that list them. A mode's `on_command` has any others that it lists.
_WHERE_LISTED: dict[str, _Run] = {
    "undo": lambda state, _with: _undo(state),
    "redo": lambda state, _with: actions.perform(state, Redo()),
    "restart": lambda state, _with: actions.perform(state, state.mode.restart()),
    "finish": lambda state, _with: _finish(state),
    "review": lambda state, _with: studying.review(state),
    "share": lambda state, _with: tab.open_dialog(state, "share"),
    "planner": lambda state, _with: planner.toggle(state),
    "pause-game": lambda state, _with: state.pause.set(not (state.pause.on or state.game.won)),
    "hint": lambda state, _with: _ask_the_coach(state, "hint"),
    "status": lambda state, _with: _ask_the_coach(state, "status"),
    "rewind": lambda state, _with: _ask_the_coach(state, "rewind"),
    "see-why": lambda state, _with: state.mode.coach.ask("why"),  # which is no help
    "show-me": lambda state, _with: _ask_the_coach(state, "show"),
    "step": lambda state, _with: _step(state),
    "play": lambda state, _with: _ask_the_coach(state, "show"),
    "pause": lambda state, _with: state.mode.coach.playback.pause(),
}

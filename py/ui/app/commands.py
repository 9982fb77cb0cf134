"""What each button does, by the name in its `data-do`. Keys and notices use the same names."""

from collections.abc import Callable

from engine.position import Move
from ui.app import grades, opening, reviewing, teaching
from ui.app.state import State
from ui.stored.facts import LESSON_FROM
from ui.stored.game import Mark
from ui.text.language import _
from ui.text.words import sentences


def command(state: State, name: str, argument: str = "") -> None:
    if name not in ("open", "pause-game"):
        state.set_paused(False)
    if name in _WITH_ARGUMENT:
        _WITH_ARGUMENT[name](state, argument)
    else:
        _PLAIN[name](state)


def move(state: State, move: Move) -> None:
    history = state.game.history
    if state.tutor and (objection := state.tutor.objection(state.play, move)):
        state.move_on()
        state.messages.refuse(objection)
    elif Mark.WATCHED not in state.game.marks:
        state.move_on()
        # In a lesson, a card that went home by itself could be the one that it is about.
        state.play.move(move, state.settings.send_safe and not state.tutor)
    elif state.reviewer.findings:
        reviewing.try_from_here(state, move)
    elif history.moves[history.cursor : history.cursor + 1] == [move]:
        _redo(state)
    else:  # another move would take the place of the rest of the replay
        state.move_on()
        state.messages.refuse(_("This is a replay: only its own moves can be made."))


def change_setting(state: State, name: str, value: object) -> None:
    state.preferences.change(name, value, state.host.now())
    state.hand.let_go()


def choose_grade(state: State, grade: str) -> None:
    change_setting(state, "grade", grade)
    change_setting(state, "seasoned", True)
    if grades.is_outdated(state.game, state.settings):
        opening.new_game(state)


def reset_bankroll(state: State) -> None:
    last = max((result.order for result in state.seat.ledger.results()), default=0)
    change_setting(state, "bankroll_from", last)


def _restart(state: State) -> None:
    if state.tutor:
        teaching.begin(state, state.tutor.name)
    else:
        opening.restart(state)


def _finish(state: State) -> None:
    if state.play.finishing_moves:
        state.move_on()
        state.play.finish()


def _undo(state: State) -> None:
    history = state.game.history
    if history.cursor <= state.staged_moves:
        state.cues.speech.append(_("Nothing to undo."))
        return
    state.move_on()
    state.play.undo()
    deed = state.table.presenter.deed(history.position, history.moves[history.cursor])
    state.cues.speech.append(_("Undone: {move}.", move=deed))


def _redo(state: State) -> None:
    if not state.game.history.can_redo:
        state.cues.speech.append(_("Nothing to redo."))
        return
    state.move_on()
    state.play.redo()


def _dismiss(state: State) -> None:
    state.messages.dismiss()
    state.move_on()


def _install(state: State) -> None:
    state.messages.clear()
    state.host.installer.ask()


def _of_the_coach(ask: Callable[[State], None]) -> Callable[[State], None]:
    def intent(state: State) -> None:
        state.messages.clear()
        state.hand.let_go()
        ask(state)

    return intent


def _toggle_status(state: State) -> None:
    change_setting(state, "live_status", not state.settings.live_status)
    stays = _("The answer stays on its button until you press that again. It counts as help.")
    state.messages.remark(stays if state.settings.live_status else "")


def _toggle_planner(state: State) -> None:
    state.messages.clear()
    change_setting(state, "planner", not state.settings.planner)
    change_setting(state, "planner_offered", True)


def _read_table(state: State) -> None:
    presenter, position, _layout = state.table
    score = _("Score {score}.", score=position.score)
    state.cues.speech.append(sentences(presenter.read_out(position), score))


def _open(state: State, dialog: str) -> None:
    state.set_behind_dialog(True)
    state.cues.dialog = dialog


_PLAIN: dict[str, Callable[[State], None]] = {
    **reviewing.COMMANDS,
    "undo": _undo,
    "redo": _redo,
    "new-game": opening.new_game,
    "restart": _restart,
    "leave-lesson": lambda state: opening.go_back(state, state.game.fact(LESSON_FROM)),
    "dismiss": _dismiss,
    "install": _install,
    "status": _toggle_status,
    "planner": _toggle_planner,
    "finish": _finish,
    "read": _read_table,
    "pause-game": lambda state: state.set_paused(not state.paused),
    "hint": _of_the_coach(lambda state: state.coach.hint(state.play)),
    "rewind": _of_the_coach(lambda state: state.coach.rewind(state.game)),
    "show-me": _of_the_coach(lambda state: state.coach.show_me(state.game)),
    "step": _of_the_coach(lambda state: state.coach.playback.step()),
    "play": _of_the_coach(lambda state: state.coach.playback.play()),
    "pause": _of_the_coach(lambda state: state.coach.playback.pause()),
}
_WITH_ARGUMENT: dict[str, Callable[[State, str], None]] = {
    "open": _open,
    "switch": opening.switch,
    "resume": opening.resume,
    "daily": opening.play_daily,
    "deal-again": opening.deal_again,
    "review": reviewing.review,
    "lesson": teaching.begin,
    "replay": opening.replay,
}

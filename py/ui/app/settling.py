"""What follows every intent, in three phases: change, ask, present.

A phase reads nothing that a later one writes, so settling twice is the same as settling once.
"""

from ui.app import actions, commands, daily, grades
from ui.app.state import State
from ui.coach import status
from ui.table.layout import Room
from ui.text.language import _
from ui.text.words import sentences


def settle(state: State) -> None:
    _change(state)
    _ask(state)
    _present(state)


def _change(state: State) -> None:
    """Make any move that is due, and store the game as it then is."""
    mode, window = state.mode, state.window
    actions.perform(state, mode.due())
    mode.coach.rewind_when_ready()
    if mode.coach.playback.active:
        if move := mode.coach.take_due_move(mode.adviser):
            actions.perform(state, mode.on_move(move), by_coach=True)
        mode.coach.stop_at_the_end(mode.adviser)
    mode.record()
    daily.note_played(state)
    state.game.run_clock(window.visible and not (state.pause.on or window.behind_dialog))
    state.sync.save()
    state.idle_work.record(state.game)


def _ask(state: State) -> None:
    """Tell the solver all that is wanted now. Its replies come in later, as intents do."""
    variant = state.game.variant
    state.mode.ask()
    state.dealer.stock_up(variant, grades.wanted_grade(state.preferences, variant))
    state.idle_work.ask()
    state.solver.set_awake(state.window.visible)


def _present(state: State) -> None:
    """Lay out the table, and choose what is said and shown."""
    mode, play, chosen = state.mode, state.play, state.settings
    room = Room(
        *state.window.size, chosen.left_handed, chosen.large_print, chosen.deck, chosen.low_stock
    )
    state.scene.update(play.presenter, play.shown, room, state.game)
    state.cues.events = events = play.take_events()
    if events is not None:
        state.hand.let_go()
        _narrate(state)
    if not (mode.live_status and status.is_checking(play)):
        live = status.status_of(play) if mode.live_status and not play.game.won else ""
        state.cues.speech += state.messages.status_to_say(live)

    notice = state.messages.choose(mode.notice(), mode.coach.warning(), state.store.trouble)
    if notice:
        offers = (offer for offer in notice.offers if commands.is_allowed(mode, offer.command))
        notice = mode.with_way_out(notice._replace(offers=tuple(offers)))
    state.messages.shown = notice


def _narrate(state: State) -> None:
    play, speech = state.play, state.cues.speech
    if state.cues.events:
        speech.append(play.presenter.narration.narrate(play.shown, state.cues.events))
    if play.shown.won and (win := state.mode.win()):
        score = _("Score {score}.", score=state.mode.score)
        speech += sentences(win.title, win.remark, score), *win.honours

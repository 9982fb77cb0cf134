"""The ways into a review, a replay of a past game, a lesson and a puzzle."""

from engine.deals import read_deal
from engine.errors import InputError
from engine.history import History
from ui.app import actions, opening
from ui.app.state import State
from ui.play.links import Link
from ui.stored.facts import GLIMPSED
from ui.stored.result_log import ResultLog
from ui.text.errors import worded
from ui.text.language import _
from ui.text.words import sentences


def review(state: State) -> None:
    """Of the game on the table."""
    played, first_move = state.game.history, state.play.first_move
    if len(played.moves) == first_move:
        state.messages.refuse(_("There is no move to review yet."))
        return
    history = History(played.deal)
    history.replay(played.moves)
    history.go_to(first_move)
    actions.perform(state, state.mode.review(history))


def review_past(state: State, position: str) -> None:
    from ui.modes.review import begin  # not needed to start

    if history := _read(state, position):
        own_game, results = state.mode.own_game, ResultLog(state.store).recent()
        same = (result for result in results if f"{result.deal} {result.line}" == position)
        glimpsed = next((result.fact(GLIMPSED) for result in same), "")
        actions.perform(state, begin(history, own_game or state.game.id, own_game, glimpsed))


def replay(state: State, position: str) -> None:
    if history := _read(state, position):
        opening.open_link(state, Link(history, replay=True))


def lesson(state: State, name: str) -> None:
    from ui.modes.lesson import begin  # not needed to start

    actions.perform(state, begin(name, state.mode.own_game))


def puzzle(state: State, series: str) -> None:
    from ui.app import puzzles  # not needed to start

    puzzles.next_of(state, series)


def _read(state: State, position: str) -> History | None:
    """A deal and its moves, at the start. None if they are damaged, which the player is told."""
    deal_id, *moves = position.split()
    history = History(read_deal(deal_id))
    try:
        history.replay(moves)
    except InputError as error:
        state.messages.refuse(sentences(_("That game cannot be replayed."), worded(error)))
        return None
    history.go_to(0)
    return history

"""Into a review, along it, into practice from it, and out again."""

from collections.abc import Callable

from engine.deals import read_deal
from engine.errors import InputError
from engine.history import History
from engine.position import Move
from ui.app import opening
from ui.app.state import State
from ui.coach.review.trial import Origin
from ui.stored.facts import REVIEWED, TRIED_FROM
from ui.stored.game import Mark
from ui.text.errors import worded
from ui.text.language import _
from ui.text.words import sentences


def review(state: State, position: str) -> None:
    """Of a deal and its moves, or else of the game on the table."""
    game = state.game
    deal_id, *moves = position.split() or [game.history.deal.id, *game.history.moves]
    history = History(read_deal(deal_id))
    state.move_on()
    try:
        history.replay(moves)
    except InputError as error:
        state.messages.refuse(sentences(_("That game cannot be replayed."), worded(error)))
        return
    if not moves:
        state.messages.refuse(_("There is no move to review yet."))
        return
    if history.deal == game.history.deal and not game.won:
        game.take_hint()  # it shows better moves, and the game may yet be played on
    history.go_to(0)
    way_out = game.fact(REVIEWED) or game.id
    state.seat.begin(history, Mark.WATCHED)
    state.game.note(REVIEWED, way_out)


def go_to(state: State, index: int) -> None:
    if state.reviewer.findings and 0 <= index <= len(state.game.history.moves):
        state.move_on()
        state.play.go_back_to(index)


def try_from_here(state: State, *tried: Move) -> None:
    game, findings = state.game, state.reviewer.findings
    if findings is None:
        return
    index, history = game.history.cursor, History(game.history.deal)
    history.replay([*game.history.played, *tried])
    history.finish()
    origin = Origin(game.id, index, game.history.moves[index] if findings.at(index) else "")
    state.move_on()
    state.seat.begin(history, Mark.PRACTICE)
    state.game.note(TRIED_FROM, str(origin))
    state.game.note(REVIEWED, game.fact(REVIEWED))


def _next_costly(state: State) -> None:
    if (findings := state.reviewer.findings) and findings.stops:
        later = [index for index in findings.stops if index > state.game.history.cursor]
        go_to(state, (later or findings.stops)[0])


def _reveal(state: State) -> None:
    state.move_on()
    state.reviewer.reveal(state.game.history.cursor)


def _back_to_the_review(state: State) -> None:
    trial = state.reviewer.trial
    if trial and state.seat.shelf.has(trial.origin.review):
        state.move_on()
        state.seat.resume(trial.origin.review)
    else:
        _leave(state)


def _leave(state: State) -> None:
    opening.go_back(state, state.game.fact(REVIEWED))


COMMANDS: dict[str, Callable[[State], None]] = {
    "review-earlier": lambda state: go_to(state, state.game.history.cursor - 1),
    "review-later": lambda state: go_to(state, state.game.history.cursor + 1),
    "review-next": _next_costly,
    "review-reveal": _reveal,
    "review-try": try_from_here,
    "review-back": _back_to_the_review,
    "review-leave": _leave,
}

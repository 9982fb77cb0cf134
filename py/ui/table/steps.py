"""A line of moves as the player counts it, with turns of a pass in a row as one step."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.cards import Card
from engine.position import TURNS, Move, Position
from ui.table.presenter import AnyPresenter
from ui.text.cards import named
from ui.text.language import _, ngettext


class PlanStep(NamedTuple):
    before: Position
    moves: tuple[Move, ...]
    after: Position
    words: str  # a sentence that says to make it


def steps_of(
    presenter: AnyPresenter, position: Position, line: Sequence[Move], seen: Collection[Card]
) -> Iterator[PlanStep]:
    while line:
        turns = tuple(takewhile(TURNS.__contains__, line)) if presenter.passes else ()
        before, moves = position, turns or (line[0],)
        for move in moves:
            position = position.after(move)
        line = line[len(moves) :]
        if turns and presenter.passes:
            goal = presenter.passes.goal(position, line[0]) if line else None
            words = _turning(len(turns), goal if goal in seen else None)
        else:
            words = presenter.reasons.instruction(before, moves[0])
        yield PlanStep(before, moves, position, words)


def _turning(turns: int, goal: Card | None) -> str:
    if goal is None:
        return (
            _("Turn the stock.")
            if turns == 1
            else ngettext("Turn the stock {n} time.", "Turn the stock {n} times.", turns)
        )
    if turns == 1:
        return _("Turn the stock for the {card}.", card=named(goal))
    return ngettext(
        "Turn the stock {n} time for the {card}.",
        "Turn the stock {n} times for the {card}.",
        turns,
        card=named(goal),
    )

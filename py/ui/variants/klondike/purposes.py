"""What a Klondike move is for: the first thing that the rest of its line makes of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple

from engine.cards import RANK, Card
from engine.events import Event
from engine.klondike.position import COLUMNS, FOUNDATIONS, Klondike
from engine.position import RECYCLE, TURNS, Move

_TAKES_AHEAD = 4  # cards of the stock; further on, too much else has shifted it


class Purpose(NamedTuple):
    kind: Literal[
        "wins",
        "turns up",  # a face-down card
        "place",  # `card` is put on the moved one
        "frees",  # `card` lay beneath, and goes home
        "opens",  # `card` is put on the one that lay beneath
        "king",  # `card` goes to the emptied column
        "uncovers",  # `card` lay beneath in the waste, and is played before the next turn
        "next pass",  # `card` comes up on the next pass only because this one has gone
        "shifts",  # the same, on this pass or a later one
        "follows",  # `card` goes home on top of it
        "unneeded",  # it goes home and stays
        "waits",  # it goes to a column, and from there home
        "rests",  # it is out of the way until it goes to a column
        "buries",  # of a turn: playing the waste's card would put `card` out of reach
    ]
    card: Card | None = None


class _Step(NamedTuple):
    moved: Event
    onto: Card | None  # in a column
    turns: tuple[Move, ...]  # since the line began
    flips: int  # before this step


def purpose_of(position: Klondike, line: tuple[Move, ...]) -> Purpose | None:
    if line[0] in TURNS:
        return _of_turning(position, line)
    after, (moved, *flipped) = position.play(line[0])
    if after.won or after.finish():
        return Purpose("wins")
    if flipped:
        return Purpose("turns up")

    card, rest = moved.cards[-1], list(_steps(after, line[1:]))
    shifted = _out_of_reach(position, rest) if moved.source == "waste" else None
    for step in rest:
        if found := _use_of(after, moved, step, shifted):
            return found
    next_move = next((step.moved for step in rest if card in step.moved.cards), None)
    if next_move:
        return Purpose("waits" if next_move.target in FOUNDATIONS else "rests")
    return Purpose("unneeded") if moved.target in FOUNDATIONS else None


def _use_of(after: Klondike, moved: Event, step: _Step, shifted: Card | None) -> Purpose | None:
    """What this later step owes to the move, if anything."""
    card, goes_home = step.moved.cards[0], step.moved.target in FOUNDATIONS
    if moved.target in COLUMNS and step.onto == moved.cards[-1]:
        return Purpose("place", card)
    if moved.source in COLUMNS:
        left = after.columns[COLUMNS.index(moved.source)]
        if left and card == left[-1] and goes_home and step.moved.source == moved.source:
            return Purpose("frees", card)
        if left and step.onto == left[-1] and card != moved.cards[0]:
            return Purpose("opens", card)
        if not left and step.moved.target == moved.source:
            return Purpose("king", card)
    if moved.source == step.moved.source == "waste":
        if not step.turns and (card,) == after.waste[-1:]:
            return Purpose("uncovers", card)
        if card == shifted:
            return Purpose("next pass" if step.turns.count(RECYCLE) == 1 else "shifts", card)
    # In a win every card is followed home sooner or later, so only sooner is a reason.
    follows = step.moved.target == moved.target and RANK[card] == RANK[moved.cards[0]] + 1
    return Purpose("follows", card) if goes_home and follows and not step.flips else None


def _of_turning(position: Klondike, line: Sequence[Move]) -> Purpose | None:
    if not (position.waste and position.moves_of(position.waste[-1])):
        return None
    taken = replace(position, waste=position.waste[:-1])
    buried = _out_of_reach(taken, list(_steps(position, line)))
    return Purpose("buries", buried) if buried and buried != position.waste[-1] else None


def _out_of_reach(position: Klondike, steps: list[_Step]) -> Card | None:
    """The first card that these steps take from the waste, but could not from this position."""
    takes = (step.moved.cards[0] for step in steps if step.moved.source == "waste")
    for card in islice(takes, _TAKES_AHEAD):
        tried = set()
        while position.waste[-1:] != (card,):
            turn = position.turn()
            if turn is None or len(position.waste) in tried:
                return card
            tried.add(len(position.waste))
            position = position.after(turn)
        position = replace(position, waste=position.waste[:-1])
    return None


def _steps(position: Klondike, line: Sequence[Move]) -> Iterator[_Step]:
    turns: tuple[Move, ...] = ()
    flips = 0
    for move in line:
        before, (position, (moved, *flipped)) = position, position.play(move)
        if move in TURNS:
            turns += (move,)
            continue
        column = before.columns[COLUMNS.index(moved.target)] if moved.target in COLUMNS else ()
        yield _Step(moved, column[-1] if column else None, turns, flips)
        flips += len(flipped)

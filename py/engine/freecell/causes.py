"""Why a FreeCell move lost: the first step of a win that it makes impossible."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card
from engine.freecell.advice import column_of
from engine.freecell.position import CELL_KEYS, FreeCell
from engine.position import Move

# What the moved card does to the other:
#   covers            it lies on it
#   place             it lies where that one was to go
#   cell, column      it has the one that was needed
#   room              it leaves too little to move that one's run
#   home, out of use  it was to hold that one, but is on its foundation or in a cell
LossKind: TypeAlias = Literal["covers", "place", "cell", "column", "room", "home", "out of use"]

_HABITS: dict[LossKind, str] = {
    "covers": "cover",
    "place": "cover",
    "cell": "cells",
    "column": "room",
    "room": "room",
    "home": "landing",
    "out of use": "landing",
}


class Obstacle(NamedTuple):
    kind: LossKind
    card: Card

    @property
    def habit(self) -> str:
        return f"freecell-{_HABITS[self.kind]}"


def cause_of(position: FreeCell, move: Move, win: Sequence[Move]) -> Obstacle | None:
    """Follows the win after the move, with any empty cell or column as good as another."""
    winning, losing = position, position.after(move)
    for step in win:
        card, goal = step[:2], _goal(winning, step)
        winning = winning.after(step)
        if card in losing.foundation(card[1]) or _place(losing, card) == goal:
            continue
        same = [other for other in losing.moves_of(card) if _goal(losing, other) == goal]
        if not same:
            kind = _obstacle(losing, move[:2], card, goal)
            return Obstacle(kind, card) if kind and card != move[:2] else None
        losing = losing.after(same[0])
    return None


def _goal(position: FreeCell, move: Move) -> str:
    """A card, or a kind of place."""
    if column := column_of(position, move):
        return column[-1]
    return "home" if move[2] == "f" else "cell" if move[2] in CELL_KEYS else "column"


def _place(position: FreeCell, card: Card) -> str:
    for column in position.columns:
        if card in column:
            return column[column.index(card) - 1] if card != column[0] else "column"
    return "cell"


def _obstacle(position: FreeCell, moved: Card, card: Card, goal: str) -> LossKind | None:
    """None unless it is plainly the moved card's doing."""
    place = "home" if moved in position.foundation(moved[1]) else _place(position, moved)
    column = next((column for column in position.columns if moved in column), ())
    beneath = column[: column.index(moved)] if column else ()
    lifted = position.lift(card)
    if card in beneath:
        return "covers"
    if goal in beneath:
        return "place"
    if goal == moved and place in ("home", "cell"):
        return "home" if place == "home" else "out of use"
    if not lifted or place not in ("cell", "column"):
        return None
    if len(lifted[1]) > position.capacity(goal == "column") and goal not in ("home", "cell"):
        return "column" if goal == place and () not in position.columns else "room"
    return None if goal != place else "cell" if goal == "cell" else "column"

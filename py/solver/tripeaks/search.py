"""Depth-first search for a win at TriPeaks. A step takes a card, after any turns that it needs.

Steps with fewer turns are tried first, so a win passes over a card only where taking it loses.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.cards import RANK
from engine.position import DRAW, Move
from engine.tripeaks.position import PLACES, TriPeaks
from solver.tripeaks.masks import Mask, cards_by_place, each, fitting, free_of, uncovered
from solver.tripeaks.supply import GIVES, LEVEL, NEEDS
from solver.verdict import Answer, Resumable

_POSITIONS_PER_PAUSE = 64


class _Node(NamedTuple):
    taken: Mask  # by the step that led here
    turns: int  # since the search began
    left: Mask
    free: Mask
    playable: Mask
    balance: int  # of the cards left; see supply.py


def search(position: TriPeaks, budget: int) -> Resumable[Answer]:
    steps = _Steps(position)
    stack: list[tuple[_Node, Iterator[_Node]]] = []
    node: _Node | None = steps.start
    positions = 0
    while node:
        if not node.left:
            return Answer("winnable", positions, steps.line([*(at for at, _ in stack), node]))
        if positions >= budget:
            return Answer("unknown", positions)
        positions += 1
        if not positions % _POSITIONS_PER_PAUSE:
            yield
        stack.append((node, steps.after(node)))
        while stack and not (node := next(stack[-1][1], None)):
            stack.pop()
    return Answer("unwinnable", positions)


class _Steps:
    def __init__(self, position: TriPeaks) -> None:
        self._cards = cards = cards_by_place(position)
        self._rank = {place: RANK[card] for place, card in cards.items()}
        self._fits = fitting([RANK[card] if card else 0 for card in position.cards])
        self._stock = stock = [RANK[card] for card in reversed(position.stock)]
        self._to_come = [sum(GIVES[r] for r in stock[turns:]) for turns in range(len(stock) + 1)]
        self._fewest_turns: dict[int, int] = {}
        left, balance = sum(cards), sum(GIVES[rank] - NEEDS[rank] for rank in self._rank.values())
        free = free_of(left)
        playable = free & self._fits[RANK[position.waste[-1]]]
        self.start = _Node(0, 0, left, free, playable, LEVEL + balance)

    def after(self, node: _Node) -> Iterator[_Node]:
        """The steps that no rule prunes.

        RULE earlier is better. Turns lead from a position to every later one with the same cards,
        so a card is taken at its first chance only, and no position is tried again with more turns.
        """
        _, turns, left, free, playable, balance = node
        fewest, waiting = self._fewest_turns, free
        while True:
            waiting ^= playable
            for place in self._in_order(left, free, playable) if playable else ():
                rest, rank = left ^ place, self._rank[place]
                freed = free ^ place | uncovered(rest, place)
                sequels = freed & self._fits[rank]
                if turns < fewest.get(key := rest | sequels << PLACES, turns + 1):
                    fewest[key] = turns
                    played = balance + NEEDS[rank]  # it can still be built on
                    if played + self._to_come[turns] & LEVEL == LEVEL:
                        yield _Node(place, turns, rest, freed, sequels, played - GIVES[rank])
            if not waiting or turns == len(self._stock):
                return
            playable = waiting & self._fits[self._stock[turns]]
            turns += 1

    def line(self, path: list[_Node]) -> tuple[Move, ...]:
        moves: list[Move] = []
        for before, node in pairwise(path):
            moves += [DRAW] * (node.turns - before.turns) + [self._cards[node.taken]]
        return tuple(moves)

    def _in_order(self, left: Mask, free: Mask, playable: Mask) -> list[Mask]:
        """The longest streak first, and of equals the lowest card."""
        if not playable & playable - 1:
            return [playable]
        return sorted(each(playable), key=lambda place: (-self._streak(left, free, place), -place))

    def _streak(self, left: Mask, free: Mask, first: Mask) -> int:
        """Its length if the lowest card is taken each time. The longest would take a search."""
        length, playable = 0, first
        while playable:
            place = 1 << playable.bit_length() - 1
            left ^= place
            free = free ^ place | uncovered(left, place)
            playable = free & self._fits[self._rank[place]]
            length += 1
        return length

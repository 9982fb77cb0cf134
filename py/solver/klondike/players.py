"""A simulated Klondike player, who follows rules of thumb and sees only the face-up cards."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from engine.cards import DECK, KING, RANK, Card, is_red
from engine.klondike.position import Klondike, to_column, to_foundation
from engine.piles import builds_on
from engine.position import RECYCLE, Move

# What a move is worth. Chance adds up to _WHIM to each, and turning the stock is worth 0.
_SAFELY_HOME = 20.0
_FLIP, _PER_HIDDEN_CARD = 6.0, 1.0
_PREPARES_A_FLIP = 4.0
_EMPTIES_A_COLUMN = -1.0
_FROM_THE_WASTE = -0.3
_EARLY_HOME = -2.0
_LAST_CHANCE = 2.0  # added to every move on the last pass, when waiting may lose it
_LAST_RESORT = -10.0
_WHIM = 3.0

_CHILDREN = {card: {child for child in DECK if builds_on(child, card)} for card in DECK}
_KINGS = {card for card in DECK if RANK[card] == KING}


def sensible_player(position: Klondike, chance: Random) -> Iterator[Klondike]:
    """Gives up after two whole passes through the stock without a move."""
    idle_recycles = 0
    table = _Table(position)
    while not position.won:
        options = table.options + table.options_for(position.waste[-1:])
        worth, move = max(
            ((worth + _WHIM * chance.random(), move) for worth, move in options), default=(0.0, "")
        )
        turn = position.turn()
        if position.recycles_left == 0:
            worth += _LAST_CHANCE
        # After a pass without a move, any move is better than another pass.
        if move and (worth > 0 or idle_recycles > 1 or not turn):
            position = position.after(move)
            table, idle_recycles = _Table(position), 0
        elif turn and idle_recycles < 3:
            position = position.after(turn)
            idle_recycles += turn == RECYCLE
        else:
            return
        yield position


class _Table:
    """The moves that columns and foundations allow. Turning the stock changes none of them.

    Each move flips a card, takes one from the waste, sends one home or empties a column, or lets
    the next move do so, and none is ever taken back. So every game ends.
    """

    def __init__(self, position: Klondike) -> None:
        self._position = position
        self._places = {
            child: column
            for column, cards in enumerate(position.columns)
            for child in (_CHILDREN[cards[-1]] if cards else _KINGS)
        }
        piles = list(zip(position.columns, map(len, position.hidden), strict=True))
        self._waiting = {cards[0] for cards, depth in piles if depth}
        self.options = [option for pile in piles if pile[0] for option in self._from_column(*pile)]

    def options_for(self, waste_top: tuple[Card, ...]) -> list[tuple[float, Move]]:
        options = []
        for card in waste_top:
            if self._position.fits_foundation(card):
                worth = _SAFELY_HOME if self._is_spare(card) else _FROM_THE_WASTE
                options.append((worth, to_foundation(card)))
            if card in self._places:
                worth = _PREPARES_A_FLIP if _CHILDREN[card] & self._waiting else _FROM_THE_WASTE
                options.append((worth, to_column(card, self._places[card])))
        return options

    def _from_column(self, cards: tuple[Card, ...], depth: int) -> Iterator[tuple[float, Move]]:
        fits_foundation = self._position.fits_foundation
        first, last = cards[0], cards[-1]
        flip = _FLIP + _PER_HIDDEN_CARD * depth
        if fits_foundation(last):
            worth = flip if depth and first == last else _EARLY_HOME
            yield _SAFELY_HOME if self._is_spare(last) else worth, to_foundation(last)
        if first in self._places and (depth or RANK[first] != KING):
            emptying = _PREPARES_A_FLIP if self._waiting & _KINGS else _EMPTIES_A_COLUMN
            yield flip if depth else emptying, to_column(first, self._places[first])
        for beneath, card in pairwise(cards):
            if card in self._places and fits_foundation(beneath):
                column = self._places[card]
                if not fits_foundation(self._position.columns[column][-1]):
                    yield _LAST_RESORT, to_column(card, column)

    def _is_spare(self, card: Card) -> bool:
        """Whether the cards that could be built on this one are home, or can go there."""
        clubs, diamonds, hearts, spades = self._position.foundations
        return RANK[card] <= 2 + (min(clubs, spades) if is_red(card) else min(diamonds, hearts))

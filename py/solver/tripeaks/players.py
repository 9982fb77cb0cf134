"""A simulated TriPeaks player, who follows rules of thumb and sees only the face-up cards."""

from collections.abc import Iterator
from random import Random

from engine.cards import Card
from engine.position import DRAW
from engine.tripeaks.position import COVERS, TriPeaks, are_neighbours

# What taking a card is worth. Chance adds up to _WHIM to each, and turning the stock is worth 0.
_SEQUEL = 1.0  # another free card goes on it
_PER_FLIP = 0.6
_WHIM = 1.5


def sensible_player(position: TriPeaks, chance: Random) -> Iterator[TriPeaks]:
    while position.can_move():
        free = position.free_cards()
        worths = {
            card: _worth(position, card, free) + _WHIM * chance.random()
            for card in free
            if are_neighbours(card, position.waste[-1])
        }
        position = position.after(max(worths, key=worths.__getitem__, default=DRAW))
        yield position


def _worth(position: TriPeaks, card: Card, free: list[Card]) -> float:
    cards = position.cards
    place = cards.index(card)
    flips = sum(place in over and not (cards[over[0]] and cards[over[1]]) for over in COVERS)
    return _SEQUEL * any(are_neighbours(card, other) for other in free) + _PER_FLIP * flips

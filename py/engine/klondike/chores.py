"""Moves that take no thought, which the game can make for a player who asks."""

from functools import lru_cache

from engine.cards import RANK, SUITS, Card, is_red
from engine.klondike.position import Klondike, to_foundation
from engine.position import DRAW, RECYCLE, Move


def safe_move(position: Klondike) -> Move | None:
    """A card to its foundation, if no win can need it anywhere else."""
    # Taking a card from a Turn 3 waste shifts all those after it.
    waste = position.waste[-1:] if position.draw == 1 else ()
    tops = (*waste, *(cards[-1] for cards in position.columns if cards))
    safe = (card for card in tops if position.fits_foundation(card) and _unneeded(position, card))
    return next(map(to_foundation, safe), None)


def _unneeded(position: Klondike, card: Card) -> bool:
    # A card is needed only to hold another. An Ace never needs holding. Otherwise the two that it
    # could hold must be home, and so must those that they could be brought back to hold.
    return RANK[card] <= 2 or all(
        height >= RANK[card] - (2 if is_red(f"A{suit}") == is_red(card) else 1)
        for suit, height in zip(SUITS, position.foundations, strict=True)
    )


@lru_cache(maxsize=1)  # asked at every tick of the clock
def simple_finish(position: Klondike) -> tuple[Move, ...]:
    """The win that comes of sending home what can go and turning the stock, if one does.

    It is asked after every move of the endgame, so it plays on lists and not on positions.
    """
    if any(position.hidden):
        return ()
    heights = dict(zip(SUITS, position.foundations, strict=True))
    stock, waste, recycles = list(position.stock), list(position.waste), position.recycles_left
    piles = [waste, *map(list, position.columns)]
    moves: list[Move] = []
    fruitless = False  # since the last recycle
    while stock or any(piles):
        for pile in piles:
            if pile and heights[pile[-1][1]] + 1 == RANK[pile[-1]]:
                heights[pile[-1][1]] += 1
                moves.append(to_foundation(pile.pop()))
                fruitless = False
                break
        else:
            if stock:
                waste += stock[: -position.draw - 1 : -1]
                del stock[-position.draw :]
                moves.append(DRAW)
            elif fruitless or recycles == 0:
                return ()
            else:
                stock, waste[:] = waste[::-1], []
                recycles, fruitless = recycles and recycles - 1, True
                moves.append(RECYCLE)
    return tuple(moves)

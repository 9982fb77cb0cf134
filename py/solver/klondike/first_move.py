"""A simulated Klondike player who makes the first move that offers itself, with no thought."""

from collections.abc import Iterator

from engine.cards import KING, RANK
from engine.klondike.position import Klondike, to_foundation
from engine.position import RECYCLE, TURNS, Move


def first_moves(position: Klondike) -> Iterator[Move]:
    """Until the game is won, or a whole pass through the stock has brought no move."""
    idle_recycles = 0
    while not position.won and idle_recycles < 2 and (move := first_move(position)):
        idle_recycles = idle_recycles + (move == RECYCLE) if move in TURNS else 0
        position = position.after(move)
        yield move


def first_move(position: Klondike) -> Move | None:
    return next(obvious_moves(position), None) or position.turn()


def obvious_moves(position: Klondike) -> Iterator[Move]:
    """Cards home, then whole runs to other columns, then the waste's card to a column."""
    waste = position.waste[-1:]
    for card in (*(cards[-1] for cards in position.columns if cards), *waste):
        if position.fits_foundation(card):
            yield to_foundation(card)
    piles = zip(position.columns, position.hidden, strict=True)
    runs = [cards[0] for cards, hidden in piles if cards and (hidden or RANK[cards[0]] != KING)]
    for card in (*runs, *waste):
        yield from (move for move in position.moves_of(card) if move != to_foundation(card))

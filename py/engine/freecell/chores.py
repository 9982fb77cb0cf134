"""The FreeCell moves that take no thought."""

from engine.cards import RANK, SUITS, Card, is_red
from engine.freecell.position import FreeCell
from engine.position import Move

_SOLVERS_ORDER = "CDSH"


def ready_cards(position: FreeCell) -> list[Card]:
    """Those that can go to their foundations now."""
    tops = (column[-1] for column in position.columns if column)
    return [card for card in (*position.cells, *tops) if card and position.fits_foundation(card)]


def is_safe(position: FreeCell, card: Card) -> bool:
    """No card can need it: those that build on it are home, or are Aces."""
    return RANK[card] <= 2 or _lead(position, card) <= 1


def safe_move(position: FreeCell) -> Move | None:
    """In the order in which the solver sends them, so that a player stays on its line."""

    def order(card: Card) -> tuple[bool, int, int]:
        return RANK[card] > 2, _lead(position, card), _SOLVERS_ORDER.index(card[1])

    safe = [card for card in ready_cards(position) if is_safe(position, card)]
    return f"{min(safe, key=order)}f" if safe else None


def simple_finish(position: FreeCell) -> tuple[Move, ...]:
    """The moves to the win, if every card can go straight home."""
    moves = []
    while cards := ready_cards(position):
        moves.append(f"{min(cards, key=RANK.__getitem__)}f")
        position = position.after(moves[-1])
    return tuple(moves) if position.won else ()


def _lead(position: FreeCell, card: Card) -> int:
    """How far it is above the lower foundation of the other colour."""
    heights = zip(SUITS, position.foundations, strict=True)
    return RANK[card] - min(h for suit, h in heights if is_red(f"A{suit}") != is_red(card))

"""FreeCell moves that are chosen without search: what a tap means, and a guess for a hint."""

from collections.abc import Iterator

from engine.cards import KING, RANK, Card, Cards
from engine.freecell.chores import ready_cards
from engine.freecell.position import CELL_KEYS, COLUMN_KEYS, FreeCell, run_of
from engine.position import Move


def column_of(position: FreeCell, move: Move) -> Cards | None:
    """The cards of the column that a move goes to, if it goes to one."""
    return position.columns[COLUMN_KEYS.index(move[2])] if move[2] in COLUMN_KEYS else None


def best_spot(position: FreeCell, card: Card) -> Move | None:
    """Home, or onto a card. Then a cell, which is worth less than a column, except to a King."""
    heads_a_column = any(column[:1] == (card,) for column in position.columns)

    def rank(move: Move) -> int | None:
        if move[2] == "f":
            return 0
        if move[2] in CELL_KEYS:
            return None if card in position.cells else 3
        if column_of(position, move):
            return 1
        return None if heads_a_column else 2 if RANK[card] == KING else 4

    ranked = [(at, move) for move in position.moves_of(card) if (at := rank(move)) is not None]
    return min(ranked)[1] if ranked else None


def quick_hint(position: FreeCell) -> Move | None:
    return next(_useful_moves(position), None)


def _useful_moves(position: FreeCell) -> Iterator[Move]:
    """In an order that keeps them from undoing each other."""
    yield from (f"{card}f" for card in ready_cards(position))
    columns = [column for column in position.columns if column]
    room = position.cells.count(None)
    for depth in range(1, room + 1):
        for column in columns:
            if depth < len(column) and position.fits_foundation(column[-1 - depth]):
                yield _to_a_cell(position, column[-1])
    heads = (run_of(column)[0] for column in columns)
    for card in (*filter(None, position.cells), *heads):
        yield from (move for move in position.moves_of(card) if column_of(position, move))
    if () in position.columns:
        key = COLUMN_KEYS[position.columns.index(())]
        yield from (card + key for card in position.cells if card)
    if room:
        loose = (column for column in columns if len(run_of(column)) == 1 < len(column))
        yield from (_to_a_cell(position, column[-1]) for column in loose)


def _to_a_cell(position: FreeCell, card: Card) -> Move:
    return card + CELL_KEYS[position.cells.index(None)]

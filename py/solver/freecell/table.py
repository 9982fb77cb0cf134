"""A position as 68 bytes or fewer, and the steps that the search takes from it.

A card is four times its rank plus its suit, whose lowest bit is its colour. A table has the four
cells and then the eight columns, each closed by END, and last the four cards that go home next.
"""

from functools import cache
from typing import TypeAlias

from engine.cards import DECK, RANK, SUITS
from engine.freecell.position import FreeCell

Table: TypeAlias = bytes
Step: TypeAlias = tuple[int, int]  # a card, and the card or the kind of place that it goes to

END = b"\0"
HOME, CELL, SPACE = 1, 2, 3  # a space is an empty column
_SUITS = "CDSH"
CODE = {card: 4 * RANK[card] + _SUITS.index(card[1]) for card in DECK}
BYTE = [bytes([code]) for code in range(64)]
FREE = [card + END for card in BYTE]  # how a card that nothing lies on reads in a table
# Twins have the same rank and colour. A card builds on the twins whose kind is its own plus 4.
KIND = [code & ~2 for code in range(64)]
WON: Table = END * 12 + bytes(range(56, 60))


def table_of(position: FreeCell) -> Table:
    piles = [*([card] if card else [] for card in position.cells), *position.columns]
    heights = (position.foundations[SUITS.index(suit)] for suit in _SUITS)
    wanted = bytes(4 * height + 4 + suit for suit, height in enumerate(heights))
    return END.join([*(bytes(map(CODE.__getitem__, pile)) for pile in piles), wanted])


@cache
def safe_cards(wanted: bytes) -> list[bytes]:
    """Those that may go home at once, as they read when they lie free.

    RULE safe cards. A card is safe if both cards that build on it are home. It is also safe if
    those two, and the two that build on them, are each home or next to go. Spell a win out in
    single cards, and change it so that each of these goes home when it would first have moved.
    Only they could have been put on one another, so every other move is still possible.
    """
    ranks = [card >> 2 for card in wanted]
    safe = []
    for suit, rank in enumerate(ranks):
        other_colour = min(ranks[suit ^ 1], ranks[suit ^ 3])
        if other_colour >= rank or (other_colour == rank - 1 and ranks[suit ^ 2] >= rank - 2):
            safe.append(FREE[wanted[suit]])
    return safe


def settled(table: Table) -> Table:
    """With the safe cards home, and the piles in order.

    RULE symmetry. No rule tells one cell or one column from another, so they are kept sorted.
    """
    while True:
        for free_card in safe_cards(table[-4:]):
            if free_card in table:
                table = sent_home(table, free_card[0])
                break
        else:
            piles = table.split(END)
            return END.join([*sorted(piles[:4]), *sorted(piles[4:12]), piles[12]])


def sent_home(table: Table, card: int) -> Table:
    return table.replace(BYTE[card], b"", 1).replace(BYTE[card], BYTE[card + 4])


def steps(table: Table) -> list[Step]:
    """Every move from a settled table, but for those that only put the piles in another order."""
    piles = table.split(END)
    columns = [column for column in piles[4:12] if column]
    cells, spaces = piles[:4].count(b""), 8 - len(columns)
    capacity = cells + 1 << spaces
    takers: dict[int, list[int]] = {}
    for column in columns:
        takers.setdefault(KIND[column[-1]] - 4, []).append(column[-1])
    found = []
    for index, pile in enumerate(piles[cells:4] + columns, cells):
        card, in_column = pile[-1], index >= 4
        if card in piles[12]:
            found.append((card, HOME))
        if cells and in_column:
            found.append((card, CELL))
        for length in range(1, capacity + 1):
            for taker in takers.get(KIND[card] ^ 1, ()):
                found.append((card, taker))
            whole = length == len(pile)
            if spaces and 2 * length <= capacity and not (whole and in_column):
                found.append((card, SPACE))
            if whole or KIND[card] ^ 1 != KIND[pile[~length]] - 4:
                break
            card = pile[~length]
    return found


def step_home(table: Table) -> Step | None:
    for card in table[-4:]:
        if FREE[card] in table:
            return card, HOME
    return None


def after(table: Table, step: Step) -> Table:
    card, target = step
    if target == HOME:
        return settled(sent_home(table, card))
    start = table.index(card)
    end = table.index(0, start)
    run, rest = table[start:end], table[:start] + table[end:]
    if target == CELL:  # empty piles sort first
        return settled(run + rest)
    if target == SPACE:
        piles = rest.split(END)
        piles[4] = run
        return settled(END.join(piles))
    return settled(rest.replace(BYTE[target], BYTE[target] + run, 1))

"""A FreeCell position and the moves that it allows."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from engine.cards import DECK, RANK, SUITS, Card, Cards
from engine.errors import IllegalMoveError, MalformedMoveError, quoted
from engine.events import Event, Events
from engine.piles import builds_on, column_names, foundation_cards, replaced
from engine.position import TYPED_CARD, Move, Position, speed_bonus

COLUMNS = column_names(8)
COLUMN_KEYS, CELL_KEYS = "12345678", "abcd"  # as they end a move
CELLS = tuple(f"c{key}" for key in CELL_KEYS)

_HOME_POINTS = 10


def start(variant: str, deck: Cards) -> FreeCell:
    columns = tuple(deck[first :: len(COLUMNS)] for first in range(len(COLUMNS)))
    return FreeCell(columns, (None,) * len(CELLS), (0,) * len(SUITS))


def run_of(column: Cards) -> Cards:
    """The cards at a column's free end that go down in alternating colours."""
    first = max(len(column) - 1, 0)
    while first and builds_on(column[first], column[first - 1]):
        first -= 1
    return column[first:]


@dataclass(frozen=True, slots=True)
class FreeCell(Position):
    columns: tuple[Cards, ...]  # each with its free card last
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...]  # heights, in the order of SUITS

    typed_move = f"{TYPED_CARD}[1-8a-df]"

    @staticmethod
    def tidied(move: str) -> Move:
        move = Position.tidied(move)
        return move[:2] + move[2:].lower()

    @property
    def score(self) -> int:  # type: ignore[override]  # it follows from the cards
        return _HOME_POINTS * sum(self.foundations)

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    @property
    def arrangement(self) -> tuple[frozenset[Cards], frozenset[Card | None]]:
        """The same whichever cell or column holds what."""
        return frozenset(self.columns), frozenset(self.cells)

    def foundation(self, suit: str) -> Cards:
        return foundation_cards(suit, self.foundations[SUITS.index(suit)])

    def fits_foundation(self, card: Card) -> bool:
        return self.foundations[SUITS.index(card[1])] + 1 == RANK[card]

    def capacity(self, to_empty_column: bool = False) -> int:
        """How many cards can move at once."""
        spare_columns = max(self.columns.count(()) - to_empty_column, 0)
        return (self.cells.count(None) + 1) << spare_columns

    def lift(self, card: Card) -> tuple[str, Cards] | None:
        """The pile that this card can be picked up from, and its run, however long that is."""
        if card in self.cells:
            return CELLS[self.cells.index(card)], (card,)
        for pile, cards in zip(COLUMNS, self.columns, strict=True):
            if card in cards:
                run = run_of(cards)
                return (pile, run[run.index(card) :]) if card in run else None
        return None

    def moves_of(self, card: Card) -> list[Move]:
        """To its foundation, to columns, and to cells, in that order."""
        lifted = self.lift(card)
        if lifted is None:
            return []
        length = len(lifted[1])
        keys = ["f"] if length == 1 and self.fits_foundation(card) else []
        for key, column in zip(COLUMN_KEYS, self.columns, strict=True):
            if (not column or builds_on(card, column[-1])) and length <= self.capacity(not column):
                keys.append(key)
        if length == 1:
            keys += (key for key, held in zip(CELL_KEYS, self.cells, strict=True) if not held)
        return [card + key for key in keys]

    def turn(self) -> Move | None:
        return None

    def legal_moves(self) -> list[Move]:
        return [move for card in self._movable() for move in self.moves_of(card)]

    def can_move(self) -> bool:
        return not self.won and (None in self.cells or any(map(self.moves_of, self._movable())))

    def play(self, move: Move) -> tuple[FreeCell, Events]:
        card, key = move[:2], move[2:]
        if card not in RANK or len(key) != 1 or key not in f"{COLUMN_KEYS}{CELL_KEYS}f":
            raise MalformedMoveError("not-freecell", text=quoted(move))
        lifted = self.lift(card)
        if lifted is None:
            raise IllegalMoveError("not-free-to-move", card=card)
        source, run = lifted
        target, (columns, cells, heights) = self._put(run, key)
        if source in CELLS:
            cells = replaced(cells, CELLS.index(source), None)
        else:
            column = COLUMNS.index(source)
            columns = replaced(columns, column, columns[column][: -len(run)])
        return FreeCell(columns, cells, heights), (Event("moved", run, source, target),)

    def finish(self) -> list[Move]:
        for column in self.columns:
            if any(RANK[under] < RANK[over] for under, over in pairwise(column)):
                return []
        # The sort keeps the order of equals, so the upper of two such cards goes first.
        left = [card for column in self.columns for card in reversed(column)]
        left += filter(None, self.cells)
        return [f"{card}f" for card in sorted(left, key=RANK.__getitem__)]

    def time_bonus(self, seconds: int) -> int:
        return speed_bonus(seconds)

    def _movable(self) -> list[Card]:
        runs = (card for column in self.columns for card in run_of(column))
        return [*filter(None, self.cells), *runs]

    def _put(
        self, run: Cards, key: str
    ) -> tuple[str, tuple[tuple[Cards, ...], tuple[Card | None, ...], tuple[int, ...]]]:
        """The pile that the key names, and the fields with these cards added to it."""
        card, columns, cells, heights = run[0], self.columns, self.cells, self.foundations
        if key == "f":
            if len(run) > 1 or not self.fits_foundation(card):
                raise IllegalMoveError("not-to-foundation", card=card)
            heights = replaced(heights, SUITS.index(card[1]), RANK[card])
            return f"f{card[1]}", (columns, cells, heights)
        if key in CELL_KEYS:
            cell = CELL_KEYS.index(key)
            if len(run) > 1 or cells[cell]:
                raise IllegalMoveError("not-to-cell", card=card)
            return CELLS[cell], (columns, replaced(cells, cell, card), heights)
        index = COLUMN_KEYS.index(key)
        column = columns[index]
        if column and not builds_on(card, column[-1]):
            raise IllegalMoveError("not-to-column", card=card, column=key)
        if len(run) > self.capacity(to_empty_column=not column):
            raise IllegalMoveError("run-too-long", card=card)
        return COLUMNS[index], (replaced(columns, index, column + run), cells, heights)

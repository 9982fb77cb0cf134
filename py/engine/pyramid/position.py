"""A Pyramid position and the moves that it allows."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import combinations

from engine.cards import KING, RANK, Card, Cards
from engine.errors import IllegalMoveError, MalformedMoveError, quoted
from engine.events import Event, Events
from engine.position import DRAW, RECYCLE, TYPED_CARD, Move, Position

# The places of each row, from the apex down.
ROWS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(7))
PLACES = ROWS[-1].stop
# The two places that lie over each place; none for the bottom row.
COVERS = tuple(
    (place + len(row), place + len(row) + 1) if row is not ROWS[-1] else ()
    for row in ROWS
    for place in row
)

_REMOVAL_POINTS = 5
_ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)


def start(variant: str, deck: Cards) -> Pyramid:
    return Pyramid.deal(deck)


def removal(*cards: Card) -> Move:
    return "".join(sorted(cards, key=RANK.__getitem__))


def cards_of(move: Move) -> Cards:
    return tuple(move[i : i + 2] for i in range(0, len(move), 2))


@dataclass(frozen=True, slots=True)
class Pyramid(Position):
    """Stock and waste have their top card last."""

    cards: tuple[Card | None, ...]  # by place; None once removed
    stock: Cards
    waste: Cards
    recycles_left: int
    score: int = field(default=0, compare=False)

    typed_move = f"(?:{TYPED_CARD}{TYPED_CARD}|k[cdhs])"

    @classmethod
    def deal(cls, deck: Cards) -> Pyramid:
        return cls(deck[:PLACES], deck[PLACES:][::-1], (), 2)

    @property
    def won(self) -> bool:
        return self.cards[0] is None

    def free_cards(self) -> list[Card]:
        """The pyramid's free cards from the top down, then the tops of stock and waste."""
        cards = self.cards
        free = [
            card
            for card, over in zip(cards, COVERS, strict=True)
            if card and not (over and (cards[over[0]] or cards[over[1]]))
        ]
        return [*free, *self.stock[-1:], *self.waste[-1:]]

    def turn(self) -> Move | None:
        if self.won:
            return None
        return DRAW if self.stock else RECYCLE if self.waste and self.recycles_left else None

    def legal_moves(self) -> list[Move]:
        if self.won:
            return []
        free = self.free_cards()
        moves = [card for card in free if RANK[card] == KING]
        moves += [removal(a, b) for a, b in combinations(free, 2) if RANK[a] + RANK[b] == KING]
        return [*moves, turn] if (turn := self.turn()) else moves

    def play(self, move: Move) -> tuple[Pyramid, Events]:
        if move not in (DRAW, RECYCLE):
            return self._remove(move)
        if move != self.turn():
            raise IllegalMoveError(self._why_no_turn())
        if move == DRAW:
            stock, waste = self.stock[:-1], self.waste + self.stock[-1:]
            event, recycles = Event("drew", self.stock[-1:]), self.recycles_left
        else:
            stock, waste = self.waste[::-1], ()
            event, recycles = Event("recycled"), self.recycles_left - 1
        return Pyramid(self.cards, stock, waste, recycles, self.score), (event,)

    def _why_no_turn(self) -> str:
        if self.won:
            return "turn-after-win"
        if self.stock:
            return "turn-not-empty"
        return "turn-empty" if self.recycles_left else "turn-no-pass"

    def _remove(self, move: Move) -> tuple[Pyramid, Events]:
        gone = cards_of(move)
        if len(move) not in (2, 4) or any(card not in RANK for card in gone):
            raise MalformedMoveError("not-pyramid", text=quoted(move))
        if move != removal(*gone):
            raise MalformedMoveError("higher-first", text=quoted(move))
        if self.won:
            raise IllegalMoveError("game-over")
        if sum(RANK[card] for card in gone) != KING:
            raise IllegalMoveError("not-13")
        free = self.free_cards()
        for card in gone:
            if card not in free:
                raise IllegalMoveError("not-free", card=card)

        cards = tuple(None if card in gone else card for card in self.cards)
        cleared = [
            len(row)
            for row in ROWS
            if any(self.cards[row.start : row.stop]) and not any(cards[row.start : row.stop])
        ]
        score = self.score + _REMOVAL_POINTS + sum(_ROW_POINTS[row - 1] for row in cleared)
        stock = self.stock[:-1] if self.stock and self.stock[-1] in gone else self.stock
        waste = self.waste[:-1] if self.waste and self.waste[-1] in gone else self.waste
        events = (Event("removed", gone), *(Event("cleared", row=row) for row in cleared))
        return Pyramid(cards, stock, waste, self.recycles_left, score), events

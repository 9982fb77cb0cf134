"""A TriPeaks position and the moves that it allows."""

from __future__ import annotations

from dataclasses import dataclass, field

from engine.cards import KING, RANK, Card, Cards
from engine.errors import IllegalMoveError, MalformedMoveError, quoted
from engine.events import Event, Events
from engine.piles import WASTE, replaced
from engine.position import DRAW, TYPED_CARD, Move, Position

PEAKS = "peaks"  # the pile of the 28

# The places of each row, from the peaks down.
ROWS = range(3), range(3, 9), range(9, 18), range(18, 28)
PLACES = ROWS[-1].stop
# The two places that lie over each place; none for the bottom row.
COVERS: tuple[tuple[int, ...], ...] = (
    *((3 + 2 * peak, 4 + 2 * peak) for peak in range(3)),
    *((9 + at + at // 2, 10 + at + at // 2) for at in range(6)),
    *((18 + at, 19 + at) for at in range(9)),
    *(() for _place in ROWS[-1]),
)
PEAK_POINTS = 500, 1000, 5000


def start(variant: str, deck: Cards) -> TriPeaks:
    return TriPeaks(deck[:PLACES], deck[PLACES + 1 :][::-1], deck[PLACES : PLACES + 1])


def are_neighbours(card: Card, other: Card) -> bool:
    return (RANK[card] - RANK[other]) % KING in (1, KING - 1)


@dataclass(frozen=True, slots=True)
class TriPeaks(Position):
    """Stock and waste have their top card last."""

    cards: tuple[Card | None, ...]  # by place; None once taken
    stock: Cards
    waste: Cards
    streak: int = field(default=0, compare=False)  # cards taken since the last turn
    score: int = field(default=0, compare=False)

    typed_move = TYPED_CARD

    @property
    def won(self) -> bool:
        return not any(self.cards[: ROWS[0].stop])

    @property
    def next_points(self) -> int:
        """What the next card taken is worth, without any peak."""
        return 100 + 200 * self.streak

    def free_cards(self) -> list[Card]:
        """They are the face-up ones, from the peaks down."""
        cards = self.cards
        return [
            card
            for card, over in zip(cards, COVERS, strict=True)
            if card and not (over and (cards[over[0]] or cards[over[1]]))
        ]

    def turn(self) -> Move | None:
        return DRAW if self.stock and not self.won else None

    def legal_moves(self) -> list[Move]:
        moves = [card for card in self.free_cards() if are_neighbours(card, self.waste[-1])]
        return [*moves, turn] if (turn := self.turn()) else moves

    def play(self, move: Move) -> tuple[TriPeaks, Events]:
        if move != DRAW and move not in RANK:
            raise MalformedMoveError("not-tripeaks", text=quoted(move))
        if self.won:
            raise IllegalMoveError("game-over")
        return self._draw() if move == DRAW else self._take(move)

    def _draw(self) -> tuple[TriPeaks, Events]:
        if not self.stock:
            raise IllegalMoveError("stock-empty")
        drawn = self.stock[-1:]
        turned = TriPeaks(self.cards, self.stock[:-1], self.waste + drawn, 0, self.score)
        return turned, (Event("drew", drawn),)

    def _take(self, card: Card) -> tuple[TriPeaks, Events]:
        place = self.cards.index(card) if card in self.cards else None
        if place is None or any(self.cards[over] for over in COVERS[place]):
            raise IllegalMoveError("not-free", card=card)
        if not are_neighbours(card, self.waste[-1]):
            raise IllegalMoveError("not-a-neighbour", card=card)
        cards = replaced(self.cards, place, None)
        events = [Event("moved", (card,), PEAKS, WASTE)]
        for beneath, over in zip(cards, COVERS, strict=True):
            if beneath and place in over and not (cards[over[0]] or cards[over[1]]):
                events.append(Event("flipped", (beneath,), PEAKS))
        bonus = 0
        if place in ROWS[0]:
            bonus = PEAK_POINTS[cards[: ROWS[0].stop].count(None) - 1]
            events.append(Event("cleared", (card,), PEAKS, points=bonus))
        score = self.score + self.next_points + bonus
        taken = TriPeaks(cards, self.stock, (*self.waste, card), self.streak + 1, score)
        return taken, tuple(events)

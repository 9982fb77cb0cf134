"""A Klondike position and the moves that it allows."""

from __future__ import annotations

from dataclasses import dataclass, field

from engine.cards import DECK, KING, RANK, RANKS, SUITS, Card, Cards
from engine.errors import IllegalMoveError, MalformedMoveError, quoted
from engine.events import Event, Events
from engine.klondike.rules import RULES, Rules
from engine.piles import FOUNDATIONS, builds_on, column_names, foundation_cards, replaced
from engine.position import DRAW, RECYCLE, TYPED_CARD, Move, Position

COLUMNS = column_names(7)


def start(variant: str, deck: Cards) -> Klondike:
    return Klondike.deal(deck, RULES[variant])


def to_column(card: Card, column: int) -> Move:
    return f"{card}{column + 1}"


def to_foundation(card: Card) -> Move:
    return f"{card}f"


@dataclass(frozen=True, slots=True)
class Klondike(Position):
    """Every pile has its top card last."""

    rules: Rules
    stock: Cards
    waste: Cards
    foundations: tuple[int, ...]  # heights, in the order of SUITS
    hidden: tuple[Cards, ...]  # each column's face-down cards
    columns: tuple[Cards, ...]  # and its face-up ones
    score: int = field(default=0, compare=False)
    recycled: int = 0  # counted only against a limit, or a pass would never repeat a position

    typed_move = f"{TYPED_CARD}[1-7f]"

    @staticmethod
    def tidied(move: str) -> Move:
        return Position.tidied(move).replace("F", "f")

    @classmethod
    def deal(cls, deck: Cards, rules: Rules) -> Klondike:
        cards = iter(deck)
        dealt: list[list[Card]] = [[] for _ in COLUMNS]
        for row in range(len(dealt)):
            for column in dealt[row:]:
                column.append(next(cards))
        hidden = tuple(tuple(column[:-1]) for column in dealt)
        columns = tuple((column[-1],) for column in dealt)
        stock = tuple(cards)[::-1]
        return cls(rules, stock, (), (0, 0, 0, 0), hidden, columns, rules.scoring.lowest)

    @property
    def draw(self) -> int:
        return self.rules.draw

    @property
    def recycles_left(self) -> int | None:
        """None if there is no limit."""
        return None if self.rules.recycles is None else self.rules.recycles - self.recycled

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    def foundation(self, suit: str) -> Cards:
        return foundation_cards(suit, self.foundations[SUITS.index(suit)])

    def fits_foundation(self, card: Card) -> bool:
        return self.foundations[SUITS.index(card[1])] + 1 == RANK[card]

    def fits_column(self, card: Card, column: int) -> bool:
        cards = self.columns[column]
        return builds_on(card, cards[-1]) if cards else RANK[card] == KING

    def lift(self, card: Card) -> tuple[str, Cards] | None:
        """The pile that this card can be picked up from, and the cards that come with it."""
        if self.waste and self.waste[-1] == card:
            return "waste", (card,)
        for pile, cards in zip(COLUMNS, self.columns, strict=True):
            if card in cards:
                return pile, cards[cards.index(card) :]
        if self.foundations[SUITS.index(card[1])] == RANK[card]:
            return f"f{card[1]}", (card,)
        return None

    def moves_of(self, card: Card) -> list[Move]:
        lifted = self.lift(card)
        if lifted is None:
            return []
        moves = [to_column(card, c) for c in range(len(COLUMNS)) if self.fits_column(card, c)]
        if len(lifted[1]) == 1 and self.fits_foundation(card):
            moves.insert(0, to_foundation(card))
        return moves

    def turn(self) -> Move | None:
        if self.stock:
            return DRAW
        return RECYCLE if self.waste and self.recycles_left != 0 else None

    def legal_moves(self) -> list[Move]:
        moves = [move for card in self._movable() for move in self.moves_of(card)]
        return [*moves, turn] if (turn := self.turn()) else moves

    def can_move(self) -> bool:
        if self.turn() or any(self.fits_foundation(cards[-1]) for cards in self.columns if cards):
            return True
        return any(map(self.moves_of, self._movable()))

    def play(self, move: Move) -> tuple[Klondike, Events]:
        if move == DRAW:
            return self._draw()
        if move == RECYCLE:
            return self._recycle()
        if len(move) != 3 or move[:2] not in RANK or move[2] not in "1234567f":
            raise MalformedMoveError("not-klondike", text=quoted(move))
        return self._move(move[:2], move[2])

    def finish(self) -> list[Move]:
        if self.stock or self.waste or any(self.hidden):
            return []
        # Columns descend, so the lowest card left is always uncovered and next for its suit.
        left = sorted((card for column in self.columns for card in column), key=RANK.__getitem__)
        return [to_foundation(card) for card in left]

    def time_bonus(self, seconds: int) -> int:
        return self.rules.scoring.time_bonus(seconds)

    def _movable(self) -> list[Card]:
        homed = [RANKS[h - 1] + suit for suit, h in zip(SUITS, self.foundations, strict=True) if h]
        return [*self.waste[-1:], *(card for column in self.columns for card in column), *homed]

    def _draw(self) -> tuple[Klondike, Events]:
        if not self.stock:
            raise IllegalMoveError("stock-empty")
        drawn = self.stock[-self.draw :][::-1]
        stock, waste = self.stock[: -self.draw], self.waste + drawn
        return self._turned(stock, waste, self.recycled, Event("drew", drawn))

    def _recycle(self) -> tuple[Klondike, Events]:
        if self.stock or not self.waste:
            raise IllegalMoveError("recycle-early" if self.stock else "recycle-nothing")
        if self.recycles_left == 0:
            raise IllegalMoveError("recycle-no-pass")
        recycled = 0 if self.recycles_left is None else self.recycled + 1
        return self._turned(self.waste[::-1], (), recycled, Event("recycled"))

    def _turned(
        self, stock: Cards, waste: Cards, recycled: int, event: Event
    ) -> tuple[Klondike, Events]:
        score = self.rules.scoring.after(self.score, (event,))
        rest = self.foundations, self.hidden, self.columns
        return Klondike(self.rules, stock, waste, *rest, score, recycled), (event,)

    def _move(self, card: Card, place: str) -> tuple[Klondike, Events]:
        lifted = self.lift(card)
        if lifted is None:
            raise IllegalMoveError("not-free-to-move", card=card)
        source, run = lifted
        suit = SUITS.index(card[1])
        waste, heights, hidden, columns = self.waste, self.foundations, self.hidden, self.columns

        if place == "f":
            if len(run) > 1 or not self.fits_foundation(card):
                raise IllegalMoveError("not-to-foundation", card=card)
            target = FOUNDATIONS[suit]
            heights = replaced(heights, suit, RANK[card])
        else:
            column = int(place) - 1
            if not self.fits_column(card, column):
                raise IllegalMoveError("not-to-column", card=card, column=place)
            target = COLUMNS[column]
            columns = replaced(columns, column, columns[column] + run)
        events: Events = (Event("moved", run, source, target),)

        if source == "waste":
            waste = waste[:-1]
        elif source in FOUNDATIONS:
            heights = replaced(heights, suit, RANK[card] - 1)
        else:
            column = COLUMNS.index(source)
            left = columns[column][: -len(run)]
            if not left and hidden[column]:
                left = hidden[column][-1:]
                hidden = replaced(hidden, column, hidden[column][:-1])
                events += (Event("flipped", left, source, points=self.rules.scoring.flip),)
            columns = replaced(columns, column, left)

        score = self.rules.scoring.after(self.score, events)
        piles = self.stock, waste, heights, hidden, columns
        return Klondike(self.rules, *piles, score, self.recycled), events

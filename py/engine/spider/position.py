"""A Spider position and the moves that it allows. Its piles hold ids, and its moves name faces."""

from __future__ import annotations

from dataclasses import dataclass, field

from engine.cards import KING, RANK, Card, Cards, face_of, rank_of, with_ids
from engine.errors import IllegalMoveError, MalformedMoveError, quoted
from engine.events import Event, Events
from engine.piles import REMOVED, STOCK, column_names
from engine.position import DRAW, TYPED_CARD, Move, Position

COLUMNS = column_names(10)
COLUMN_KEYS = "123456789T"  # as moves name them
RUNS_TO_WIN = 8

_DEALT = 54
_FIRST_SCORE, _RUN_POINTS = 500, 100


def start(variant: str, deck: Cards) -> Spider:
    cards = with_ids(deck)
    piles = [cards[first : _DEALT : len(COLUMNS)] for first in range(len(COLUMNS))]
    hidden, columns = tuple(pile[:-1] for pile in piles), tuple(pile[-1:] for pile in piles)
    return Spider(cards[_DEALT:][::-1], hidden, columns, (), _FIRST_SCORE)


def move_of(card: Card, source: int, target: int) -> Move:
    return face_of(card) + COLUMN_KEYS[source] + COLUMN_KEYS[target]


def run_of(column: Cards) -> Cards:
    """The cards at a column's free end that go down by one in a single suit."""
    first = max(len(column) - 1, 0)
    while first and _follows_in_suit(column[first], column[first - 1]):
        first -= 1
    return column[first:]


def _follows_in_suit(card: Card, beneath: Card) -> bool:
    return card[1] == beneath[1] and rank_of(card) + 1 == rank_of(beneath)


@dataclass(frozen=True, slots=True)
class Spider(Position):
    """Every pile has its top card last."""

    stock: Cards
    hidden: tuple[Cards, ...]  # each column's face-down cards
    columns: tuple[Cards, ...]  # and its face-up ones
    done: tuple[Cards, ...]  # the runs that have left, from King to Ace
    score: int = field(default=0, compare=False)

    typed_move = f"{TYPED_CARD}(?:10|[1-9t]){{2}}"

    @property
    def won(self) -> bool:
        return len(self.done) == RUNS_TO_WIN

    @property
    def deals_left(self) -> int:
        return len(self.stock) // len(COLUMNS)

    def lift(self, card: Card) -> tuple[int, Cards] | None:
        """The column that this card can be picked up from, and the cards that come with it."""
        for index, cards in enumerate(self.columns):
            if card in cards:
                run = run_of(cards)
                return (index, run[run.index(card) :]) if card in run else None
        return None

    def targets(self, card: Card, source: int) -> list[int]:
        """The columns that take this card."""
        wanted = rank_of(card) + 1
        return [
            index
            for index, cards in enumerate(self.columns)
            if index != source and (not cards or rank_of(cards[-1]) == wanted)
        ]

    def turn(self) -> Move | None:
        if not self.stock:
            return None
        if all(self.columns):
            return DRAW
        return DRAW if sum(map(len, self.hidden + self.columns)) < len(COLUMNS) else None

    def legal_moves(self) -> list[Move]:
        moves = [
            move_of(card, source, target)
            for source, cards in enumerate(self.columns)
            for card in run_of(cards)
            for target in self.targets(card, source)
        ]
        return [*moves, turn] if (turn := self.turn()) else moves

    def play(self, move: Move) -> tuple[Spider, Events]:
        if move == DRAW:
            return self._deal()
        if len(move) != 4 or move[:2] not in RANK or move[2:].strip(COLUMN_KEYS):
            raise MalformedMoveError("not-spider", text=quoted(move))
        face, source, target = move[:2], COLUMN_KEYS.index(move[2]), COLUMN_KEYS.index(move[3])
        run = run_of(self.columns[source])
        length = RANK[face] - rank_of(run[-1]) + 1 if run else 0
        if not 1 <= length <= len(run) or run[-1][1] != face[1]:
            raise IllegalMoveError("not-free-to-move", card=face)
        columns, onto = list(self.columns), self.columns[target]
        if source == target or (onto and rank_of(onto[-1]) != RANK[face] + 1):
            raise IllegalMoveError("not-to-column", card=face, column=str(target + 1))
        columns[source], columns[target] = columns[source][:-length], onto + run[-length:]
        moved = Event("moved", run[-length:], COLUMNS[source], COLUMNS[target])
        return self._landed(self.stock, columns, (source, target), moved)

    def _deal(self) -> tuple[Spider, Events]:
        if not self.turn():
            raise IllegalMoveError("deal-empty-column" if self.stock else "stock-empty")
        stock, dealt = self.stock[: -len(COLUMNS)], self.stock[-len(COLUMNS) :][::-1]
        columns = [(*cards, card) for cards, card in zip(self.columns, dealt, strict=True)]
        return self._landed(stock, columns, tuple(range(len(dealt))), Event("dealt", dealt, STOCK))

    def _landed(
        self, stock: Cards, columns: list[Cards], changed: tuple[int, ...], event: Event
    ) -> tuple[Spider, Events]:
        """Whole runs leave the changed columns, and uncovered cards flip."""
        hidden, done, events = list(self.hidden), self.done, [event]
        for index in changed:
            cards, pile = columns[index], COLUMNS[index]
            if len(cards) >= KING and len(run := run_of(cards)) == KING:
                cards, done = cards[:-KING], (*done, run)
                events.append(Event("removed", run, pile, REMOVED, points=_RUN_POINTS))
            if not cards and hidden[index]:
                cards, hidden[index] = hidden[index][-1:], hidden[index][:-1]
                events.append(Event("flipped", cards, pile))
            columns[index] = cards
        score = self.score - 1 + _RUN_POINTS * (len(done) - len(self.done))
        return Spider(stock, tuple(hidden), tuple(columns), done, score), tuple(events)

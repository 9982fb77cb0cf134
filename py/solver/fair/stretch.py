"""The moves from one new card to the next. All of them were made on the same knowledge."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.cards import DECK, Card, Cards
from engine.klondike.position import Klondike
from engine.klondike.seen import as_seen, shown
from engine.position import Move
from solver.fair.promise import promise
from solver.fair.trials import Trials, race, shortlist
from solver.fair.view import FairView, MaskSpot, Sample
from solver.fair.ways import Way, find_ways, write_way
from solver.klondike.masks import BIT, CARD
from solver.klondike.search import search
from solver.klondike.stock import offer
from solver.verdict import Resumable

_MOVES_PER_PAUSE = 100
_PROOF_BUDGET = 10_000  # positions


class Option(NamedTuple):
    """A line, and where it leads: to a spot that has to be sampled, or to a known result."""

    line: tuple[Move, ...] = ()
    spot: MaskSpot | None = None
    won: bool | None = None  # without a spot; None if the search for a win or a way ran out


class Stretch:
    """Keeps no unseen card: its moves are replayed on stand-ins. Offsets count from its start."""

    def __init__(self, first: int, seen: Klondike) -> None:
        self.first = first  # the index of its first move in the game
        self.view = FairView(seen)
        self.trials = Trials(self.view, series=1)
        self.moves: list[Move] = []
        self.positions = [self.view.position]
        self.shows_card = False  # whether its last move does
        self.searched = 0  # positions, besides those of the trials
        self.known = {card for card in DECK if not BIT[card] & self.view.unseen}

    def add(self, move: Move) -> None:
        self.moves.append(move)
        self.positions.append(self.positions[-1].play(move)[0])
        self.shows_card = not shown(self.positions[-1:]) <= self.known

    @property
    def ends_in_circle(self) -> bool:
        """Whether it ends where it has been before, as after a pass in which no card moved."""
        *earlier, last = ((p.columns, p.waste, p.stock) for p in self.positions)
        return last in earlier

    def turning_points(self) -> Resumable[list[int]]:
        """The offsets of the moves that change what can be done. Most turns do not."""
        points, before = [], None
        for offset, position in enumerate(self.positions):
            unmoved, up, row, waste, _ = self.view.spot(position)
            now = unmoved, up, offer(row, waste, position.draw)
            if offset and (now != before or offset == len(self.moves)):
                points.append(offset - 1)
            before = now
            if not offset % _MOVES_PER_PAUSE:
                yield
        return points

    def best(self, offset: int, budget: int, hope: Option | None = None) -> Resumable[Option]:
        """The best option after so many moves. That is `hope`, if it is still to be had."""
        position = self.positions[offset]
        played = Option(tuple(self.moves[offset:]), self.view.spot(self.positions[-1]))
        if self.shows_card and not played.line:
            return played
        if not self.view.unseen:
            return (yield from self._solved(position))

        view = FairView(as_seen(position, self.known))
        ways, used = yield from find_ways(view, budget)
        self.searched += used
        for way in ways:
            if hope and way.spot == hope.spot:
                return Option(write_way(view, way), way.spot)
        if not ways:
            lost = Option(won=False if used < budget else None)
            return played if self.shows_card else lost
        entries = yield from shortlist(view, ways, budget)
        own = None
        if self.shows_card and played.spot and all(way.spot != played.spot for _, way in entries):
            own = Way((), played.spot)
            entries.append((promise(view, own.spot), own))
        way = yield from race(self.trials, entries, budget)
        return played if way is own else Option(write_way(view, way), way.spot)

    def dealt(self, offset: int, line: Sequence[Move], sample: Sample) -> Klondike:
        """Where a line leads if the cards lie as in the sample."""

        def real(cards: Cards) -> Cards:
            return tuple(CARD[sample.cards.get(BIT[card], BIT[card])] for card in cards)

        position = self.positions[offset]
        for move in line:
            position = position.play(move)[0]
        return replace(
            position,
            stock=real(position.stock),
            waste=real(position.waste),
            hidden=tuple(map(real, position.hidden)),
            columns=tuple(map(real, position.columns)),
        )

    def _solved(self, position: Klondike) -> Resumable[Option]:
        if position.won:
            return Option(won=True)
        verdict, used, line = yield from search(position, _PROOF_BUDGET)
        self.searched += used
        return Option(line, won=None if verdict == "unknown" else verdict == "winnable")


def stretches(
    positions: Sequence[Klondike],
    moves: Sequence[Move],
    glimpses: Mapping[int, frozenset[Card]] | None = None,
) -> Resumable[list[Stretch]]:
    """A game cut wherever a new card is seen. Only here are the real positions read.

    `glimpses` has the cards seen before an undo, by the number of moves that it left.
    """
    seen: frozenset[Card] = frozenset()
    found: list[Stretch] = []
    for count, position in enumerate(positions):
        if count:
            found[-1].add(moves[count - 1])
        if not count or found[-1].shows_card:
            seen |= shown([position])
            found.append(Stretch(count, as_seen(position, seen)))
        # This may leave a stretch empty, which keeps a glimpse apart from the last move's luck.
        if glimpses and (new := glimpses.get(count, seen) - seen):
            seen |= new
            found.append(Stretch(count, as_seen(position, seen)))
        if count and not count % _MOVES_PER_PAUSE:
            yield
    return found

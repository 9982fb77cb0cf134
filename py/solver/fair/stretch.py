"""The moves from one new card to the next. All of them were made on the same knowledge."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from engine.cards import Card
from engine.position import Move, Position
from solver.fair.contract import Glimpses
from solver.fair.trials import Trials, race, shortlist
from solver.fair.view import AnyView, Way
from solver.verdict import Resumable

_MOVES_PER_PAUSE = 100
_PROOF_BUDGET = 10_000  # positions


class Option(NamedTuple):
    """A line, and where it leads: to a spot that has to be sampled, or to a known result."""

    line: tuple[Move, ...] = ()
    spot: Hashable = None
    won: bool | None = None  # without a spot; None if the search for a win or a way ran out


class Stretch:
    """Keeps no unseen card: its moves are replayed on stand-ins. Offsets count from its start."""

    def __init__(
        self, kind: type[AnyView], first: int, position: Position, known: frozenset[Card]
    ) -> None:
        self.first = first  # the index of its first move in the game
        self.known = known
        self.view = kind(kind.as_seen(position, known))
        self.trials = Trials(self.view, series=1)
        self.moves: list[Move] = []
        self.positions: list[Position] = [self.view.position]
        self.shows_card = False  # whether its last move does
        self.searched = 0  # positions, besides those of the trials

    def add(self, move: Move) -> None:
        self.moves.append(move)
        self.positions.append(self.positions[-1].after(move))
        self.shows_card = not self.view.shown(self.positions[-1:]) <= self.known

    @property
    def ends_in_circle(self) -> bool:
        """Whether it ends where it has been before, as after a pass in which no card moved."""
        return self.positions[-1] in self.positions[:-1]

    def turning_points(self) -> Resumable[list[int]]:
        """The offsets of the moves that change what can be done. Most turns do not."""
        points, before = [], None
        for offset, position in enumerate(self.positions):
            now = self.view.prospects(position)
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
        if position.won:
            return Option(won=True)
        if not self.view.unseen:
            verdict, used, line = yield from self.view.search(position, _PROOF_BUDGET)
            self.searched += used
            return Option(line, won=None if verdict == "unknown" else verdict == "winnable")

        view = type(self.view)(self.view.as_seen(position, self.known))
        ways, used = yield from view.ways(budget)
        self.searched += used
        if ways and ways[0].wins:
            return Option(view.line(ways[0]), won=True)
        for way in ways:
            if hope and way.spot == hope.spot:
                return Option(view.line(way), way.spot)
        if not ways:
            lost = Option(won=False if used < budget else None)
            return played if self.shows_card else lost
        entries = yield from shortlist(view, ways, budget)
        own = None
        if self.shows_card and played.spot and all(way.spot != played.spot for _, way in entries):
            own = Way((), played.spot)
            entries.append((view.promise(own.spot), own))
        way = yield from race(self.trials, entries, budget)
        return played if way is own else Option(view.line(way), way.spot)

    def dealt(self, offset: int, line: Sequence[Move], sample: object) -> Position:
        """Where a line leads if the cards lie as in the sample."""
        position = self.positions[offset]
        for move in line:
            position = position.after(move)
        dealt: Position = self.view.dealt(position, sample)
        return dealt


def stretches(
    kind: type[AnyView], positions: Sequence[Position], moves: Sequence[Move], glimpses: Glimpses
) -> Resumable[list[Stretch]]:
    """A game cut wherever a new card is seen."""
    seen: frozenset[Card] = frozenset()
    found: list[Stretch] = []
    for count, position in enumerate(positions):
        if count:
            found[-1].add(moves[count - 1])
        if not count or found[-1].shows_card:
            seen |= kind.shown([position])
            found.append(Stretch(kind, count, position, seen))
        # This may leave a stretch empty, which keeps a glimpse apart from the last move's luck.
        if new := glimpses.get(count, seen) - seen:
            seen |= new
            found.append(Stretch(kind, count, position, seen))
        if count and not count % _MOVES_PER_PAUSE:
            yield
    return found

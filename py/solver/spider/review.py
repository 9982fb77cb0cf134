"""Judges a game stretch by stretch: the moves from one new card to the next."""

from collections.abc import Generator, Sequence
from functools import reduce
from typing import NamedTuple

from engine.cards import Card
from engine.position import DRAW, Move
from engine.spider.position import Spider
from engine.spider.seen import as_seen, shown
from solver.fair.contract import SLIGHT, Glimpses, JudgedMove, Judgement, Review
from solver.spider.columns import Columns
from solver.spider.odds import chance
from solver.spider.planning import plan
from solver.spider.steps import Line
from solver.verdict import Resumable

MARGIN = 0.1
_BUDGET = 1500  # positions for each search
_LUCKY, _LUCKY_MOVES = 0.1, 3


class Prospect(NamedTuple):
    chance: float
    line: Line


def before_the_card(view: Spider, line: Line) -> Spider:
    """Where a line leads, but for any deal that ends it."""
    return reduce(Spider.after, line[:-1] if line[-1] == DRAW else line, view)


class Appraiser:
    """Values positions by the cards in `seen`, and counts the positions that this takes."""

    def __init__(self, weights: Sequence[float], columns: Columns, seen: frozenset[Card]) -> None:
        self._weights, self._columns = weights, columns
        self.seen, self.positions = seen, 0

    def shows_card(self, position: Spider) -> bool:
        return not shown([position]) <= self.seen

    def value(self, position: Spider, line: Line) -> float:
        """After a line to a new card or the win, but before that card is seen."""
        view = before_the_card(as_seen(position, self.seen), line)
        return 1.0 if view.won else chance(self._weights, view, self._columns, line[-1] == DRAW)

    def prospect(self, position: Spider) -> Resumable[Prospect]:
        advice = yield from plan(as_seen(position, self.seen), self._columns, _BUDGET)
        self.positions += advice.positions
        if advice.line:
            return Prospect(self.value(position, advice.line), advice.line)
        return Prospect(float(position.won), ())

    def judge(self, positions: Sequence[Spider], moves: Line) -> Resumable[Judgement]:
        """One stretch, with the position before each move and after the last."""
        best = yield from self.prospect(positions[0])
        if self.shows_card(positions[-1]):
            played = self.value(positions[0], moves)
        else:
            played = (yield from self.prospect(positions[-1])).chance
        return Judgement(max(best.chance, played), played, MARGIN, best.line)

    def blame(
        self, positions: Sequence[Spider], judgement: Judgement
    ) -> Resumable[tuple[int, Judgement]]:
        """By bisection, a move before which the better chance was still there, and not after."""
        kept, lost, least = 0, len(positions) - 1, judgement.before - SLIGHT
        while lost - kept > 1:
            middle = (kept + lost) // 2
            best = yield from self.prospect(positions[middle])
            if best.chance >= least:
                kept, judgement = middle, judgement._replace(before=best.chance, better=best.line)
            else:
                lost = middle
        return kept, judgement


def review(
    appraiser: Appraiser, positions: Sequence[Spider], moves: Sequence[Move], glimpses: Glimpses
) -> Generator[Review | None, None, Review]:
    chances: list[float] = []
    findings: list[JudgedMove] = []
    expected: dict[int, float] = {}  # before each new card, by the move that showed it

    def so_far() -> Review:
        luck = [
            (at, chances[at + 1] - then) for at, then in expected.items() if at + 1 < len(chances)
        ]
        luck = sorted(
            (each for each in luck if abs(each[1]) >= _LUCKY), key=lambda each: -abs(each[1])
        )
        ranked = sorted(findings, key=lambda finding: -finding.judgement.cost)
        progress = len(chances) / len(positions)
        return Review(progress, chances[:], ranked, luck[:_LUCKY_MOVES], appraiser.positions, [])

    first = 0
    while True:
        appraiser.seen |= shown([positions[first]]) | glimpses.get(first, frozenset())
        if first == len(moves):
            break
        last = first + 1
        while (
            last < len(moves) and last not in glimpses and not appraiser.shows_card(positions[last])
        ):
            last += 1
        stretch = positions[first : last + 1]
        judgement = yield from appraiser.judge(stretch, tuple(moves[first:last]))
        kept = last - first - 1
        if judgement.mistake:
            kept, blamed = yield from appraiser.blame(stretch, judgement)
            if blamed.mistake:
                findings.append(JudgedMove(first + kept, moves[first + kept], blamed))
        chances += [judgement.before] * (kept + 1) + [judgement.after] * (last - first - kept - 1)
        if appraiser.shows_card(positions[last]):
            expected[last - 1] = judgement.after
        first = last
        yield so_far()
    chances.append((yield from appraiser.prospect(positions[-1])).chance)
    return so_far()

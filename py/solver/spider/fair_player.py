"""Spider's `FairPlayer`."""

from collections import Counter
from collections.abc import Generator, Sequence

from engine.cards import Card
from engine.position import Move
from engine.spider.position import Spider
from engine.spider.seen import as_seen, shown
from solver.fair.contract import Advice, Glimpses, Judgement, Review
from solver.spider.columns import Columns
from solver.spider.costs import FAIR
from solver.spider.planning import plan
from solver.spider.review import Appraiser, review
from solver.verdict import Resumable


class FairSpider:
    BUDGET = 4000

    def __init__(self, weights: Sequence[float]) -> None:
        self.weights = weights

    def advise(
        self, positions: Sequence[Spider], also_seen: frozenset[Card], budget: int
    ) -> Generator[Advice | None, None, Advice]:
        seen = shown(positions) | also_seen
        visits = Counter(positions[-50:])
        barred = [as_seen(position, seen) for position, count in visits.items() if count > 1]
        advice = yield from plan(as_seen(positions[-1], seen), Columns(FAIR), budget, barred)
        if not advice.line:
            return advice._replace(odds=float(positions[-1].won))
        return advice._replace(odds=self._appraiser(seen).value(positions[-1], advice.line))

    def review(
        self, positions: Sequence[Spider], moves: Sequence[Move], glimpses: Glimpses
    ) -> Generator[Review | None, None, Review]:
        return review(self._appraiser(frozenset()), positions, moves, glimpses)

    def judge(
        self, positions: Sequence[Spider], also_seen: frozenset[Card], tried: Sequence[Move]
    ) -> Resumable[Judgement]:
        appraiser, stretch = self._appraiser(shown(positions) | also_seen), [positions[-1]]
        for move in tried:
            stretch.append(stretch[-1].after(move))
            if appraiser.shows_card(stretch[-1]):
                break
            yield
        return (yield from appraiser.judge(stretch, tuple(tried[: len(stretch) - 1])))

    def _appraiser(self, seen: frozenset[Card]) -> Appraiser:
        return Appraiser(self.weights, Columns(FAIR), seen)

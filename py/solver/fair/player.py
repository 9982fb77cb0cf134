"""A `FairPlayer` for any game that has a `FairView`: it tries its ways on shuffled cards."""

from collections.abc import Generator, Sequence
from typing import Any

from engine.cards import Card
from engine.position import Move, Position
from solver.fair.contract import Advice, Glimpses, Judgement, Review
from solver.fair.judge import judge
from solver.fair.review import review
from solver.fair.stretch import Stretch, stretches
from solver.fair.trials import Trials, race, shortlist
from solver.fair.view import AnyView, Way
from solver.verdict import Resumable


class SamplingPlayer:
    def __init__(self, kind: type[AnyView]) -> None:
        self.kind = kind
        self.BUDGET = kind.TUNING.budget

    def view(
        self, positions: Sequence[Position], also_seen: frozenset[Card] = frozenset()
    ) -> AnyView:
        kind = self.kind
        return kind(kind.as_seen(positions[-1], kind.shown(positions) | also_seen))

    def advise(
        self, positions: Sequence[Position], also_seen: frozenset[Card], budget: int
    ) -> Generator[Advice | None, None, Advice]:
        advice = yield from advise(self.view(positions, also_seen), budget)
        return advice._replace(hopeless=not advice.line and advice.positions < budget)

    def review(
        self, positions: Sequence[Position], moves: Sequence[Move], glimpses: Glimpses
    ) -> Generator[Review | None, None, Review]:
        return (yield from review((yield from stretches(self.kind, positions, moves, glimpses))))

    def judge(
        self, positions: Sequence[Position], also_seen: frozenset[Card], tried: Sequence[Move]
    ) -> Resumable[Judgement]:
        seen = self.kind.shown(positions) | also_seen
        stretch = Stretch(self.kind, len(positions) - 1, positions[-1], seen)
        for move in tried:
            stretch.add(move)
            if stretch.shows_card:
                break
            yield
        return (yield from judge(stretch))


def advise(view: AnyView, budget: int) -> Generator[Advice | None, None, Advice]:
    """Hands over one early answer wherever there is sampling to do.

    Every line shows a new card or wins, so following them never circles.
    """
    if view.position.won:
        return Advice((), 1.0, 0)
    if not view.unseen:
        answer = yield from view.search(view.position, budget)
        return Advice(answer.line, float(answer.verdict == "winnable"), answer.positions)
    ways, used = yield from view.ways(budget)
    if not ways:
        return Advice((), 0.0, used)
    if ways[0].wins:
        return Advice(view.line(ways[0]), 1.0, used)

    entries = yield from shortlist(view, ways, budget)
    trials, way, settled = Trials(view), entries[0][1], len(entries) == 1
    yield from trials.play([way.spot], view.TUNING.early_samples, (budget - used) // 4)
    yield _advice(trials, way, used)._replace(settled=settled)

    left = budget - used - trials.positions
    if settled:
        yield from trials.play([way.spot], view.TUNING.odds_samples, left)
    else:
        way = yield from race(trials, entries, left)
    return _advice(trials, way, used)


def _advice(trials: Trials, way: Way[Any], used: int) -> Advice:
    view, outcomes = trials.view, tuple(trials.outcomes(way.spot))
    return Advice(view.line(way), view.odds(outcomes), used + trials.positions, outcomes)

"""The fair player. It is handed a position with the unseen cards blanked, so it cannot peek."""

from collections.abc import Generator

from engine.klondike.position import Klondike
from solver.fair.contract import Advice
from solver.fair.odds import odds
from solver.fair.trials import Trials, race, shortlist
from solver.fair.view import FairView
from solver.fair.ways import Way, find_ways, write_way
from solver.klondike.search import search

DEFAULT_BUDGET = 10_000  # positions
_GLANCE = 10  # samples for the early answer
_ODDS_SAMPLES = 150  # where there is no choice to make


def advise(seen: Klondike, budget: int) -> Generator[Advice | None, None, Advice]:
    """Hands over one early answer wherever there is sampling to do.

    Every line shows a new card or wins, so following them never circles.
    """
    if seen.won:
        return Advice((), 1.0, 0)
    view = FairView(seen)
    if not view.unseen:
        answer = yield from search(view.position, budget)
        return Advice(answer.line, float(answer.verdict == "winnable"), answer.positions)
    ways, used = yield from find_ways(view, budget)
    if not ways:
        return Advice((), 0.0, used)

    entries = yield from shortlist(view, ways, budget)
    trials, way, settled = Trials(view), entries[0][1], len(entries) == 1
    yield from trials.play([way.spot], _GLANCE, (budget - used) // 4)
    yield _advice(trials, way, used)._replace(settled=settled)

    left = budget - used - trials.positions
    if settled:
        yield from trials.play([way.spot], _ODDS_SAMPLES, left)
    else:
        way = yield from race(trials, entries, left)
    return _advice(trials, way, used)


def _advice(trials: Trials, way: Way, used: int) -> Advice:
    view, outcomes = trials.view, tuple(trials.outcomes(way.spot))
    return Advice(write_way(view, way), odds(view, outcomes), used + trials.positions, outcomes)

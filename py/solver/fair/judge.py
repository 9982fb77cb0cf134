"""What some moves cost: the best option before them against the best one after."""

from math import sqrt
from operator import attrgetter, ne
from typing import TypeAlias

from engine.position import Position
from solver.fair.contract import SERIOUS, Judgement
from solver.fair.stretch import Option, Stretch
from solver.fair.trials import Trials
from solver.fair.view import AnyView, Effort
from solver.verdict import Resumable

Best: TypeAlias = tuple[int, Option]  # an offset in a stretch, and the best option there

_STANDARD_ERRORS = 2.5
_FIRST_SAMPLES = 80
_NO_LIMIT = 10**9
_SOLVER_SAMPLES, _SOLVER_BUDGET = 40, 300


def judge(stretch: Stretch) -> Resumable[Judgement]:
    """All the moves of a stretch, taken together."""
    end, effort = len(stretch.moves), stretch.view.TUNING.close_look
    before = yield from stretch.best(0, effort.choosing)
    after = yield from stretch.best(end, effort.choosing, before)
    return (yield from compare(stretch, (0, before), (end, after), effort))


def chance(stretch: Stretch, option: Option, effort: Effort) -> Resumable[float]:
    """On the samples that chose the option, which makes it a first estimate only."""
    if option.spot is None:
        return _certain(option)
    yield from stretch.trials.play([option.spot], effort.samples, _NO_LIMIT)
    return stretch.view.odds(stretch.trials.outcomes(option.spot)[: effort.samples])


def compare(stretch: Stretch, early: Best, late: Best, effort: Effort) -> Resumable[Judgement]:
    """On samples that had no part in choosing either. Any doubt goes to the player."""
    trials = Trials(stretch.view, series=2)
    judgement = yield from _compare(stretch, trials, early, late, effort)
    if judgement.mistake and effort.defending and late[1].spot:
        defence = yield from stretch.best(late[0], effort.defending, early[1])
        if defence.spot != late[1].spot:
            second = yield from _compare(stretch, trials, early, (late[0], defence), effort)
            judgement = min(judgement, second, key=attrgetter("cost"))
    stretch.searched += trials.positions
    position, moves = stretch.positions[early[0]], stretch.moves[early[0] : late[0]]
    if len(moves) == 1 and stretch.view.is_harmless(
        position, moves[0], judgement.better, stretch.known
    ):
        return judgement._replace(after=judgement.before, margin=0.0)
    return judgement


def _compare(
    stretch: Stretch, trials: Trials, early: Best, late: Best, effort: Effort
) -> Resumable[Judgement]:
    (start, before), (end, after) = early, late
    undecided = any(option.spot is None and option.won is None for option in (before, after))
    few = _needs_solver(stretch.view)
    for samples in (_SOLVER_SAMPLES,) if few else (_FIRST_SAMPLES, effort.checking):
        samples = min(samples, effort.checking)
        ahead = yield from _outcomes(stretch, trials, start, before, samples)
        behind = yield from _outcomes(stretch, trials, end, after, samples)
        high, low = (
            stretch.view.odds(outcomes) if option.spot else _certain(option)
            for option, outcomes in ((before, ahead), (after, behind))
        )
        gap, differing = sum(ahead) - sum(behind), sum(map(ne, ahead, behind))
        error = sqrt(differing - gap * gap / samples + bool(stretch.view.unseen))
        if gap <= 0 or low > high or undecided:
            judgement = Judgement(low, low, 0.0, before.line)
        else:
            margin = (high - low) * _STANDARD_ERRORS * error / gap
            judgement = Judgement(high, low, min(margin, 1.0), before.line)
        if gap + 1.5 * error < SERIOUS * samples or judgement.cost > 2 * judgement.margin:
            break  # more samples would hardly change the verdict
    return judgement


def _needs_solver(view: AnyView) -> bool:
    """Whether it checks the samples that were lost.

    With few cards unseen, a playout's blind spots are the same on every sample, and would pass for
    a clear difference.
    """
    return view.unseen.bit_count() <= view.TUNING.few_unseen


def _certain(option: Option) -> float:
    return 0.5 if option.won is None else float(option.won)


def _outcomes(
    stretch: Stretch, trials: Trials, offset: int, option: Option, samples: int
) -> Resumable[list[bool]]:
    if option.spot is None:
        return [bool(option.won)] * samples
    yield from trials.play([option.spot], samples, _NO_LIMIT)
    outcomes = trials.outcomes(option.spot)[:samples]
    if _needs_solver(stretch.view):
        solved: dict[Position, bool] = {}
        for index in range(samples):
            if not outcomes[index]:
                position = stretch.dealt(offset, option.line, trials.samples[index])
                if position not in solved:
                    answer = yield from stretch.view.decide(position, _SOLVER_BUDGET)
                    stretch.searched += answer.positions
                    solved[position] = answer.verdict == "winnable"
                outcomes[index] = solved[position]
                yield
    return outcomes

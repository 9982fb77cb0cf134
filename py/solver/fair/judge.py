"""What some moves cost: the best option before them against the best one after."""

from math import sqrt
from operator import attrgetter, ne
from typing import NamedTuple, TypeAlias

from engine.klondike.causes import is_free_flip
from engine.klondike.position import Klondike
from solver.fair.contract import SERIOUS, Judgement
from solver.fair.odds import odds
from solver.fair.stretch import Option, Stretch
from solver.fair.trials import Trials
from solver.klondike.best_first import find_win
from solver.klondike.search import Task
from solver.klondike.table import MaskTable
from solver.klondike.weights import QUICK
from solver.verdict import Resumable

Best: TypeAlias = tuple[int, Option]  # an offset in a stretch, and the best option there

_STANDARD_ERRORS = 2.5
_FIRST_SAMPLES = 80
_NO_LIMIT = 10**9
# With so few cards unseen, a playout's blind spots are the same on every sample and would pass for
# a clear difference. Seeing them is then of little help, so the solver checks the samples lost.
_FEW_UNSEEN, _SOLVER_SAMPLES, _SOLVER_BUDGET = 5, 40, 300


class Effort(NamedTuple):
    choosing: int  # positions to find a best option
    samples: int  # to put a figure on it
    checking: int  # fresh samples at most, to compare two
    defending: int  # positions to look again for a good sequel to what seems a mistake


QUICK_LOOK = Effort(choosing=800, samples=16, checking=60, defending=0)
CLOSE_LOOK = Effort(choosing=6000, samples=120, checking=400, defending=18_000)


def judge(stretch: Stretch) -> Resumable[Judgement]:
    """All the moves of a stretch, taken together."""
    end = len(stretch.moves)
    before = yield from stretch.best(0, CLOSE_LOOK.choosing)
    after = yield from stretch.best(end, CLOSE_LOOK.choosing, before)
    return (yield from compare(stretch, (0, before), (end, after), CLOSE_LOOK))


def chance(stretch: Stretch, option: Option, effort: Effort) -> Resumable[float]:
    """On the samples that chose the option, which makes it a first estimate only."""
    if option.spot is None:
        return _certain(option)
    yield from stretch.trials.play([option.spot], effort.samples, _NO_LIMIT)
    return odds(stretch.view, stretch.trials.outcomes(option.spot)[: effort.samples])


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
    # Playouts miss long lines. One that can still be played, with a card more known, is not lost.
    position, moves = stretch.positions[early[0]], stretch.moves[early[0] : late[0]]
    if len(moves) == 1 and is_free_flip(position, moves[0], judgement.better, stretch.known):
        return judgement._replace(after=judgement.before, margin=0.0)
    return judgement


def _compare(
    stretch: Stretch, trials: Trials, early: Best, late: Best, effort: Effort
) -> Resumable[Judgement]:
    (start, before), (end, after) = early, late
    undecided = any(option.spot is None and option.won is None for option in (before, after))
    few = stretch.view.unseen.bit_count() <= _FEW_UNSEEN
    for samples in (_SOLVER_SAMPLES,) if few else (_FIRST_SAMPLES, effort.checking):
        samples = min(samples, effort.checking)
        ahead = yield from _outcomes(stretch, trials, start, before, samples)
        behind = yield from _outcomes(stretch, trials, end, after, samples)
        high, low = (
            odds(stretch.view, outcomes) if option.spot else _certain(option)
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


def _certain(option: Option) -> float:
    return 0.5 if option.won is None else float(option.won)


def _outcomes(
    stretch: Stretch, trials: Trials, offset: int, option: Option, samples: int
) -> Resumable[list[bool]]:
    if option.spot is None:
        return [bool(option.won)] * samples
    yield from trials.play([option.spot], samples, _NO_LIMIT)
    outcomes = trials.outcomes(option.spot)[:samples]
    if stretch.view.unseen.bit_count() <= _FEW_UNSEEN:
        solved: dict[Klondike, bool] = {}
        for index in range(samples):
            if not outcomes[index]:
                position = stretch.dealt(offset, option.line, trials.samples[index])
                if position not in solved:
                    win = Task(find_win(MaskTable(position), QUICK[position.draw]))
                    stretch.searched += yield from win.run(_SOLVER_BUDGET)
                    solved[position] = win.done and win.result is not None
                outcomes[index] = solved[position]
                yield
    return outcomes

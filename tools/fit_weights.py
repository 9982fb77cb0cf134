"""Fits the Klondike search's weights: `PYTHONPATH=py python -m tools.fit_weights k3 quick`.

Starts from the weights in use and prints new ones, with the loss of both on unseen deals.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import trange

from engine.deals import numbered_deal
from engine.klondike.position import Klondike
from solver.klondike.best_first import find_win
from solver.klondike.line import write_line
from solver.klondike.search import QUICK_POSITIONS, Task, search
from solver.klondike.shorten import tidy
from solver.klondike.table import MaskTable
from solver.klondike.weights import QUICK, THOROUGH, Weights
from solver.verdict import completed

FIRST_DEAL = 10_001  # clear of the deals that the benchmark reports
LABEL_POSITIONS = 30_000
TRIALS, PARENTS = 16, 6
SPREAD = Weights(1.0, 0.06, 0.6, 0.6, 0.07, 0.4, 0.15, 0.3, 0.12, 0.4, 0.5, 0.4)
COSTS = ("turn", "build", "same_piles", "same_stock")  # a negative cost would reward wandering
FAILURE, FAILED_LINE = 0.7, 200


class Goal(NamedTuple):
    """A deal's loss is log(positions + `cheap`) + `per_move` * the length of its line."""

    budget: int
    cheap: int
    per_move: float


GOALS = {"quick": Goal(QUICK_POSITIONS, 50, 0.04), "thorough": Goal(15_000, 2000, 0.0)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_weights", description=__doc__)
    parser.add_argument("variant", choices=("k1", "k3"))
    parser.add_argument("phase", choices=GOALS)
    parser.add_argument("--rounds", type=_positive, default=30, help="default: %(default)s")
    parser.add_argument("--deals", type=_positive, default=200, help="a round (%(default)s)")
    options = parser.parse_args()

    goal = GOALS[options.phase]
    deals = winnable_deals(options.variant, only_hard=options.phase == "thorough")
    unseen = list(islice(deals, options.deals))
    old = weights = (QUICK if options.phase == "quick" else THOROUGH)[unseen[0].draw]
    chance = Random(1)
    for done in trange(options.rounds, unit="round"):
        batch = list(islice(deals, options.deals))
        weights = improved(weights, batch, goal, 1 - 0.6 * done / options.rounds, chance)
    for name, shown in (("old", old), ("new", weights)):
        print(f"{name}: loss {mean_loss(shown, unseen, goal):.3f}, Weights{tuple(shown)}")


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def winnable_deals(variant: str, only_hard: bool) -> Iterator[Klondike]:
    for number in count(FIRST_DEAL):
        start = numbered_deal(variant, number).start()
        assert isinstance(start, Klondike)
        answer = completed(search(start, LABEL_POSITIONS))
        if answer.verdict == "winnable" and (answer.positions > QUICK_POSITIONS or not only_hard):
            yield start


def improved(
    weights: Weights, deals: list[Klondike], goal: Goal, reach: float, chance: Random
) -> Weights:
    """One round of an evolution strategy: mirrored random trials, and a mean of the best."""
    trials = []
    for _ in range(TRIALS // 2):
        change = [chance.gauss(0, reach * spread) for spread in SPREAD]
        for sign in (1, -1):
            trial = Weights(*(old + sign * by for old, by in zip(weights, change, strict=True)))
            trials.append(trial._replace(**{name: max(0, getattr(trial, name)) for name in COSTS}))
    best = sorted(trials, key=lambda trial: mean_loss(trial, deals, goal))[:PARENTS]
    shares = range(PARENTS, 0, -1)
    return Weights(*(round(fmean(values, shares), 2) for values in zip(*best, strict=True)))


def mean_loss(weights: Weights, deals: list[Klondike], goal: Goal) -> float:
    return fmean(_loss(weights, start, goal) for start in deals)


def _loss(weights: Weights, start: Klondike, goal: Goal) -> float:
    table = MaskTable(start)
    win = Task(find_win(table, weights))
    effort = log(completed(win.run(goal.budget)) + goal.cheap)
    if not win.done or win.result is None:
        return effort + FAILURE + goal.per_move * FAILED_LINE
    return effort + goal.per_move * len(completed(write_line(start, tidy(table, win.result))))


if __name__ == "__main__":
    main()

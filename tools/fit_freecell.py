"""Fits the FreeCell rating: `PYTHONPATH=py python -m tools.fit_freecell` rewrites weights.py.

Of two tables that took the same number of steps, the one on the winning line should rate better.
Each round wins new deals with the weights so far, and fits all such pairs by logistic regression.
The first round starts from a guess, so the result does not depend on the weights in use.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import tanh
from operator import mul, sub
from pathlib import Path
from random import Random

from tqdm import tqdm

import solver.freecell.weights
from engine.deals import numbered_deal
from engine.freecell.position import FreeCell
from solver.freecell.rating import FreeCellRating, FreeCellWeights
from solver.freecell.search import Explored, explore
from solver.freecell.table import WON, Table, after, settled, table_of
from solver.verdict import completed

FIRST_DEAL = 100_001  # clear of the deals that the benchmark reports
ROUNDS, DEALS = 4, 120
BUDGET = 800
MOVE_COST = 450  # above the solver's own, to learn from shorter wins
RIVALS = 2  # drawn at each step from all tables met, besides one that was expanded in vain
RIDGE = 3.0
NEWTON_STEPS = 8
SCALE = 100  # a rating this much better has e times the odds
GUESS = FreeCellWeights(*[0] * len(FreeCellWeights._fields))._replace(
    blocking_heads=500, other_heads=200, held=300, spaces=-300, cards_on_the_next=80
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_freecell", description=__doc__)
    parser.parse_args()
    rows = "".join(
        f"    {name}={weight},\n" for name, weight in fitted(ROUNDS, DEALS)._asdict().items()
    )
    Path(solver.freecell.weights.__file__).write_text(
        '"""Written by tools/fit_freecell.py."""\n\n'
        f"from solver.freecell.rating import FreeCellWeights\n\n"
        f"WEIGHTS = FreeCellWeights(\n{rows})\n",
        encoding="ascii",
        newline="\n",
    )


def fitted(rounds: int, deals: int) -> FreeCellWeights:
    weights, chance = GUESS, Random(1)
    pairs: list[list[int]] = []
    for first in range(FIRST_DEAL, FIRST_DEAL + rounds * deals, deals):
        for number in tqdm(range(first, first + deals), unit="deal", disable=None):
            position = numbered_deal("fc", number).start()
            assert isinstance(position, FreeCell)
            start = settled(table_of(position))
            found = completed(explore(start, BUDGET, weights, MOVE_COST))
            if WON in found.met:
                pairs += _differences(start, found, chance)
        weights = FreeCellWeights(*(round(SCALE * weight) for weight in logistic_regression(pairs)))
    return weights


def _differences(start: Table, found: Explored, chance: Random) -> Iterator[list[int]]:
    """The counts of a table off the winning line, less those of its equal in steps on it."""
    counts = FreeCellRating(GUESS).counts
    line = list(accumulate(found.steps_to_win(), after, initial=start))
    parents = {parent for _, parent, _ in found.met.values()}
    rivals = defaultdict(list)
    for table, (moves, _, _) in found.met.items():
        if table not in line:
            rivals[moves].append(table)
    for moves, table in {found.met[table][0]: table for table in line}.items():
        in_vain = [rival for rival in rivals[moves] if rival in parents]
        own = counts(table)
        for pool, size in (rivals[moves], RIVALS), (in_vain, 1):
            for rival in chance.sample(pool, min(size, len(pool))):
                yield list(map(sub, counts(rival), own))


def logistic_regression(rows: Sequence[Sequence[int]]) -> list[float]:
    """The weights that make each row's weighted sum most likely to be positive."""
    columns = list(zip(*rows, strict=True))
    weights = [0.0] * len(columns)
    for _ in range(NEWTON_STEPS):
        misses = [(1 - tanh(_dot(weights, row) / 2)) / 2 for row in rows]
        variances = [miss * (1 - miss) for miss in misses]
        equations = []
        for index, column in enumerate(columns):
            scaled = list(map(mul, variances, column))
            curvature = [_dot(scaled, other) for other in columns]
            curvature[index] += RIDGE
            equations.append([*curvature, _dot(misses, column) - RIDGE * weights[index]])
        weights = [old + change for old, change in zip(weights, _solved(equations), strict=True)]
    return weights


def _dot(these: Sequence[float], those: Sequence[float]) -> float:
    return float(sum(map(mul, these, those)))


def _solved(equations: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so no pivot is zero."""
    for index in range(len(equations)):
        pivot = [value / equations[index][index] for value in equations[index]]
        equations = [
            [value - row[index] * by for value, by in zip(row, pivot, strict=True)]
            for row in equations
        ]
        equations[index] = pivot
    return [row[-1] for row in equations]


if __name__ == "__main__":
    main()

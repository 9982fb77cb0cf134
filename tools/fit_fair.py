"""Fits the fair player's weights, and prints them as they stand in the source.

PYTHONPATH=py python -m tools.fit_fair promise    # for solver/fair/promise.py, and then
PYTHONPATH=py python -m tools.fit_fair odds       # for solver/fair/odds.py
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from math import exp, fsum
from operator import mul, sub
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.klondike.position import Klondike
from solver.fair.odds import Evidence, evidence
from solver.fair.promise import Signs, signs
from solver.fair.trials import Trials
from solver.fair.view import FairView
from solver.fair.ways import Way, find_ways, write_way
from solver.verdict import completed
from tools.bench.fair_games import FairPlayer, Line, dealt, wins

FIRST_DEAL = 1_000_000  # far from those that are measured
GAMES = {"promise": {1: 200, 3: 800}, "odds": {1: 800, 3: 1500}}  # by the cards drawn
BUDGET = 3000
WAYS, SAMPLES = 10, 8
RIDGE = 1.0  # keeps a weight at 0 if its sign never varies


class Row(NamedTuple):
    terms: Sequence[float]
    target: float
    weight: float = 1.0


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("weights", choices=GAMES)
    parser.add_argument("--games", type=int, help="of each mode, for a rough and quicker fit")
    arguments = parser.parse_args(argv)
    for draw, games in GAMES[arguments.weights].items():
        numbers = range(FIRST_DEAL, FIRST_DEAL + (arguments.games or games))
        if arguments.weights == "promise":
            kind, weights = Signs.__name__, least_squares(list(_promise_rows(draw, numbers)))
        else:
            kind, weights = Evidence.__name__, logistic(list(_odds_rows(draw, numbers)))
        print(f"{draw}: {kind}({', '.join(f'{weight:.2f}' for weight in weights)}),", flush=True)


def _promise_rows(draw: int, numbers: range) -> Iterator[Row]:
    """Each way's signs and points won, less the means of its decision."""
    for number in numbers:
        rows: list[Row] = []
        wins(_start(draw, number), partial(_explore, rows))
        yield from rows


def _explore(rows: list[Row], seen: Klondike) -> Line:
    """A player that needs no weights, so that the fit does not depend on the one before."""
    view = FairView(seen)
    ways = completed(find_ways(view, BUDGET))[0] if view.unseen else []
    if len(ways) < 2:
        return write_way(view, ways[0]) if ways else ()

    def rule(way: Way) -> int:
        return len(way.spot.row) + view.depth.get(way.spot.turning, 0)

    ways = sorted(ways, key=rule, reverse=True)[:WAYS]
    trials = Trials(view)
    completed(trials.play([way.spot for way in ways], SAMPLES, 10 * BUDGET))
    points = {way: 100 * fmean(trials.outcomes(way.spot)) for way in ways}
    table = [(*signs(view, way.spot), points[way]) for way in ways]
    means = list(map(fmean, zip(*table, strict=True)))
    for values in table:
        *terms, target = map(sub, values, means)
        rows.append(Row(terms, target))
    return write_way(view, max(ways, key=lambda way: points[way] + 10 * rule(way)))


def _odds_rows(draw: int, numbers: range) -> Iterator[Row]:
    for number in numbers:
        player = FairPlayer(BUDGET, turn=number)
        won = wins(_start(draw, number), player)
        for seen, early, last, weight in player.forecasts:
            for advice in early, last:
                yield Row(evidence(FairView(seen), advice.outcomes), won, weight)


def _start(draw: int, number: int) -> Klondike:
    """One game in five starts with aimless moves, as people's do: mid-pass, with stock unseen."""
    position, chance = dealt(f"k{draw}-{number}"), Random(number)
    for _ in range(0 if number % 5 else 8):
        position = position.play(chance.choice(position.legal_moves()))[0]
    return position


def least_squares(rows: list[Row]) -> list[float]:
    """Solves the normal equations by Gauss-Jordan elimination."""
    columns = list(zip(*((*row.terms, row.target) for row in rows), strict=True))
    weights = [row.weight for row in rows]
    weighted = [list(map(mul, column, weights)) for column in columns[:-1]]
    matrix = [[_dot(left, right) for right in columns] for left in weighted]
    for index, equation in enumerate(matrix):
        equation[index] += RIDGE
    for index in range(len(matrix)):
        pivot = [value / matrix[index][index] for value in matrix[index]]
        matrix = [[a - old[index] * b for a, b in zip(old, pivot, strict=True)] for old in matrix]
        matrix[index] = pivot
    return [equation[-1] for equation in matrix]


def logistic(rows: list[Row]) -> list[float]:
    """Iteratively reweighted least squares."""
    weights = [0.0] * len(rows[0].terms)
    for _ in range(12):
        linear = []
        for terms, won, weight in rows:
            score = _dot(weights, terms)
            chance = 1 / (1 + exp(-score))
            spread = max(chance * (1 - chance), 1e-6)
            linear.append(Row(terms, score + (won - chance) / spread, weight * spread))
        weights = least_squares(linear)
    return weights


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    return fsum(map(mul, left, right))


if __name__ == "__main__":
    main()

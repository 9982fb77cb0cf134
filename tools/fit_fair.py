"""Fits the fair player's weights, and prints them as they stand in the source.

PYTHONPATH=py python -m tools.fit_fair promise    # for a game's `Signs`, and then
PYTHONPATH=py python -m tools.fit_fair odds       # for its `Evidence`
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import exp, fsum
from operator import mul, sub
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from engine.position import Position
from solver.fair.trials import Trials
from solver.klondike.fair import odds, promise
from solver.tripeaks.fair import estimates
from solver.verdict import completed
from tools.bench.fair_games import Line, RecordingPlayer, positions_of, sampling_player, wins

FIRST_DEAL = 1_000_000  # far from those that are measured
BUDGET = 3000
WAYS = 10
RIDGE = 1.0  # keeps a weight at 0 if its sign never varies


class Row(NamedTuple):
    terms: Sequence[float]
    target: float
    weight: float = 1.0


class Model(NamedTuple):
    """What is fitted for one variant. The functions take its view."""

    signs: Callable[[Any, Any], Sequence[float]]
    evidence: Callable[[Any, Sequence[bool]], Sequence[float]]
    rule: Callable[[Any, Any], int]  # of thumb, by which a spot is good
    samples: int  # of each way
    promise_games: int
    odds_games: int


def _klondike_rule(view: Any, spot: Any) -> int:
    return len(spot.row) + int(view.depth.get(spot.turning, 0))


def _tripeaks_rule(_view: Any, spot: Any) -> int:
    return int(spot.stock - spot.left.bit_count())


MODELS = {
    "k1": Model(promise.signs, odds.evidence, _klondike_rule, 8, 200, 800),
    "k3": Model(promise.signs, odds.evidence, _klondike_rule, 8, 800, 1500),
    "tp": Model(estimates.signs, estimates.evidence, _tripeaks_rule, 24, 600, 800),
}


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("weights", choices=("promise", "odds"))
    parser.add_argument("--variants", nargs="+", choices=MODELS, default=list(MODELS))
    parser.add_argument("--games", type=int, help="of each variant, for a rough and quicker fit")
    arguments = parser.parse_args(argv)
    for variant in arguments.variants:
        model = MODELS[variant]
        if arguments.weights == "promise":
            rows = _promise_rows(variant, arguments.games or model.promise_games)
            kind, weights = "Signs", least_squares(list(rows))
        else:
            rows = _odds_rows(variant, arguments.games or model.odds_games)
            kind, weights = "Evidence", logistic(list(rows))
        print(f"{variant}: {kind}({', '.join(f'{weight:.2f}' for weight in weights)})", flush=True)


def _promise_rows(variant: str, games: int) -> Iterator[Row]:
    """Each way's signs and points won, less the means of its decision."""
    for number in range(FIRST_DEAL, FIRST_DEAL + games):
        rows: list[Row] = []
        wins(_start(variant, number), partial(_explore, variant, rows))
        yield from rows


def _explore(variant: str, rows: list[Row], game: Sequence[Position]) -> Line:
    """A player that needs no weights, so that the fit does not depend on the one before."""
    model, view = MODELS[variant], sampling_player(variant).view(game)
    ways = completed(view.ways(BUDGET))[0] if view.unseen and not view.position.won else []
    if len(ways) < 2:
        return view.line(ways[0]) if ways else ()

    rule = {way: model.rule(view, way.spot) for way in ways}
    ways = sorted(ways, key=rule.__getitem__, reverse=True)[:WAYS]
    trials = Trials(view)
    completed(trials.play([way.spot for way in ways], model.samples, 10 * BUDGET))
    points = {way: 100 * fmean(trials.outcomes(way.spot)) for way in ways}
    table = [(*model.signs(view, way.spot), points[way]) for way in ways]
    means = list(map(fmean, zip(*table, strict=True)))
    for values in table:
        *terms, target = map(sub, values, means)
        rows.append(Row(terms, target))
    return view.line(max(ways, key=lambda way: points[way] + 10 * rule[way]))


def _odds_rows(variant: str, games: int) -> Iterator[Row]:
    for number in range(FIRST_DEAL, FIRST_DEAL + games):
        player = RecordingPlayer(variant, BUDGET, turn=number)
        won = wins(_start(variant, number), player)
        for game, early, last, weight in player.forecasts:
            view = sampling_player(variant).view(game)
            for advice in early, last:
                yield Row(MODELS[variant].evidence(view, advice.outcomes), won, weight)


def _start(variant: str, number: int) -> list[Position]:
    """One game in five starts with aimless moves, as people's do: mid-pass, with stock unseen."""
    (position,), chance = positions_of(f"{variant}-{number}"), Random(number)
    for _ in range(0 if number % 5 else 8):
        position = position.after(chance.choice(position.legal_moves()))
    return [position]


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

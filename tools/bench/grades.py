"""Checks the grades: a second, differently built player plays fresh deals of each grade."""

import argparse
from collections.abc import Iterator
from math import sqrt
from statistics import mean, median, stdev

from tqdm import tqdm

from engine.catalogue import VARIANTS
from engine.deals import Deal
from engine.tables.proven import GRADES, proven_numbers
from solver.catalogue import Player, methods_of
from solver.dealing import find_deal
from solver.grades import TRIES, wins
from solver.verdict import completed
from tools.bench.second_players import second_player
from tools.bench.solver_figures import Figures, milliseconds, print_table, share
from tools.bench.solver_runtimes import PYODIDE, run

FIRST_NUMBER = 2_000_000  # no player was tuned on these, and no table holds them
CHECKING_TRIES = 3
TIMED_DEALS = 20


def main(argv: list[str]) -> int:
    """The status is 1 unless the second player's wins fall from each grade to the next."""
    parser = argparse.ArgumentParser(prog="python build.py bench grades", description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, help="default: all that have grades")
    parser.add_argument(
        "--per-grade",
        type=int,
        default=100,
        metavar="N",
        help="deals of each grade (default: %(default)s)",
    )
    parser.add_argument("--no-pyodide", action="store_true", help="do not time the worker")
    arguments = parser.parse_args(argv)
    if arguments.per_grade < 2:
        parser.error("--per-grade must be 2 or more")
    graded = [code for code, variant in VARIANTS.items() if variant.graded]
    variants = [arguments.variant] if arguments.variant else graded
    falling = [_check(code, arguments.per_grade, not arguments.no_pyodide) for code in variants]
    return 0 if all(falling) else 1


def _check(variant: str, per_grade: int, timed: bool) -> bool:
    columns, means = {}, []
    proven = proven_numbers(variant, "any")
    for grade in GRADES:
        first, second = [], []
        deals = _fresh_deals(variant, grade, per_grade)
        for deal in tqdm(deals, f"{variant} {grade}", per_grade, leave=False, disable=None):
            first.append(_win_rate(methods_of(variant).player, deal))
            second.append(_win_rate(second_player(variant), deal))
        means.append(mean(second))
        graded = set(proven_numbers(variant, grade))
        columns[grade] = {
            "share of the shipped proven deals": share(number in graded for number in proven),
            "first player wins, in new tries": _with_margin(first),
            "second player wins": _with_margin(second),
        } | (_finding_times(variant, grade) if timed else {})
    print_table(f"{VARIANTS[variant].name}: {per_grade} fresh deals of each grade", columns)
    return means == sorted(set(means), reverse=True)


def _fresh_deals(variant: str, grade: str, count: int) -> Iterator[Deal]:
    number = FIRST_NUMBER
    for _ in range(count):
        deal, _line = completed(find_deal(variant, grade, number))
        number = int(deal.id.partition("-")[2]) + 1
        yield deal


def _win_rate(player: Player, deal: Deal) -> float:
    seeds = range(TRIES, TRIES + CHECKING_TRIES)  # not those that gave the grade
    return sum(completed(wins(player, deal, seed)) for seed in seeds) / len(seeds)


def _with_margin(rates: list[float]) -> str:
    """The mean over deals, with its 95% confidence interval."""
    return f"{mean(rates):.0%} ± {196 * stdev(rates) / sqrt(len(rates)):.0f}"


def _finding_times(variant: str, grade: str) -> Figures:
    requests = [
        {"job": "deal", "variant": variant, "grade": grade, "first": FIRST_NUMBER + 1000 * index}
        for index in range(TIMED_DEALS)
    ]
    seconds = [timing.seconds for timing in run(PYODIDE, requests, f"{variant} {grade}")]
    return {
        "finding one under Pyodide, median": milliseconds(median(seconds)),
        f"  longest of {TIMED_DEALS}": milliseconds(max(seconds)),
    }

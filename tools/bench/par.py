"""Measures how often a simulated player's wins are within par, or fits par on other deals."""

import argparse
from pathlib import Path
from statistics import linear_regression, median
from typing import NamedTuple

from engine.catalogue import FAIR_VARIANTS, VARIANTS
from engine.deals import read_deal
from solver.catalogue import methods_of
from solver.solve import solve
from solver.verdict import completed
from tools.bench.fair import interval
from tools.bench.games import games
from tools.bench.records import Record, recorded
from tools.bench.solver_figures import print_table
from tools.fit_fair import FIRST_DEAL
from ui.play.par import par_for

# Enough for about 150 wins, or more.
DEALS = {"k3": 400, "k1": 220, "py": 2000, "v3": 3000, "v1": 5000}
DEALS |= {"fc": 400, "s1": 100, "s2": 120, "s4": 300, "tp": 200}


class WonGame(NamedTuple):
    solver_moves: int
    moves: int


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python build.py bench par", description=__doc__)
    parser.add_argument("--fit", action="store_true", help="print the table for ui/play/par.py")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--deals", type=int, help="of each variant, for a rough and quicker run")
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="keep each result here, and go on from those"
    )
    arguments = parser.parse_args(argv)

    columns = {}
    for variant in arguments.variants:
        first = FIRST_DEAL if arguments.fit else 1
        numbers = range(first, first + (arguments.deals or DEALS[variant]))
        wins = _wins(variant, numbers, arguments.record)
        if len({win.solver_moves for win in wins}) < 2:
            parser.error(f"too few wins of {variant}: give more --deals")
        if arguments.fit:
            print(f'"{variant}": {fit(wins)},', flush=True)
        else:
            columns[variant] = _figures(variant, wins)
    if columns:
        print_table("Wins against par", columns)
    return 0


def fit(wins: list[WonGame]) -> tuple[float, float]:
    """The slope by least squares, and then the base that leaves half of the wins within par."""
    slope = round(linear_regression(*zip(*wins, strict=True)).slope, 2)
    return round(median(win.moves - slope * win.solver_moves for win in wins), 1), slope


def _wins(variant: str, numbers: range, record: Path | None) -> list[WonGame]:
    """The sensible player stands in where there is no fair one."""
    player = "fair" if variant in FAIR_VARIANTS else "sensible"
    played = games(player, (f"{variant}-{number}" for number in numbers), record)
    won = {game["deal"]: len(game["moves"]) for game in played if game["won"]}
    solved = recorded([{"solve": deal} for deal in won], _solve, record)
    return [WonGame(deal["moves"], won[deal["solve"]]) for deal in solved if deal["moves"]]


def _solve(task: Record) -> Record:
    deal = read_deal(task["solve"])
    budget = methods_of(deal.variant).table_budget
    return {"moves": len(completed(solve(deal.variant, deal.start(), budget)).line)}


def _figures(variant: str, wins: list[WonGame]) -> dict[str, str]:
    pars = [par_for(variant, win.solver_moves) for win in wins]
    return {
        "wins": f"{len(wins):,}",
        "within par": interval(win.moves <= own for win, own in zip(wins, pars, strict=True)),
        "within the solver's win": interval(win.moves <= win.solver_moves for win in wins),
        "median par": f"{median(pars):.0f}",
        "median of the solver's wins": f"{median(win.solver_moves for win in wins):.0f}",
    }

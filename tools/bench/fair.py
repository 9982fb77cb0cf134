"""Measures the fair player: games won beside other players, its odds, and its speed."""

import argparse
import csv
from collections.abc import Iterable
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median

from engine.catalogue import FAIR_VARIANTS
from engine.errors import InputError
from engine.position import DRAW
from solver.catalogue import methods_of
from solver.service import LARGEST_BUDGET
from tools.bench.fair_games import (
    SAMPLED_VARIANTS,
    RecordingPlayer,
    fair_lines,
    fair_player,
    lines,
    positions_of,
    variant_of,
    verdict,
)
from tools.bench.games import PLAYERS
from tools.bench.records import Record, recorded
from tools.bench.solver_cases import numbered_cases, read_cases
from tools.bench.solver_figures import Figures, milliseconds, percentile, print_table
from tools.bench.solver_probe import Request
from tools.bench.solver_runtimes import CPYTHON, PYODIDE, run

DEFAULT_DEALS = "k3", "1-200"
TIMED_GAMES = 5
PROOF = 60  # positions to prove a game lost, so that it need not be played on


def main(argv: list[str]) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    budget = arguments.positions
    if not 1 <= budget <= LARGEST_BUDGET:
        parser.error(f"--positions must be from 1 to {LARGEST_BUDGET}")
    try:
        others = _case_file(arguments.file) if arguments.file else {}
        span = arguments.deals or (None if others else DEFAULT_DEALS)
        deals = [case.position for case in numbered_cases(*span)] if span else list(others)
        if any(deal[:2] not in FAIR_VARIANTS or " " in deal for deal in deals):
            raise InputError(f"The fair player is measured on deals of {', '.join(FAIR_VARIANTS)}.")
    except InputError as error:
        parser.error(str(error))

    tasks = [{"deal": deal, "budget": budget, "odds": arguments.odds} for deal in deals]
    games = recorded(tasks, _play, arguments.record)
    if games:
        _print_wins(games, others)
    if games and arguments.odds:
        _print_odds(games)
    if deals and not arguments.no_pyodide:
        _print_speed(deals[:TIMED_GAMES])
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python build.py bench fair", description=__doc__)
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="CASE_FILE",
        help="tab-separated columns: position, and 1 or 0 for each other player that won or lost",
    )
    parser.add_argument(
        "--deals",
        nargs=2,
        metavar=("VARIANT", "FIRST-LAST"),
        help=f"default: those of the case file, or {' '.join(DEFAULT_DEALS)}",
    )
    parser.add_argument(
        "--positions",
        type=int,
        default=3000,
        metavar="N",
        help="the budget for each decision (default: %(default)s)",
    )
    parser.add_argument(
        "--odds",
        action="store_true",
        help="check the odds too; slower, as games that are proved lost must then be played on",
    )
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="keep each result here, and go on from those"
    )
    parser.add_argument("--no-pyodide", action="store_true", help="leave out the timings")
    return parser


def _case_file(path: Path) -> dict[str, dict[str, str]]:
    """For each deal, what the other columns say."""
    read_cases(path)  # names whatever is wrong with the file
    text = path.read_text(encoding="utf-8-sig").splitlines()
    rows = csv.DictReader(text, delimiter="\t", quoting=csv.QUOTE_NONE)
    return {row.pop("position").strip(): row for row in rows}


def _play(task: Record) -> Record:
    deal = task["deal"]
    variant, chance = variant_of(deal), Random(deal)
    (position,) = positions_of(deal)
    sensible = any(after.won for after in methods_of(variant).player(position, chance))
    player = RecordingPlayer(
        variant, task["budget"], chance.randrange(1000) if task["odds"] else None
    )
    won, quick = False, variant in SAMPLED_VARIANTS and not task["odds"]
    for line, after in lines([position], player):
        won = after.won
        if quick and line != (DRAW,) and verdict(variant, after, PROOF) == "unwinnable":
            break
    return {
        "won": won,
        "sensible": sensible,
        "first": positions_of(deal, list(PLAYERS["first move"](deal)))[-1].won,
        "positions": player.positions,
        "forecasts": [(f.early.odds, f.last.odds, f.weight) for f in player.forecasts],
    }


def interval(facts: Iterable[float]) -> str:
    """A share, or a mean difference of shares, with its 95% confidence interval."""
    values = list(facts)
    mean = fmean(values)
    variance = fmean((value - mean) ** 2 for value in values)
    return f"{mean:.1%} ± {196 * sqrt(variance / len(values)):.1f}"


def _print_wins(games: list[Record], others: dict[str, dict[str, str]]) -> None:
    results: dict[str, list[tuple[bool, bool]]] = {}
    for game in games:
        results.setdefault("sensible player", []).append((game["won"], game["sensible"]))
        results.setdefault("first move on offer", []).append((game["won"], game["first"]))
        for name, value in others.get(game["deal"], {}).items():
            if value in ("0", "1"):
                results.setdefault(name, []).append((game["won"], value == "1"))
    won = {"fair player": interval(game["won"] for game in games)}
    lead: Figures = {}
    for name, pairs in results.items():
        won[name] = interval(theirs for _, theirs in pairs)
        lead[name] = interval(ours - theirs for ours, theirs in pairs)
    most = max(count for game in games for count in game["positions"])
    title = f"{len(games):,} deals, {games[0]['budget']:,} positions a decision (most: {most:,})"
    print_table(title, {"won": won, "our lead": lead})


def _print_odds(games: list[Record]) -> None:
    for answer, name in enumerate(("Early", "Last")):
        columns: dict[str, Figures] = {"games": {}, "said": {}, "won": {}}
        for fifth in range(5):
            members = [
                (game, forecast[answer], forecast[2])
                for game in games
                for forecast in game["forecasts"]
                if min(int(5 * forecast[answer]), 4) == fifth
            ]
            if members:
                label = f"{20 * fifth}% to {20 * fifth + 20}%"
                sources, odds, weights = zip(*members, strict=True)
                columns["games"][label] = f"{len({game['deal'] for game in sources}):,}"
                columns["said"][label] = f"{fmean(odds, weights):.1%}"
                columns["won"][label] = f"{fmean([game['won'] for game in sources], weights):.1%}"
        print_table(f"{name} answers, by their odds", columns)


def _print_speed(deals: list[str]) -> None:
    requests: list[Request] = []
    budget = fair_player(variant_of(deals[0])).BUDGET
    for deal in deals:
        text = deal
        for line in fair_lines(deal, 1000):
            requests.append({"job": "fair", "position": text, "positions": budget})
            text = " ".join([text, *line])
    columns = {}
    for runtime in CPYTHON, PYODIDE:
        timings = run(runtime, requests, "fair player")
        full = [t.seconds for t in timings if t.reply["positions"] > 0.9 * budget]
        times = {
            "first answer": [timing.first_reply for timing in timings],
            "last answer": [timing.seconds for timing in timings],
            "using the whole budget": full or [0.0],
            "longest step": [timing.longest_step for timing in timings],
        }
        columns[runtime] = {
            f"{label}, median (95th)": f"{milliseconds(median(seconds))} "
            f"({percentile(seconds, 95) * 1000:.0f})"
            for label, seconds in times.items()
        }
    print_table(f"{len(requests)} decisions at {budget:,} positions", columns)

"""Measures the solver on CPython and under Pyodide, beside a plain search."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from engine.catalogue import VARIANTS
from engine.errors import InputError
from solver.service import LARGEST_BUDGET
from tools.bench import solver_fc_solve
from tools.bench import solver_figures as figures
from tools.bench.solver_cases import Case, numbered_cases, read_cases
from tools.bench.solver_probe import Request, Timing
from tools.bench.solver_runtimes import CPYTHON, PYODIDE, run

DEFAULT_DEALS = "1-200"
BASELINE_CASES = 20
HEAP_SOLVES = 200


def main(argv: list[str]) -> int:
    """The status is 1 if a verdict is wrong."""
    parser = _parser()
    arguments = parser.parse_args(argv)
    if not 1 <= arguments.positions <= LARGEST_BUDGET:
        parser.error(f"--positions must be from 1 to {LARGEST_BUDGET}")
    if arguments.heap_solves < 1:
        parser.error("--heap-solves must be 1 or more")
    try:
        suites = _suites(arguments.files, arguments.deals)
    except InputError as error:
        parser.error(str(error))
    runtimes = [CPYTHON] if arguments.no_pyodide else [CPYTHON, PYODIDE]
    wrong = [
        case
        for title, cases in suites.items()
        for case in _measure(title, cases, arguments.positions, runtimes, arguments.heap_solves)
    ]
    for case in dict.fromkeys(wrong):
        print(f"Wrong verdict: this is {case.verdict}: {case.position}", file=sys.stderr)
    return 1 if wrong else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python build.py bench solver", description=__doc__)
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="CASE_FILE",
        help="tab-separated columns: position, and optionally verdict, shortest_win, "
        "reference_positions and reference_moves",
    )
    parser.add_argument(
        "--deals",
        nargs="+",
        action="extend",
        default=[],
        metavar="VARIANT FIRST-LAST",
        help=f"as in: k3 1-1000 py 1-500 (default: {DEFAULT_DEALS} of each game)",
    )
    parser.add_argument(
        "--positions",
        type=int,
        default=100_000,
        metavar="N",
        help="the budget for each case (default: %(default)s)",
    )
    parser.add_argument(
        "--heap-solves",
        type=int,
        default=HEAP_SOLVES,
        metavar="N",
        help="measure the heap after the N costliest cases (default: %(default)s)",
    )
    parser.add_argument("--no-pyodide", action="store_true", help="measure on CPython only")
    return parser


def _suites(files: list[Path], deals: list[str]) -> dict[str, list[Case]]:
    if len(deals) % 2:
        raise InputError("--deals takes a variant and a range, as in: --deals k3 1-1000")
    spans = list(zip(deals[::2], deals[1::2], strict=True))
    if not files and not spans:
        spans = [(variant, DEFAULT_DEALS) for variant in VARIANTS]
    suites = {str(path): read_cases(path) for path in files}
    return suites | {f"{variant} {span}": numbered_cases(variant, span) for variant, span in spans}


def _measure(
    title: str, cases: list[Case], budget: int, runtimes: list[str], heap_solves: int
) -> list[Case]:
    """Prints the figures, and returns the cases that got a wrong verdict."""
    columns = {}
    wrong = []
    for runtime in runtimes:
        timings = run(runtime, _requests("solve", cases, budget), "solver")
        baseline = run(runtime, _requests("baseline", cases[:BASELINE_CASES], budget), "baseline")
        wrong += figures.wrong_verdicts(cases, timings)
        columns[runtime] = (
            figures.verdict_figures(cases, timings, budget)
            | figures.line_figures(cases, timings)
            | figures.time_figures(timings)
            | figures.baseline_figures(baseline, timings)
            | (_heap_figures(cases, timings, heap_solves) if runtime == PYODIDE else {})
        )
    if solver_fc_solve.can_run(cases):
        columns[solver_fc_solve.PROGRAM] = solver_fc_solve.figures(cases, budget)
    figures.print_table(f"{title}: {len(cases):,} cases, {budget:,} positions each", columns)
    return wrong


def _heap_figures(cases: list[Case], timings: list[Timing], solves: int) -> figures.Figures:
    """The costliest cases one after another, each at its game's budget for the table."""
    by_cost = sorted(zip(cases, timings, strict=True), key=lambda pair: pair[1].reply["positions"])
    costliest = [{"job": "solve", "position": case.position} for case, _ in by_cost[-solves:]]
    heaps = run(PYODIDE, costliest[::-1], "heap")
    label = f"heap after the {len(heaps)} costliest"
    return {label: f"{heaps[-1].heap / 1e6:.0f} MB"}


def _requests(job: str, cases: Iterable[Case], budget: int) -> list[Request]:
    return [{"job": job, "position": case.position, "positions": budget} for case in cases]

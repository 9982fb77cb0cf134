"""Runs Shlomi Fish's Freecell Solver on FreeCell cases, to stand beside ours."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from statistics import median

from engine.cards import SUITS
from engine.freecell.position import FreeCell
from engine.history import read_position
from tools.bench.solver_cases import Case
from tools.bench.solver_figures import MOVES_LABEL, Figures, milliseconds, verdict_figures
from tools.bench.solver_probe import Timing

PROGRAM = "fc-solve"


def can_run(cases: Sequence[Case]) -> bool:
    return bool(shutil.which(PROGRAM)) and all(
        isinstance(read_position(case.position), FreeCell) for case in cases
    )


def figures(cases: Sequence[Case], budget: int) -> Figures:
    """With its quick preset. Its time includes starting the program."""
    before = os.times()
    timings = [Timing(_reply(case, budget), 0) for case in cases]
    seconds = sum(os.times()[2:4]) - sum(before[2:4])
    lengths = [timing.reply["moves"] for timing in timings if timing.reply["moves"]]
    return (
        verdict_figures(cases, timings, budget)
        | ({MOVES_LABEL: f"{median(lengths):g}"} if lengths else {})
        | {"time, mean": milliseconds(seconds / len(cases))}
    )


def _reply(case: Case, budget: int) -> dict[str, object]:
    position = read_position(case.position)
    assert isinstance(position, FreeCell)
    command = [PROGRAM, "--load-config", "lg", "--display-moves", "--max-iters", str(budget)]
    report = subprocess.run(
        command, input=_board(position), capture_output=True, text=True, check=False
    ).stdout
    checked = re.search(r"states checked is (\d+)", report)
    if not checked:
        raise SystemExit(f"{PROGRAM} gave no answer for {case.position}: {report}")
    positions = int(checked[1])
    # It words a spent budget and a finished search alike.
    failure = "unknown" if positions >= budget else "unwinnable"
    verdict = "winnable" if "is solveable" in report else failure
    return {"verdict": verdict, "positions": positions, "moves": report.count("\nMove ")}


def _board(position: FreeCell) -> str:
    tops = (f"{suit}-{cards[-1][0]}" for suit in SUITS if (cards := position.foundation(suit)))
    rows = [
        ["Foundations:", *tops],
        ["Freecells:", *(card or "-" for card in position.cells)],
        *([":", *column] for column in position.columns),
    ]
    return "".join(" ".join(row) + "\n" for row in rows)

"""The rows of the page's benchmark, and the sums behind them."""

from collections.abc import Sequence
from statistics import median, quantiles
from typing import NamedTuple

from tools.site.released import BASELINE

NO_BASELINE = f"skipped: git lacks {BASELINE}"
HEADING = (
    "| Figure | Measured | Baseline | Compared (range over rounds) | Target |\n" + "|---" * 5 + "|"
)


class Figure(NamedTuple):
    name: str
    measured: str
    target: str = ""
    baseline: str = ""
    compared: str = ""

    @property
    def row(self) -> str:
        cells = self.name, self.measured, self.baseline, self.compared, self.target
        return f"| {' | '.join(cells)} |"


def milliseconds(time: float) -> str:
    return f"{time:,.0f} ms" if time >= 100 else f"{time:.1f} ms"


def p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> str:
    """Each round is compared within itself, so a busy spell of the machine cancels out."""
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    return f"{median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"

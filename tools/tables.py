"""Makes the shipped deal tables: `python build.py tables`."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from tqdm import tqdm

from engine.catalogue import VARIANTS
from engine.deals import numbered_deal
from engine.tables import daily, proven
from engine.tables.rows import parse_rows
from solver.catalogue import methods_of
from solver.dealing import proof_of
from solver.grades import grade_of
from solver.solve import solve
from solver.verdict import completed

FOLDER = Path(proven.__file__).parent
LAST_DAY = date(2035, 12, 31)
PER_GRADE = 200
# Where few deals are winnable, a day tries all its choices on each of these budgets in turn. The
# first is quick and finds the plainer deals, and the last leaves no day without one.
DAILY_BUDGETS = dict.fromkeys(("v3", "v1"), (100, 500, 10_000))


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python build.py tables", description=__doc__)
    parser.add_argument("--only", choices=("proven", "daily"), help="leave the other table alone")
    parser.add_argument(
        "--variant", choices=VARIANTS, action="append", help="leave the other games' rows alone"
    )
    parser.add_argument(
        "--per-grade",
        type=int,
        default=PER_GRADE,
        metavar="N",
        help="prove at least N deals of each grade (default: %(default)s)",
    )
    parser.add_argument(
        "--until",
        type=date.fromisoformat,
        default=LAST_DAY,
        metavar="YYYY-MM-DD",
        help="extend the daily table to this day (default: %(default)s)",
    )
    arguments = parser.parse_args(argv)
    if arguments.per_grade < 1:
        parser.error("--per-grade must be 1 or more")
    variants = arguments.variant or VARIANTS
    if arguments.only != "daily":
        make_proven(FOLDER / "proven.txt", variants, arguments.per_grade)
    if arguments.only != "proven":
        extend_daily(FOLDER / "daily.txt", variants, arguments.until)
    return 0


def make_proven(path: Path, variants: Iterable[str], per_grade: int) -> None:
    """Made afresh, since grades follow the simulated players."""
    rows = {variant: "".join(_marks(variant, per_grade)) for variant in variants}
    _write(path, _read(path) | rows)


def extend_daily(path: Path, variants: Iterable[str], until: date) -> None:
    """Adds the days that are missing. Players have seen the others, so those never change."""
    rows = _read(path)
    for variant in variants:
        row = rows.get(variant, "")
        missing = range(len(row), (until - daily.FIRST_DAY).days + 1)
        for index in tqdm(missing, f"{variant} daily", unit="day", disable=None):
            row += _choice(variant, daily.FIRST_DAY + timedelta(index))
        rows[variant] = row
        _write(path, rows)


def _marks(variant: str, per_grade: int) -> Iterator[str]:
    graded = VARIANTS[variant].graded
    missing = Counter(
        proven.GRADES * per_grade if graded else ["any"] * len(proven.GRADES) * per_grade
    )
    with tqdm(desc=f"{variant} proven", total=missing.total(), unit="deal", disable=None) as bar:
        for number in count(proven.FIRST_NUMBER):
            deal = numbered_deal(variant, number)
            if not completed(proof_of(deal)):
                yield "-"
                continue
            grade = completed(grade_of(deal))
            yield grade[0]
            counts_as = grade if graded else "any"
            bar.update(counts_as in missing)
            missing -= Counter([counts_as])
            if not missing:
                return


def _choice(variant: str, day: date) -> str:
    for budget in DAILY_BUDGETS.get(variant, [methods_of(variant).proof_budget]):
        for choice in daily.CHOICES:
            start = daily.candidate(variant, day, choice).start()
            if completed(solve(variant, start, budget)).verdict == "winnable":
                return choice
    raise SystemExit(f"The solver proved none of the {variant} deals for {day} winnable.")


def _read(path: Path) -> dict[str, str]:
    return parse_rows(path.read_text(encoding="ascii")) if path.exists() else {}


def _write(path: Path, rows: dict[str, str]) -> None:
    text = "".join(f"{variant} {row}\n" for variant, row in rows.items())
    # An interrupted write must not cost the days that are already fixed.
    draft = path.with_suffix(".draft")
    draft.write_text(text, encoding="ascii", newline="\n")
    draft.replace(path)

"""What the solver is measured on: a case file, or a range of deal numbers."""

import csv
import re
from pathlib import Path
from typing import NamedTuple

from engine.deals import numbered_deal
from engine.errors import InputError, quoted
from engine.history import read_position


class Case(NamedTuple):
    position: str
    verdict: str = ""  # the known answer, if there is one
    shortest_win: int = 0  # in moves, if known
    reference_positions: int = 0  # what another solver expanded, if known
    reference_moves: int = 0  # in that solver's win


def numbered_cases(variant: str, span: str) -> list[Case]:
    match = re.fullmatch(r"(\d{1,12})-(\d{1,12})", span)
    if not match or int(match[1]) > int(match[2]):
        raise InputError(f"{quoted(span)} is not a range of deal numbers, such as 1-1000.")
    numbers = range(int(match[1]), int(match[2]) + 1)
    return [Case(numbered_deal(variant, number).id) for number in numbers]


def read_cases(path: Path) -> list[Case]:
    """Tab-separated, with a header that names the fields of `Case`. Other columns are ignored."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text.") from None
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
    if "position" not in (rows.fieldnames or ()):
        raise InputError(f"The first line of {path} must name a “position” column.")
    try:
        cases = [_case(row) for row in rows]
    except InputError as error:
        raise InputError(f"{path}, line {rows.line_num}: {error}") from None
    if not cases:
        raise InputError(f"{path} has no cases.")
    return cases


def _case(row: dict[str, str]) -> Case:
    read_position(row["position"])
    verdict = row.get("verdict", "")
    if verdict not in ("winnable", "unwinnable", "unknown", ""):
        raise InputError(f"{quoted(verdict)} is neither winnable nor unwinnable.")
    counts = (_count(row, column) for column in Case._fields[2:])
    return Case(row["position"], "" if verdict == "unknown" else verdict, *counts)


def _count(row: dict[str, str], column: str) -> int:
    text = row.get(column) or "0"
    if not text.isdecimal():
        raise InputError(f"{quoted(text)} under “{column}” is not a whole number.")
    return int(text)

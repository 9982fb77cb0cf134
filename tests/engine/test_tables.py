import hashlib
import subprocess
import sys
import zipfile
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

import engine
from engine.catalogue import VARIANTS
from engine.deals import numbered_deal
from engine.tables.daily import FIRST_DAY, daily_deal, last_day
from engine.tables.proven import GRADES, proven_numbers
from engine.tables.rows import parse_rows, read_rows
from solver.grades import grade_of
from solver.solve import solve
from solver.verdict import completed
from tools import tables

ONE_DAY = timedelta(1)

# Players have these days in their calendars. Add a pin for new days; never change one.
PINNED_DAYS = 3652
PINS = {
    "k3": ("0a55da5dd5e1f995", "k3-2026010100", "k3-2035123100"),
    "k1": ("749c151eae6016b4", "k1-2026010100", "k1-2035123100"),
    "py": ("dc3f1b900596285d", "py-2026010100", "py-2035123100"),
    "v3": ("3af4c2cd9fe8a26e", "v3-2026010105", "v3-2035123104"),
    "v1": ("845f666b405b3bf6", "v1-2026010108", "v1-2035123104"),
    "fc": ("14bb64f60d21b701", "fc-2026010100", "fc-2035123100"),
    "s1": ("75f3d905bf9e58c9", "s1-2026010100", "s1-2035123100"),
    "s2": ("bc41770792be34a3", "s2-2026010100", "s2-2035123100"),
    "s4": ("3459726326d9a507", "s4-2026010102", "s4-2035123100"),
    "tp": ("05983c2bcae04b56", "tp-2026010100", "tp-2035123100"),
}


def is_winnable(deal):
    return completed(solve(deal.variant, deal.start(), 200_000)).verdict == "winnable"


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_day_ever_changes(variant):
    digest, first, last = PINS[variant]
    row = read_rows("daily.txt")[variant]
    assert hashlib.sha256(row[:PINNED_DAYS].encode()).hexdigest()[:16] == digest
    assert daily_deal(variant, date(2026, 1, 1)).id == first
    assert daily_deal(variant, date(2035, 12, 31)).id == last


@pytest.mark.parametrize("variant", VARIANTS)
def test_there_is_no_daily_deal_outside_the_table(variant):
    assert last_day(variant) == tables.LAST_DAY
    for day in date.min, FIRST_DAY - ONE_DAY, last_day(variant) + ONE_DAY, date.max:
        assert daily_deal(variant, day) is None


@pytest.mark.parametrize("variant", VARIANTS)
def test_daily_deals_are_winnable(variant, thorough):
    for index in Random(1).sample(range(PINNED_DAYS), 20 if thorough else 3):
        assert is_winnable(daily_deal(variant, FIRST_DAY + timedelta(index)))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_grades_share_out_enough_proven_deals(variant):
    graded = [proven_numbers(variant, grade) for grade in GRADES]
    rarest, total = min(map(len, graded)), sum(map(len, graded))
    assert total >= 600
    # Grades are offered just where a deal of each is quickly found.
    tried = len(read_rows("proven.txt")[variant])
    assert VARIANTS[variant].graded == (rarest >= 200) == (rarest > tried / 50)
    assert sorted(n for numbers in graded for n in numbers) == proven_numbers(variant, "any")


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("variant", VARIANTS)
def test_proven_deals_are_winnable_and_have_their_grade(variant, grade, thorough):
    """If a player has changed, run `python build.py tables`."""
    for number in Random(1).sample(proven_numbers(variant, grade), 4 if thorough else 1):
        deal = numbered_deal(variant, number)
        assert is_winnable(deal)
        assert completed(grade_of(deal)) == grade


def test_the_tables_are_read_from_a_zip(tmp_path):
    folder = Path(engine.__file__).parent
    with zipfile.ZipFile(tmp_path / "app.zip", "w") as archive:
        for path in [*folder.rglob("*.py"), *folder.rglob("*.txt")]:
            archive.write(path, path.relative_to(folder.parent))
    script = (
        "import sys; sys.path.insert(0, 'app.zip'); from engine.tables import proven;"
        "print(proven.proven_numbers('py', 'hard'))"
    )
    printed = subprocess.check_output([sys.executable, "-I", "-c", script], cwd=tmp_path, text=True)
    assert printed.strip() == str(proven_numbers("py", "hard"))


def test_the_tool_adds_days_and_never_changes_or_drops_one(tmp_path):
    path = tmp_path / "daily.txt"
    path.write_text("k3 zzzzz\nk1 zz\n")
    tables.extend_daily(path, VARIANTS, FIRST_DAY + 2 * ONE_DAY)
    rows = parse_rows(path.read_text())
    assert (rows["k3"], rows["k1"][:2], len(rows["k1"])) == ("zzzzz", "zz", 3)
    for variant in "py", "v3", "v1":
        assert rows[variant] == read_rows("daily.txt")[variant][:3]


def test_the_tool_makes_the_shipped_list_of_proven_deals(tmp_path):
    path = tmp_path / "proven.txt"
    path.write_text("k3 e-h\npy hhh\n")
    tables.make_proven(path, ["py"], per_grade=2)
    untouched, row = parse_rows(path.read_text()).values()
    assert untouched == "e-h"
    assert min(row.count(grade[0]) for grade in GRADES) == 2
    assert read_rows("proven.txt")["py"].startswith(row)


def test_without_grades_the_tool_counts_all_deals_together(tmp_path):
    path = tmp_path / "proven.txt"
    tables.make_proven(path, ["v1"], per_grade=1)
    row = parse_rows(path.read_text())["v1"]
    assert len(row.replace("-", "")) == len(GRADES)
    assert read_rows("proven.txt")["v1"].startswith(row)

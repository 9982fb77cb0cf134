import pytest

from tools import fit_fair
from tools.bench import fair, records
from tools.fit_fair import Row


def test_games_are_reported_beside_the_case_files_players(tmp_path, capsys):
    cases = tmp_path / "cases.tsv"
    cases.write_text("position\tlucky\nk3-2\t1\n")  # k3-2 cannot be won
    assert fair.main([str(cases), "--positions", "200", "--odds", "--no-pyodide"]) == 0
    rows = {line[:42].strip(): line[42:].split() for line in capsys.readouterr().out.splitlines()}
    assert rows["fair player"][0] == "0.0%"
    assert rows["lucky"][::3] == ["100.0%", "-100.0%"]


def test_other_games_are_refused(capsys):
    with pytest.raises(SystemExit):
        fair.main(["--deals", "py", "1-2"])
    assert "k3, k1, s1, s2, s4, tp" in capsys.readouterr().err


def test_an_interval_is_the_usual_one():
    assert fair.interval([True] * 41 + [False] * 59) == "41.0% ± 9.6"


def test_a_run_that_is_stopped_keeps_its_results_and_goes_on_from_them(tmp_path):
    def square(task):
        measured.append(task["n"])
        if measured == [0, 1, 2]:
            raise KeyboardInterrupt
        return {"square": task["n"] ** 2}

    measured, tasks, path = [], [{"n": n} for n in range(4)], tmp_path / "record"
    assert len(records.recorded(tasks, square, path)) == 2
    assert [row["square"] for row in records.recorded(tasks, square, path)] == [0, 1, 4, 9]
    assert measured == [0, 1, 2, 2, 3]


def test_the_fits_recover_known_weights():
    line = [Row((1, x), 3 - 2 * x, 1000) for x in range(10)]
    assert fit_fair.least_squares(line) == pytest.approx([3, -2], abs=0.01)
    # Odds of 1 to 1 where x is 0, and of 3 to 1 where it is 1.
    games = [Row((1, 0), 1, 1e4), Row((1, 0), 0, 1e4), Row((1, 1), 1, 3e4), Row((1, 1), 0, 1e4)]
    assert fit_fair.logistic(games) == pytest.approx([0, 1.0986], abs=0.01)

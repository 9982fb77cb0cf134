import shutil

import pytest

from engine.deals import read_deal
from engine.history import History
from solver.solve import solve
from solver.verdict import completed
from tools.bench import grades, solver
from tools.bench.solver_figures import takes_back
from tools.bench.solver_runtimes import CPYTHON, PYODIDE, run


def figure(report, label):
    return next(line[42:].split() for line in report.splitlines() if line[:42].strip() == label)


def test_pyodide_gives_the_answers_and_grades_that_cpython_gives():
    requests = [
        *({"job": "solve", "position": deal} for deal in ("k3-3", "k1-2", "py-5")),
        *({"job": "deal", "variant": v, "grade": "medium", "first": 3} for v in ("k3", "py")),
    ]
    native, web = (run(runtime, requests, "test") for runtime in (CPYTHON, PYODIDE))
    assert [timing.reply for timing in web] == [timing.reply for timing in native]
    assert 10e6 < web[-1].heap < 150e6


def test_a_wrong_verdict_fails_the_run(tmp_path, capsys):
    cases = tmp_path / "cases.tsv"
    cases.write_text("position\tverdict\tshortest_win\npy-5\tunwinnable\npy-10\twinnable\t1\n")
    assert solver.main([str(cases), "--no-pyodide", "--positions", "500"]) == 1
    report, errors = capsys.readouterr()
    assert figure(report, "wrong verdicts") == ["1"]
    assert float(figure(report, "line / shortest win, median")[0]) > 20
    assert errors.endswith("py-5\n")


def test_what_the_reference_could_not_decide_is_no_loss(tmp_path, capsys):
    cases = tmp_path / "cases.tsv"
    header = "position\tverdict\treference_positions\treference_moves\n"
    cases.write_text(header + "py-5\tunknown\t500\t0\npy-10\twinnable\t9\t61\n")
    assert solver.main([str(cases), "--no-pyodide", "--positions", "500"]) == 0
    report = capsys.readouterr().out
    assert figure(report, "decided by the reference solver") == ["50.0%", "(1)"]
    assert figure(report, "moves in the reference's wins, median") == ["61"]


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="Freecell Solver is not installed")
def test_freecell_solver_runs_beside_ours(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("tools.bench.solver_probe.BASELINE_SECONDS", 0)
    cases = tmp_path / "cases.tsv"
    cases.write_text("position\nfc-2001 3Sc TDd ADf 2Ha TH7 6Sb 9S7\nfc-11982\n")
    assert solver.main([str(cases), "--no-pyodide", "--positions", "1000"]) == 0
    report = capsys.readouterr().out
    assert figure(report, "winnable") == figure(report, "decided") == ["50.0%", "(1)"] * 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "Cannot read"),
        (b"\xff", "not UTF-8"),
        (b"py-5\n", "“position” column"),
        (b"position\n", "no cases"),
        (b"position\npy-5\npy-5 r\n", "line 3: Move 1 is illegal"),
        (b"position\tverdict\npy-5\tmaybe\n", "neither winnable nor"),
        (b"position\tshortest_win\npy-5\tx\n", "not a whole number"),
    ],
)
def test_a_bad_case_file_is_refused_with_its_cause(tmp_path, capsys, content, cause):
    cases = tmp_path / "cases.tsv"
    if content:
        cases.write_bytes(content)
    with pytest.raises(SystemExit):
        solver.main([str(cases)])
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("deals", "cause"),
    [("k3", "a variant and a range"), ("k3 9-1", "not a range"), ("k2 1-9", "unknown game")],
)
def test_a_bad_range_is_refused_with_its_cause(capsys, deals, cause):
    with pytest.raises(SystemExit):
        solver.main(["--deals", *deals.split()])
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("opening", "wasteful"),
    [("", False), ("d d d d d d d d r", True), ("AHf ADf 3D5 d d d d d d d 2Df 3Df d 3D5", True)],
)
def test_take_backs_are_noticed(opening, wasteful):
    history = History(read_deal("k3-3"))
    history.replay(opening.split())
    history.replay(completed(solve("k3", history.position, 10_000)).line)
    assert takes_back(history.positions, history.moves) == wasteful


def test_the_second_player_wins_less_from_grade_to_grade(capsys, thorough):
    deals = "8" if thorough else "3"
    assert grades.main(["--variant", "py", "--per-grade", deals, "--no-pyodide"]) == 0
    easy, _, hard = figure(capsys.readouterr().out, "second player wins")[::3]
    assert int(easy[:-1]) > int(hard[:-1]) + 40

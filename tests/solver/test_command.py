import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine.history import read_position

# -S leaves out installed packages: the command needs only the standard library.
COMMAND = [sys.executable, "-S", "-m", "solver"]
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"},
    "PYTHONPATH": str(Path(__file__).parents[2] / "py"),
    "PYTHONIOENCODING": "ascii",
}
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def run(*arguments, given=b""):
    done = subprocess.run([*COMMAND, *arguments], input=given, env=ENVIRONMENT, capture_output=True)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    return done.returncode, replies, done.stderr.decode()


@pytest.mark.parametrize("arguments", [["k3-3 AHf"], ["k3-3", "AHf"]])
def test_an_argument_is_answered_with_a_line_from_there(arguments):
    status, [reply], errors = run(*arguments, given=b"py-5\n")
    assert (status, errors, list(reply)) == (0, "", ["verdict", "line", "positions"])
    assert read_position(f"k3-3 AHf {reply['line']}").won


def test_only_a_win_has_a_line():
    status, (lost, undecided), _ = run("--positions", "3", given=b"k3-2\npy-5")
    assert status == 0
    assert (lost["verdict"], list(lost)) == ("unwinnable", ["verdict", "positions"])
    assert undecided == {"verdict": "unknown", "positions": 3}


def test_the_fair_player_answers_klondike_and_refuses_other_games():
    status, (refusal, reply), errors = run("--fair", "--positions", "200", given=b"py-5\nk1-3 d")
    assert (status, errors) == (1, "")
    assert refusal == {"error": "The fair player knows only k3, k1, s1, s2, s4, tp, not py."}
    assert (list(reply), reply["line"]) == (["line", "odds", "positions"], "d")
    assert 0 < reply["positions"] <= 200


def test_blank_lines_line_endings_and_byte_order_marks_change_nothing():
    untidy = b"\xef\xbb\xbfpy-5\r\n\r\n \t\n\xef\xbb\xbf  PY-5\t d \rpy-7\n\n"
    assert run(given=untidy) == run(given=b"py-5\npy-5 d\npy-7\n")
    assert run(given=b"") == (0, [], "")


def test_bad_lines_name_their_cause_and_the_rest_still_run():
    bad = {
        b"k9-1": "unknown game",
        b"py-5 d KS": "Move 2 is illegal",
        b"py-5 \x00": "Move 1 is not readable",
        b"py-5 \xff\xfe": "not UTF-8",
        b"py-" + b"9" * 5000: "Deal numbers go from",
    }
    status, replies, errors = run(given=b"\n".join([*bad, b"py-5 d"]))
    assert (status, errors) == (1, "")
    for cause, reply in zip(bad.values(), replies[:-1], strict=True):
        assert list(reply) == ["error"]
        assert cause in reply["error"]
    assert read_position(f"py-5 d {replies[-1]['line']}").won


@pytest.mark.parametrize("ending", [b"\n", b"\r", b"\r\n"])
def test_an_oversized_line_is_refused_once_and_the_rest_still_run(ending):
    longest = b"py-5".rjust(1_000_000)
    lines = [b"k3-3" + b" d d d d d d d d r" * 150_000, longest, b" " + longest, b"py-5"]
    status, replies, errors = run(given=ending.join(lines))
    assert (status, errors) == (1, "")
    assert replies[0] == {"error": "This line is longer than 1,000,000 characters."}
    assert replies[1]["verdict"] == "winnable"
    assert replies[2:] == replies[:2]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell that can close an input")
def test_closed_standard_input_gets_one_line_of_complaint():
    closed = ["sh", "-c", '"$@" <&-', "sh", *COMMAND]
    done = subprocess.run(closed, env=ENVIRONMENT, capture_output=True, text=True)
    [complaint] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert "standard input" in complaint


def test_an_empty_argument_is_a_bad_position():
    status, [reply], _ = run("")
    assert status == 1
    assert "There is no deal" in reply["error"]


@pytest.mark.parametrize("budget", ["-1", "many", "1.5", ""])
def test_a_bad_budget_is_refused(budget):
    status, replies, errors = run("--positions", budget, "py-5")
    assert (status, replies) == (2, [])
    assert "is not a whole number" in errors


def test_each_answer_comes_at_once_and_a_closed_pipe_ends_the_command_quietly():
    with subprocess.Popen(COMMAND, env=ENVIRONMENT, bufsize=0, **PIPES) as solver:
        solver.stdin.write(b"py-5\n")
        assert json.loads(solver.stdout.readline())["verdict"] == "winnable"
        solver.stdout.close()
        solver.stdin.write(b"py-5\n")
        assert (solver.wait(), solver.stderr.read()) == (141, b"")

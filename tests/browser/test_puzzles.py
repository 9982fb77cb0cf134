"""A puzzle in the built site: by link, by touch on the narrowest phone, and with no network."""

import pytest

from solver.klondike.first_move import first_moves
from solver.klondike.flip import find_flip
from solver.verdict import completed
from support.table import choose, click, make
from tools.puzzles.make import FOLDER
from ui.coach.puzzles.table import read_table


def answer_in(position):
    return completed(find_flip(position, 5000)).line


def with_a_short_answer_and_a_first_move_that_fails():
    for puzzle in read_table("k3", (FOLDER / "k3.txt").read_text(encoding="utf-8")):
        position = puzzle.history().position
        line, slip = answer_in(position), next(first_moves(position))
        if len(line) <= 4 and not answer_in(position.after(slip)):
            return puzzle, line, slip
    raise AssertionError("no such puzzle")


def test_a_linked_puzzle_is_failed_tried_again_and_solved(launch):
    puzzle, line, slip = with_a_short_answer_and_a_first_move_that_fails()
    page = launch((320, 568), touch=True)
    page.open(f"#puzzle={puzzle.id}")
    assert (page.data("mode"), page.data("puzzle"), page.text("#moves")) == ("puzzle", "open", "0")
    make(page, slip)
    page.wait_data("puzzle", "failed")
    assert page.accessibility_faults() == []
    click(page, "Try again")
    for move in line:
        assert page.data("puzzle") == "open"
        make(page, move)
    page.wait_data("puzzle", "solved")
    page.reload()
    assert page.data("puzzle") == "solved"
    click(page, "Back to my game")
    page.wait_data("mode", "game")
    assert page.data("puzzle") is None


@pytest.mark.offline
@pytest.mark.without_solver
def test_puzzles_are_no_part_of_a_start_and_open_with_no_server(page, host):
    page.open()
    page.wait_data("offline", "ready")
    loaded = page.run("return performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [name for name in loaded if "puzzles-" in name] == []
    host.stop()
    choose(page, "Learn")
    page.find("#puzzles button").click()
    page.wait_data("puzzle", "open")
    page.run("location.hash = 'puzzle=py-7'")
    page.wait("document.body.dataset.deal.startsWith('py-')")

"""Shortening takes out detours that were put in on purpose, and keeps every plan legal."""

from random import Random

import pytest

from engine.deals import numbered_deal
from solver.klondike.best_first import find_win, steps_from
from solver.klondike.line import write_line
from solver.klondike.reorder import reorder
from solver.klondike.search import Task
from solver.klondike.shorten import tidy, without_detours
from solver.klondike.table import MaskTable, Step
from solver.klondike.weights import THOROUGH
from solver.verdict import completed


@pytest.fixture(scope="module")
def wandering(some):
    """Wins found with no regard for their length."""
    found = []
    for number in range(some(80)):
        start = numbered_deal(("k1", "k3")[number % 2], number).start()
        table = MaskTable(start)
        task = Task(find_win(table, THOROUGH[start.draw]))
        completed(task.run(500))
        if task.done and task.result:
            found.append((start, table, tidy(table, task.result)))
    assert len(found) > some(40)
    return found


def length(position, plan):
    line = completed(write_line(position, plan))
    for move in line:
        position = position.after(move)
    assert position.won
    return len(line)


def test_a_card_sent_home_and_straight_back_is_left_alone(wandering, some):
    chance, tried = Random(1), 0
    for _, table, plan in wandering:
        loops, unmoved, up = [], table.unmoved, table.up
        for index, step in enumerate(plan):
            if (unmoved, up) == table.settle(unmoved, up):
                for card, home in steps_from(table, unmoved, up, 0):
                    if not home and not card & (unmoved | up):
                        loops.append((index, [Step(card, False), Step(card, True)]))
            unmoved, up = table.after(unmoved, up, *step)
        if loops:
            index, loop = chance.choice(loops)
            assert tidy(table, plan[:index] + loop + plan[index:]) == plan
            tried += 1
    assert tried > some(10)


def test_plans_without_detours_have_fewer_steps_and_still_win(wandering):
    saved = 0
    for start, table, plan in wandering:
        shorter = completed(without_detours(table, plan))
        assert len(shorter) <= len(plan)
        saved += length(start, plan) - length(start, shorter)
    assert saved > len(wandering) / 2


@pytest.mark.parametrize("width", [0, 3, 24])
def test_reordered_plans_have_the_same_steps_and_still_win(wandering, width):
    saved = 0
    for start, table, plan in wandering:
        reordered = completed(reorder(table, plan, width))
        assert sorted(reordered) == sorted(plan)
        saved += length(start, plan) - length(start, reordered)
    assert not width or saved > 10 * len(wandering)

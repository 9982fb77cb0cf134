"""The search for a flip, against one that prunes nothing."""

from collections import deque
from functools import reduce

import pytest

from engine.deals import numbered_deal
from engine.klondike.position import Klondike
from solver.klondike.first_move import first_moves
from solver.klondike.flip import find_flip
from solver.verdict import completed
from support.positions import random_game


def can_flip(start, most=1500):
    """None if there are too many positions to say."""
    queue, reached = deque([start]), {start}
    while queue and len(reached) < most:
        position = queue.popleft()
        for after in map(position.after, position.legal_moves()):
            if after.hidden != start.hidden:
                return True
            if after not in reached:
                reached.add(after)
                queue.append(after)
    return None if queue else False


def late_positions(number):
    position = numbered_deal("k3", number).start()
    moves = list(first_moves(position))
    yield from (reduce(Klondike.after, moves[:-back], position) for back in (1, 22, 30))
    yield random_game("k3", number, 80).position


def test_it_agrees_with_a_search_of_every_legal_move(thorough):
    verdicts = []
    for number in range(1, 1000 if thorough else 25):
        for position in late_positions(number):
            answer = completed(find_flip(position, 100_000))
            if answer.line:
                before = reduce(Klondike.after, answer.line[:-1], position)
                assert position.hidden == before.hidden != before.after(answer.line[-1]).hidden
                verdicts.append(True)
            elif (truth := can_flip(position)) is not None:
                assert (answer.verdict, truth) == ("unwinnable", False)
                verdicts.append(False)
    assert min(verdicts.count(True), verdicts.count(False)) > 15


@pytest.mark.parametrize("budget", [0, 1])
def test_it_keeps_to_its_budget(budget):
    stuck = next(
        p for n in range(9) for p in late_positions(n) if completed(find_flip(p, 99))[1] > 1
    )
    assert completed(find_flip(stuck, budget))[:2] == ("unknown", budget)

"""The solver as its callers see it: verdicts, the budget, and lines that are fit to follow."""

from statistics import median

import pytest

from engine.cards import ACE, RANK
from engine.deals import numbered_deal
from engine.history import read_position
from engine.klondike.position import Klondike
from engine.klondike.rules import TURN_1
from engine.position import TURNS
from solver.klondike.search import QUICK_POSITIONS, SLICE, search
from solver.verdict import Answer, completed
from support.lines import assert_fit_to_follow, positions_along

BUDGET = 100_000


def solve(position, budget=BUDGET):
    return completed(search(position, budget))


@pytest.fixture(scope="module")
def won_deals(some):
    numbers = range(some(60))
    starts = [numbered_deal(code, number).start() for code in ("k1", "k3") for number in numbers]
    answers = [(start, solve(start, 3000)) for start in starts]
    return [(start, answer.line) for start, answer in answers if answer.verdict == "winnable"]


def test_lines_from_deals_are_fit_to_follow(won_deals, some):
    assert len(won_deals) > some(90)
    for start, line in won_deals:
        assert_fit_to_follow(start, line)


def test_lines_from_small_positions_are_fit_to_follow(small, some):
    answers = [(position, solve(position)) for position in small[: some(800)]]
    assert {answer.verdict for _, answer in answers} == {"winnable", "unwinnable"}
    for position, answer in answers:
        if answer.verdict == "winnable":
            assert_fit_to_follow(position, answer.line)


def test_a_card_is_not_sent_home_and_back_just_to_turn_up_another_sooner():
    hidden = (("JC", "9D", "KC", "TD", "QC"), ("KD", "QS"), (), (), (), (), ())
    columns = (("QH",), ("JD",), (), (), (), ("KH",), ())
    start = Klondike(TURN_1, ("JS",), ("KS", "QD", "JH"), (10, 8, 10, 10), hidden, columns)
    line = solve(start).line
    assert_fit_to_follow(start, line)
    assert line.count("QSf") == 1


def test_turn_3_lines_are_short(won_deals):
    assert median(len(line) for start, line in won_deals if start.draw == 3) <= 120


def test_turn_1_lines_never_turn_past_an_ace(won_deals):
    for start, line in won_deals:
        for position, move in zip(positions_along(start, line), line, strict=False):
            if start.draw == 1 and move in TURNS and position.waste:
                assert RANK[position.waste[-1]] != ACE


def test_positions_on_a_winning_line_are_never_called_lost(won_deals):
    for start, line in won_deals[::3]:
        for position in positions_along(start, line)[5::11]:
            assert solve(position, 1500).verdict != "unwinnable"


@pytest.mark.parametrize(
    ("deal", "verdict"),
    [
        ("k3-1", "unwinnable"),  # only by the order of the stock
        ("k3-2", "unwinnable"),
        ("k3-3", "winnable"),
        ("k3-18", "winnable"),
        ("k3-657", "unwinnable"),
        ("k1-1", "winnable"),
        ("k1-972", "unwinnable"),
    ],
)
def test_known_deals(deal, verdict):
    assert solve(read_position(deal)).verdict == verdict


def test_a_won_game_and_a_pending_finish_take_no_search(won_deals):
    positions = [position for game in won_deals[:10] for position in positions_along(*game)]
    over = [position for position in positions if position.won or position.finish()]
    assert {position.won for position in over} == {True, False}
    for position in over:
        assert solve(position, 0) == Answer("winnable", 0, tuple(position.finish()))


@pytest.mark.parametrize("budget", [0, 1, 17, QUICK_POSITIONS, QUICK_POSITIONS + 21])
def test_an_undecided_search_spends_its_budget_exactly(budget):
    assert solve(read_position("k3-1"), budget) == Answer("unknown", budget)


def test_a_win_needs_no_budget_for_shortening():
    start = read_position("k3-3")
    needed = solve(start).positions
    answers = [solve(start, budget) for budget in range(0, needed, 7)]
    assert all(answer.positions == 7 * count for count, answer in enumerate(answers))
    assert answers[-1].verdict == "winnable"
    assert_fit_to_follow(start, answers[-1].line)


def test_the_search_pauses_often():
    assert sum(1 for _ in search(read_position("k3-1"), 1600)) >= 1600 // SLICE - 2


def test_the_same_position_gets_the_same_answer():
    first = solve(read_position("k3-5 d"))
    solve(read_position("k1-5"))
    assert solve(read_position("k3-5 d")) == first

"""The Vegas solver, and each of its pruning rules against a search of the engine's own moves."""

from dataclasses import replace
from random import Random
from statistics import median

import pytest

from engine.cards import ACE, RANK
from engine.klondike.position import Klondike, to_foundation
from engine.klondike.rules import VEGAS_1, VEGAS_3
from engine.position import TURNS
from engine.shuffle import shuffled_deck
from solver.klondike import search as unlimited
from solver.klondike.deadlock import deadlocked
from solver.klondike.masks import ALL, BIT, foundations
from solver.klondike.search import QUICK_POSITIONS, SLICE
from solver.klondike.table import MaskTable
from solver.vegas.last_pass import buried
from solver.vegas.search import search
from solver.verdict import Answer, completed
from support.layouts import laid_out
from support.lines import assert_fit_to_follow, positions_along

ENOUGH = 20_000  # for unpruned search to win a small position that can be won


def solve(position, budget=100_000):
    return completed(search(position, budget))


def deal(rules, number):
    return Klondike.deal(shuffled_deck(number), rules)


def with_recycles(position, recycles):
    return replace(position, rules=VEGAS_3._replace(draw=position.draw, recycles=recycles))


def is_deadlocked(position):
    table = MaskTable(position)
    return deadlocked(table, table.unmoved, table.up, table.row, table.offered)


def is_buried(position):
    table = MaskTable(position)
    return buried(table, table.unmoved, table.up, table.row, table.waste)


@pytest.fixture(scope="module")
def open_games(small):
    """Those with a stock that matters, and not plainly lost without a limit."""
    return [p for p in small if len(p.stock + p.waste) > 3 and not is_deadlocked(p)]


@pytest.fixture(scope="module")
def answers(open_games):
    chance = Random(1)
    positions = [with_recycles(p, chance.choice([0, 0, 1, 1, 2])) for p in open_games]
    return {position: solve(position) for position in positions}


def test_a_card_buried_in_the_waste_is_a_loss(open_games, assert_lost):
    last_pass = [with_recycles(position, 0) for position in open_games]
    for draw in 1, 3:
        assert_lost((p for p in last_pass if p.draw == draw and is_buried(p)), at_least=10)


def test_a_card_can_be_buried_by_turns_that_are_still_to_come():
    starts = [deal(VEGAS_1, number) for number in range(50)]
    assert sum(is_buried(start) and not is_deadlocked(start) for start in starts) > 5


def test_taking_a_safe_card_on_the_last_pass_keeps_a_win(open_games, unpruned, some):
    tried = 0
    for start in open_games[: some(300)]:
        position, table = with_recycles(start, 0), MaskTable(start)
        safe = foundations(ALL ^ (table.unmoved | table.up))[1]
        while not (position.waste and BIT[position.waste[-1]] & safe) and position.turn():
            position = position.after(position.turn())
        if position.waste and BIT[position.waste[-1]] & safe and unpruned(position) == "winnable":
            after = position.after(to_foundation(position.waste[-1]))
            assert unpruned(after, ENOUGH) == "winnable", position
            tried += 1
    assert tried > some(40)


def test_sooner_is_no_worse(answers, unpruned, some):
    tried = 0
    for position in list(answers)[: some(120)]:
        if answers[position].line and unpruned(position) == "winnable":
            sooner = with_recycles(position, position.recycles_left + 1)
            assert unpruned(sooner, ENOUGH) == solve(sooner).verdict == "winnable", position
            tried += 1
    assert tried > some(60)


def test_positions_that_the_search_exhausts_are_lost(answers, assert_lost):
    """Covers all the rules together, and nothing new on offer."""
    lost = [p for p, answer in answers.items() if not answer.line and answer.positions > 1]
    assert_lost((p for p in lost if not p.recycles_left), at_least=6)
    assert_lost((p for p in lost if p.recycles_left), at_least=6)


def test_the_limit_loses_games_and_wins_none(answers, some):
    spoiled = 0
    for position, answer in list(answers.items())[: some(900)]:
        free = completed(unlimited.search(with_recycles(position, None), 100_000))
        assert answer.verdict in (free.verdict, "unwinnable"), position
        spoiled += answer.verdict != free.verdict
    assert spoiled > some(20)


# Each is called lost if a rule for the last pass is used on an earlier one.
CLOSE_CALLS = {
    "buried only for this pass": (
        VEGAS_3._replace(recycles=1),
        "TS 9D KD 9H KS KC 9S JH TH JS TD QD/",
        "8D JC/JD, 8H QS QC/QH, /KH",
    ),
    "a safe card that keeps the others in step": (
        VEGAS_3,
        "QH 9C/QS QC JC TC 9D TH 8C TS JD KH",
        "QD 9H KD JS TD JH/KS, /9S, /KC",
    ),
}


@pytest.mark.parametrize("name", CLOSE_CALLS)
def test_close_calls_are_won(name, unpruned):
    position = laid_out(*CLOSE_CALLS[name])
    assert unpruned(position) == solve(position).verdict == "winnable"


@pytest.mark.parametrize("number", [20311, 21732, 22471])
def test_a_position_that_comes_again_sooner_is_searched_again(number):
    """These are called lost if it is dropped, and the second if only its pass is overlooked."""
    start = deal(VEGAS_3, number)
    assert_fit_to_follow(start, solve(start).line)


def test_lines_from_small_positions_are_fit_to_follow(answers):
    assert {answer.verdict for answer in answers.values()} == {"winnable", "unwinnable"}
    for position, answer in answers.items():
        if answer.verdict == "winnable":
            assert_fit_to_follow(position, answer.line)


@pytest.mark.parametrize("rules", [VEGAS_3, VEGAS_1], ids=["v3", "v1"])
def test_lines_from_deals_are_short_and_stay_winnable(rules, some):
    starts = [deal(rules, number) for number in range(some(48))]
    won = [(start, line) for start in starts if (line := solve(start, 500).line)]
    assert median(len(line) for _, line in won) <= 115
    for start, line in won:
        assert_fit_to_follow(start, line)
        positions = positions_along(start, line)
        for position in positions[5::17]:
            assert solve(position, 200).verdict != "unwinnable"
        for position, move in zip(positions, line, strict=False):
            if position.recycles_left == 0 and move in TURNS and position.waste:
                assert RANK[position.waste[-1]] != ACE


@pytest.mark.parametrize(
    ("rules", "number", "verdict"),
    [
        (VEGAS_3, 2, "unwinnable"),
        (VEGAS_3, 3, "winnable"),
        (VEGAS_3, 4, "unwinnable"),  # only by the limit
        (VEGAS_1, 2, "winnable"),
        (VEGAS_1, 4, "unwinnable"),
        (VEGAS_1, 12, "unwinnable"),
    ],
)
def test_known_deals(rules, number, verdict):
    assert solve(deal(rules, number)).verdict == verdict


@pytest.mark.parametrize("budget", [0, 17, QUICK_POSITIONS + 21])
def test_an_undecided_search_pauses_often_and_spends_its_budget_exactly(budget):
    start = deal(VEGAS_3, 1)
    assert solve(start, budget) == Answer("unknown", budget)
    assert sum(1 for _ in search(start, budget)) >= budget // SLICE - 2

"""No pruning rule throws a win away.

Wherever a rule calls a small position lost, a search of the engine's own moves must not win it.
"""

import pytest

from engine.klondike.position import to_foundation
from engine.klondike.rules import TURN_1, TURN_3
from solver.klondike import best_first, open_stock
from solver.klondike.best_first import find_win
from solver.klondike.deadlock import deadlocked
from solver.klondike.line import write_line
from solver.klondike.masks import ALL, CARD, each, foundations
from solver.klondike.open_stock import prove_loss
from solver.klondike.shorten import tidy
from solver.klondike.table import MaskTable
from solver.klondike.weights import QUICK
from solver.verdict import completed
from support.layouts import laid_out


def is_deadlocked(position):
    table = MaskTable(position)
    return deadlocked(table, table.unmoved, table.up, table.row, table.offered)


def wins(position):
    """Whether the best-first search finds a line, which the engine must then accept."""
    table = MaskTable(position)
    steps = completed(find_win(table, QUICK[position.draw]))
    if steps is None:
        return False
    for move in completed(write_line(position, tidy(table, steps))):
        position = position.after(move)
    assert position.won
    return True


@pytest.fixture(scope="module")
def open_games(small):
    """Those that take a search to decide."""
    return [position for position in small if not is_deadlocked(position)]


@pytest.fixture(scope="module")
def winnable(open_games):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(best_first, "deadlocked", lambda *_: False)
        return {position for position in open_games if wins(position)}


def test_deadlocked_positions_are_lost(small, assert_lost):
    assert_lost(filter(is_deadlocked, small[:700]), at_least=50)


def test_deadlock_inside_the_search_changes_no_verdict(open_games, winnable):
    for position in open_games:
        found = completed(find_win(MaskTable(position), QUICK[position.draw])) is not None
        assert found == (position in winnable), position


def test_sending_a_safe_card_home_keeps_a_win(open_games, unpruned, some):
    tried = 0
    for position in open_games[: some(350)]:
        table = MaskTable(position)
        for card in each(foundations(ALL ^ (table.unmoved | table.up))[1] & table.up):
            move = to_foundation(CARD[card])
            if move in position.legal_moves() and unpruned(position) == "winnable":
                assert unpruned(position.after(move), 20_000) == "winnable", position
                tried += 1
    assert tried > some(100)


def test_a_card_whose_going_home_loses_is_not_safe(unpruned):
    position = laid_out(TURN_3, "/", "KC KS QS TS/JS, /QH, /KH")
    assert (unpruned(position), unpruned(position.after("QHf"))) == ("winnable", "unwinnable")
    assert wins(position)


def test_positions_that_the_search_exhausts_are_lost(open_games, winnable, assert_lost):
    """Covers safe cards, nothing new on offer, and emptying a column only for a King."""
    lost = [position for position in open_games if position not in winnable]
    assert_lost(lost, at_least=25)
    mid_pass = [position for position in lost if len(position.waste) % position.draw]
    assert_lost(mid_pass, at_least=8)


def test_losses_with_an_open_stock_are_real(open_games, winnable, assert_lost, monkeypatch):
    """Covers the open stock, and stock cards that wait."""
    monkeypatch.setattr(open_stock, "deadlocked", lambda *_: False)
    lost = [position for position in open_games if completed(prove_loss(MaskTable(position)))]
    assert not winnable.intersection(lost)
    assert_lost(lost, at_least=15)


def test_an_open_stock_is_the_real_game_in_turn_1(open_games, winnable):
    for position in open_games:
        if position.draw == 1:
            assert completed(prove_loss(MaskTable(position))) == (position not in winnable), (
                position
            )


# Each of these is called lost if its rule prunes a little too much.
CLOSE_CALLS = {
    "a card that looks safe": (TURN_1, "QC/", "KH 9D JD QD TD KS/QS JH, /KC, /QH, /KD"),
    "a card back from home": (TURN_3, "KS/", "QC TH QH JD JH QD KH KD/QS, /KC"),
    "a column for a King from the stock": (
        TURN_3,
        "9S QH KC JD TD/",
        "/KD, 9C JS QS QD/JC, /QC, /KH, /KS, /TS, /TC",
    ),
    "the same cards with another offer": (
        TURN_3,
        "/KH KC 9S JC QH TD KD TS TH JS 9D",
        "9C KS QS 7S QD QC/JH TC 9H, JD/8S",
    ),
    "a stock card to hop to": (
        TURN_3,
        "JS KC JC JD/",
        "KS TC QS 9C KD/TD 9S 8D, TH KH JH 9D TS QC QD/QH",
    ),
    "the right twin from the stock": (
        TURN_1,
        "JS 7H TD/7C TH 9D QD 8D",
        "QH KC KH KD KS JD 9H/9C, 8H 8C QS QC JC/TC, /JH TS",
    ),
}


@pytest.mark.parametrize("name", CLOSE_CALLS)
def test_close_calls_are_won(name, unpruned):
    position = laid_out(*CLOSE_CALLS[name])
    assert unpruned(position) == "winnable"
    assert wins(position)
    assert not completed(prove_loss(MaskTable(position)))

"""Finish, and safe cards that go home by themselves."""

from functools import reduce

import pytest

from engine.klondike.chores import safe_move, simple_finish
from engine.klondike.position import Klondike
from engine.klondike.rules import VEGAS_1
from solver.solve import solve
from solver.verdict import completed
from support.fakes import Player
from support.positions import history_of, klondike, link, moves_of, own_moves


def until_finish_is_offered(deal):
    player, moves = Player.at(deal), iter(own_moves(deal))
    while not player.around.can_finish:
        player.play(next(moves))
    return player


@pytest.mark.parametrize("deal", ["k3-3", "k1-3"])
def test_finish_is_the_players_own_win_with_ordinary_scores_and_one_undo(deal):
    player = until_finish_is_offered(deal)
    before, position = player.played, player.view.table.position
    assert (any(position.hidden), bool(position.stock or position.waste)) == (False, True)
    player.do("finish").host.pass_time(20_000)
    (result,) = player.results
    assert (result.outcome, player.around.can_finish) == ("C", False)
    assert result.score == history_of(deal, player.played).position.score
    assert player.reloaded().do("undo").played == before


def test_a_simple_finish_wins_and_is_not_found_where_it_would_not():
    for deal in ("k3-3", "k3-6", "k3-9", "k1-3"):
        for position in history_of(deal, moves_of(deal)).positions:
            if moves := simple_finish(position):
                assert reduce(Klondike.after, moves, position).won
    home = "KC KD KH 9S"
    assert simple_finish(klondike("KS", stock="QS JS TS", home=home)) == ()  # the 10 never comes up
    assert simple_finish(klondike("KS", stock="TS JS QS", home=home))
    assert simple_finish(klondike("KS | QS", stock="TS JS", home=home)) == ()
    assert simple_finish(klondike("KS", waste="TS JS QS", home=home, draw=1))
    assert simple_finish(klondike("KS", waste="TS JS QS", home=home, rules=VEGAS_1)) == ()


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (klondike("2H", home="AH"), "2Hf"),
        (klondike("5H", home="4H 4C 4S 3D"), "5Hf"),
        (klondike("5H", home="4H 4C 3S 3D"), None),  # the 4 of spades may need it
        (klondike("5H", home="4H 4C 4S 2D"), None),  # or the 3 of diamonds, by way of a black 4
        (klondike(waste="AH"), None),
        (klondike(waste="AH", draw=1), "AHf"),
    ],
)
def test_which_cards_are_safe(position, move):
    assert safe_move(position) == move


@pytest.mark.parametrize("deal", ["k3-3", "k1-3"])
def test_a_safe_card_never_costs_the_win(deal):
    positions = [p for p in history_of(deal, own_moves(deal)).positions if safe_move(p)]
    assert positions
    for position in positions[::4]:
        after = position.after(safe_move(position))
        assert completed(solve(deal[:2], after, 20_000)).verdict == "winnable"


def test_safe_cards_go_home_only_if_asked_and_are_undone_with_their_cause():
    assert Player.at("k3-3", ["d"]).played == ["d"]
    player = Player().set("send_safe", True).follow(link("k3-3")).play("d")
    made = player.played
    assert (made[0], sorted(made[1:3]), player.view.moves) == ("d", ["ADf", "AHf"], len(made))
    player = player.reloaded()
    assert (player.do("undo").played, player.do("redo").played) == ([], made)
    player.do("undo").set("send_safe", False).play("d", made[1])
    assert player.do("undo").played == ["d"]

"""A line drawn as numbered arrows, and hints that last while they are followed."""

from itertools import combinations
from math import dist

import pytest

from solver.catalogue import methods_of
from support.fakes import Player
from support.positions import link, moves_of
from ui.table.arrows import badge_size
from ui.text.notice import Notice

BEFORE_TWO_TURNS = ["AHf", "ADf", "3D5"]


def arrows_for(player, line):
    notice = Notice("Like this.", line=tuple(line))
    return player.intend(lambda state: state.messages.tell(notice)).around.arrows


def guessing(deal, moves):
    player = Player.at(deal, moves).do("hint")
    player.host.pass_time(5000)
    return player


def test_any_notice_has_its_line_drawn_from_where_each_card_will_be():
    player = Player.at("k3-3", moves_of("k3-3")[:12])
    turns, seven, six = arrows_for(player, ["r", "d", "d", "7H7", "6S7"])
    assert [" ".join(arrow.short) for arrow in (seven, six)] == ["7H → 8S", "6S → 7H"]
    assert turns.words == "Turn the stock 3 times for the 7 of hearts."
    assert (turns.path, player.view.table.layout.box("stock").holds(*turns.badge)) == ((), True)
    assert (seven.path, player.view.table.layout.at(*seven.badge)) == ((), "8S")
    seven, six = arrows_for(player.play("r", "d", "d"), ["7H7", "6S7"])
    for arrow, move in ((seven, "7H7"), (six, "6S7")):
        at = player.view.table.layout.at
        assert (at(*arrow.path[0]), at(*arrow.path[-1])) == arrow.short[::2]
        assert player.play(move).around.arrows == ()


def test_a_foundation_and_an_empty_column_are_named():
    (home,) = arrows_for(Player.at("k3-3"), ["AHf"])
    (space,) = arrows_for(Player.at("k3-3", moves_of("k3-3")[:7]), ["KC1"])
    assert (home.short, space.short) == (("AH", "→", "home"), ("KC", "→", "space"))


def test_a_pair_in_pyramid_is_joined():
    moves = moves_of("py-19")
    index = next(index for index, move in enumerate(moves) if len(move) == 4)
    player, pair = Player.at("py-19", moves[:index]), moves[index]
    (arrow,), at = arrows_for(player, [pair]), player.view.table.layout.at
    assert arrow.short == (at(*arrow.path[0]), "+", at(*arrow.path[-1]))
    assert "".join(arrow.short[::2]) == pair


def test_the_arrows_stop_short_of_an_unseen_card():
    (turns,) = arrows_for(Player.at("k3-3", BEFORE_TWO_TURNS), ["d", "d", "7H7", "6S7"])
    assert turns.words == "Turn the stock 2 times."


@pytest.mark.parametrize("deal", ["k3-3", "py-19"])
def test_no_number_hides_another_on_a_small_phone(deal):
    player, plans = Player(link(deal), size=(320, 470)).think(), 0
    while not player.game.won:
        move = player.do("hint").notice.move
        arrows, size = player.do("hint").around.arrows, badge_size(player.view.table.layout)
        assert all(dist(a.badge, b.badge) > 0.9 * size for a, b in combinations(arrows, 2))
        assert all(0 < x < 320 and 0 < y < 470 for x, y in (arrow.badge for arrow in arrows))
        plans += bool(arrows)
        player.do("dismiss").play(move)
    assert plans > 10


def test_a_plan_lasts_while_it_is_followed():
    player = Player.at("k3-3").think()
    while len(player.do("hint").do("hint").around.arrows) < 3:
        move = player.notice.move
        player.do("dismiss").play(move)
    line = player.notice.line
    for move in line:
        assert player.notice.move == move
        player.play(move)
    assert not (player.notice and player.notice.move)


@pytest.mark.parametrize("coach", ["solver", "fair", "guess"])
def test_a_hint_counts_its_turns_down(coach, monkeypatch):
    monkeypatch.setattr(methods_of("k3").fair, "BUDGET", 200)
    player = guessing("k3-3", BEFORE_TWO_TURNS).set("fair_coach", coach == "fair")
    while coach != "guess" and " times" not in player.think().message:
        move = player.notice.move
        player.do("dismiss").play(move).do("hint")
    turns = int(player.message.partition(" times")[0].split()[-1])
    for left in range(turns - 1, 0, -1):
        step = f"Turn the stock {left} times" if left > 1 else "Turn the stock"
        assert step in player.tap("stock").message
        assert (" times" in player.message) == (left > 1)
    assert player.tap("stock").notice is None


def test_any_other_move_or_an_undo_ends_the_count():
    assert guessing("k3-3", BEFORE_TWO_TURNS).play("d").do("undo").notice is None
    player = Player.at("k3-3").think()
    while (
        " times" not in player.do("hint").message or len(player.state.play.shown.legal_moves()) < 2
    ):
        move = player.notice.move
        player.do("dismiss").play(move)
    assert player.play(player.state.play.shown.legal_moves()[0]).think().notice is None

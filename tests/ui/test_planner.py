"""The stock planner, checked against turning the stock for real."""

import re

import pytest

from support.fakes import Player
from support.positions import moves_of
from ui.text.cards import named

PASS = ["d"] * 8
OUT_OF_STEP = [*moves_of("k3-3")[:8], "d", "d", "d", "d", "r", "d", "d", "7H7"]


def planning(deal, moves=()):
    return Player.at(deal, moves).set("planner", True)


def tops(plan):
    return [planned.card for planned in plan.cards if planned.on_top]


def coming_up(position):
    """The tops still to come in this pass, and those of the next."""
    passes = [[]]
    while len(passes) < 3 and (turn := position.turn()):
        position = position.after(turn)
        passes.append([]) if turn == "r" else passes[-1].append(position.waste[-1])
    return passes[:2]


def listed(text, heading, cards):
    found = re.search(rf"{heading}: (.*?)\.", text)
    return {card for card in cards if found and str(named(card)) in found[1]}


def test_it_shows_only_seen_cards_and_remembers_them_after_an_undo():
    player = planning("k3-3")
    assert [planned.card for planned in player.around.plan.cards] == [None] * 24
    order = player.game.history.deal.deck[28:]
    plan = player.play("d", "d").do("undo").do("undo").play("AHf").reloaded().around.plan
    assert [planned.card for planned in plan.cards] == [*order[:6], *[None] * 18]
    assert [card[2:4] for card in plan.cards] == [divmod(index, 3) for index in range(24)]
    assert not any(planned.playable for planned in plan.cards[6:])
    assert player.do("pause-game").around.plan.cards == ()
    assert player.do("switch", "k1").around.plan is None


def test_its_threes_and_its_marks_come_true_in_mid_pass():
    player = planning("k3-3", OUT_OF_STEP)
    position, plan = player.game.history.position, player.around.plan
    this_pass, next_pass = coming_up(position)
    assert tops(plan) == next_pass
    assert listed(plan.spoken, "before it", position.stock) == set(this_pass) != set()
    for planned in plan.cards:
        on_top = type(position)(position.rules, (), (planned.card,), *rest_of(position))
        assert planned.playable == bool(on_top.moves_of(planned.card))
    assert any(planned.playable for planned in plan.cards)


def rest_of(position):
    return position.foundations, position.hidden, position.columns


@pytest.mark.parametrize("way", ["held", "focused"])
def test_it_says_what_playing_the_waste_card_brings_up_and_buries(way):
    player = planning("k3-3", OUT_OF_STEP[:-1])
    position = player.game.history.position
    player.hold("7H", (700, 600)) if way == "held" else player.focus_on("7H")
    before, after = coming_up(position)[1], coming_up(position.after("7H7"))[1]
    plan, cards = player.around.plan, position.stock + position.waste
    assert (plan.shifted, tops(plan)) == (True, after)
    assert listed(plan.spoken, "Comes up", cards) == {*after} - {*before} != set()
    assert listed(plan.spoken, "Buried", cards) == {*before} - {*after, "7H"} != set()


def test_a_tap_on_the_waste_leaves_nothing_shifted():
    assert not planning("k3-3", OUT_OF_STEP[:-1]).tap("7H").around.plan.shifted


def test_a_shift_names_no_unseen_card():
    player = planning("k3-3", ["d"])
    plan = player.focus_on(player.game.history.position.waste[-1]).around.plan
    assert plan.words == "No seen card comes up or is buried."


def test_in_the_last_pass_of_vegas_only_the_stock_is_still_to_come():
    player = planning("v3-3", [*PASS, "r", *PASS, "r", "d", "d"])
    position = player.game.history.position
    plan = player.focus_on(position.waste[-1]).around.plan
    assert (plan.title, plan.shifted) == ("Last pass.", False)
    assert [tops(plan)] == coming_up(position)


def test_it_is_offered_once_when_the_waste_is_first_turned_over():
    player = Player.at("k3-3", [*PASS, "r"])
    assert player.accept("Stock planner").around.plan
    assert not player.do("planner").around.plan
    assert not player.reloaded().play(*PASS, "r").notice
    assert not Player.at("k1-3", ["d"] * 24 + ["r"]).notice


def test_a_resting_finger_looks_ahead_and_plays_nothing():
    player = planning("k3-3", OUT_OF_STEP[:-1])
    point, before = player.point("7H"), player.around.plan
    assert before.words == "Hold the waste card to see what playing it changes."
    assert [planned.card for planned in before.cards if planned.on_waste] == ["7H"]
    assert player.press(point).around.plan.shifted
    player.host.pass_time(1500)
    assert (player.release(point).played, player.around.plan) == (OUT_OF_STEP[:-1], before)
    assert player.message == "Holding only looks ahead. Tap the card to play it."
    assert player.press(point).cancel().around.plan == before
    assert player.tap("7H").played == OUT_OF_STEP


@pytest.mark.parametrize(("planner", "card"), [(False, "7H"), (True, "stock")])
def test_any_other_long_press_is_a_slow_tap(planner, card):
    player = Player.at("k3-3", OUT_OF_STEP[:-1]).set("planner", planner)
    point = player.point(card)
    player.press(point).host.pass_time(1500)
    assert len(player.release(point).played) == len(OUT_OF_STEP)


def test_it_explains_its_marks_as_they_appear():
    player = planning("k3-3")
    assert player.around.plan.words == "Cards show here once you have seen them."
    for turn in [*PASS, "r"]:
        plan = player.play(turn).around.plan
        assert plan.words.startswith(("The last of each three comes up.", "Hold the waste card"))
    assert any(planned.playable for planned in plan.cards)
    assert plan.words.endswith("Gold fits on the table.")

"""The stock planner, checked against turning the stock for real."""

import re
from dataclasses import replace

import pytest

from engine.cards import DECK
from engine.klondike.advice import best_spot
from support.fakes import Player
from support.positions import history_of, moves_of
from ui.text.cards import named
from ui.variants.catalogue import presenter_of

PASS = ["d"] * 8
OUT_OF_STEP = [*moves_of("k3-3")[:8], "d", "d", "d", "d", "r", "d", "d", "7H7"]


def planning(deal, moves=()):
    return Player.at(deal, moves).set("planner", True)


def rows(plan):
    """The cards under each heading, as they are drawn."""
    columns = [
        (turn.cards[-1], *turn.later) if turn.later else turn.cards[-1:] * len(plan.headings)
        for turn in plan.turns
    ]
    by_row = zip(plan.headings, zip(*columns, strict=True), strict=True)
    return {heading: [planned for planned in row if planned] for heading, row in by_row}


def cards(row):
    return [planned.card for planned in row]


def all_cards(plan):
    return [planned.card for turn in plan.turns for planned in turn.cards]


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
    assert all_cards(player.around.plan) == [None] * 24
    order = player.game.history.deal.deck[28:]
    plan = player.play("d", "d").do("undo").do("undo").play("AHf").reloaded().around.plan
    assert all_cards(plan) == [*order[:6], *[None] * 18]
    assert [len(turn.cards) for turn in plan.turns] == [3] * 8
    assert not any(planned.playable for turn in plan.turns[2:] for planned in turn.cards)
    assert player.do("pause-game").around.plan.turns == ()
    assert player.do("switch", "k1").around.plan is None


def test_every_row_comes_true_throughout_a_game():
    headings = set()
    for position in history_of("k3-3", moves_of("k3-3")).positions:
        plan = presenter_of("k3").plan(position, DECK, None)
        if not (position.stock or position.waste):
            assert plan.turns == ()
            continue
        (this_pass, next_pass), shown = coming_up(position), list(rows(plan).values())
        made = sum(turn.made for turn in plan.turns)
        assert cards(shown[0][made:]) == this_pass
        assert listed(plan.spoken, "Still to come", DECK) == set(this_pass)
        assert listed(plan.spoken, "Next pass", DECK) == set(next_pass)
        tables = [position] * len(shown)
        move = position.waste and best_spot(position, position.waste[-1])
        move = len(position.stock + position.waste) > 1 and move
        if move:
            tables[-1] = position.after(move)
            assert cards(shown[-1]) == coming_up(tables[-1])[1]
        assert cards(shown[-2 if move else -1]) == next_pass
        for index, turn in enumerate(plan.turns):
            for planned, table in zip((turn.cards[-1], *turn.later), tables, strict=False):
                fits = planned and replace(table, waste=(planned.card,)).moves_of(planned.card)
                assert not planned or planned.playable == bool(fits), index
        headings.add(tuple(re.sub(r" \S+\ufe0e", "", heading) for heading in plan.headings))
    assert headings == {
        ("Coming up",),
        ("Coming up", "Next pass without"),
        ("This pass", "Next pass"),
        ("This pass", "Next pass", "without"),
    }


@pytest.mark.parametrize("way", ["left", "held", "focused"])
def test_it_says_what_playing_the_waste_card_brings_up_and_buries(way):
    player = planning("k3-3", OUT_OF_STEP[:-1])
    position = player.game.history.position
    if way != "left":
        player.hold("7H", (700, 600)) if way == "held" else player.focus_on("7H")
    before, after = coming_up(position)[1], coming_up(position.after("7H7"))[1]
    plan = player.around.plan
    assert plan.shifted == (way != "left")
    assert cards(rows(plan)["Next pass without 7♥\ufe0e"]) == after
    assert listed(plan.shift, "Comes up", DECK) == {*after} - {*before} != set()
    assert listed(plan.shift, "Buried", DECK) == {*before} - {*after, "7H"} != set()


def test_a_tap_on_the_waste_leaves_nothing_shifted():
    assert not planning("k3-3", OUT_OF_STEP[:-1]).tap("7H").around.plan.shifted


def test_a_shift_names_no_unseen_card():
    player = planning("k3-3", ["d"])
    plan = player.focus_on(player.game.history.position.waste[-1]).around.plan
    assert plan.shift.endswith("No seen card comes up or is buried.")


def test_in_the_last_pass_of_vegas_only_the_stock_is_still_to_come():
    player = planning("v3-3", [*PASS, "r", *PASS, "r", "d", "d"])
    position = player.game.history.position
    plan = player.focus_on(position.waste[-1]).around.plan
    assert not plan.shifted
    assert [cards(rows(plan)["Last pass"])] == coming_up(position)


def test_it_is_offered_once_when_the_waste_is_first_turned_over():
    player = Player.at("k3-3", [*PASS, "r"])
    assert player.accept("Stock planner").around.plan
    assert not player.do("planner").around.plan
    assert not player.reloaded().play(*PASS, "r").notice
    assert not Player.at("k1-3", ["d"] * 24 + ["r"]).notice


def test_the_offer_is_kept_for_later_while_a_hint_counts_its_turns():
    player = Player.at("k3-3").think()
    while (move := player.do("hint").notice.move) != "r":
        player.do("dismiss").play(move)
    assert player.play("r").message.startswith("Turn the stock")
    while player.do("dismiss").state.play.shown.stock:
        player.play("d")
    assert player.play("r").offers == ["Stock planner"]


def test_a_resting_finger_looks_ahead_and_plays_nothing():
    player = planning("k3-3", OUT_OF_STEP[:-1])
    point, before = player.point("7H"), player.around.plan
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

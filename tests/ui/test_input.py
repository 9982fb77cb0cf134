"""Taps, drags and keys."""

from itertools import pairwise

import pytest

from engine.cards import DECK
from support.fakes import Player
from support.positions import moves_of, own_moves
from ui.table.focus import step
from ui.table.keys import intent_of

# In k3-3 the Ace of hearts lies on the 3 of diamonds, which fits column 5.


@pytest.fixture
def player():
    return Player.at("k3-3").do("dismiss")


@pytest.mark.parametrize("taps", [1, 2, 3])
def test_a_double_or_triple_tap_makes_exactly_one_move(player, taps):
    point = player.point("AH")
    for _ in range(taps):
        player.tap(point, after=480)
    assert player.played == ["AHf"]


def test_a_second_tap_after_a_pause_takes_the_card_beneath(player):
    point = player.point("AH")
    assert player.tap(point).tap(point, after=600).played == ["AHf", "3D5"]


def test_quick_taps_on_the_stock_are_all_turns(player):
    for _ in range(10):
        player.tap("stock", after=80)
    assert player.played == [*"dddddddd", "r", "d"]


@pytest.mark.parametrize("wobble", [8, 22])
def test_a_tap_that_wobbles_is_still_a_tap(player, wobble):
    assert player.tap("AH", wobble=wobble).tap("stock", wobble=30).played == ["AHf", "d"]
    player.set("pick_first", True)
    assert player.tap("3D", wobble=wobble).tap("4C", wobble=wobble).played[-1] == "3D5"


def test_a_card_that_is_pulled_away_and_brought_back_is_not_tapped(player):
    player.hold("AH", player.point("t5"))
    player.release(player.point("AH"))
    assert player.played == []


def test_a_tap_that_can_do_nothing_says_so(player):
    (card,) = player.game.history.position.columns[4]
    player.tap(card)
    assert (player.played, player.screen.shaken) == ([], [card])
    assert player.message == "The 4 of clubs has nowhere to go."
    assert player.tap(card).screen.said[-1] == player.message
    assert player.tap("AH").message == ""


def test_the_tapped_card_is_marked_where_it_went(player):
    player.tap("AH")
    assert [card for card, face in player.view.cards.items() if "flown" in face.classes] == ["AH"]


def test_a_drag_follows_the_pointer_and_shows_where_it_may_go(player):
    player.play("AHf")
    start, (x, y) = player.view.cards["3D"], player.point("3D")
    player.hold("3D", (x + 5, y + 300))
    player.slide((x + 7, y + 350))
    assert player.view.cards["3D"][:2] == pytest.approx((start.x + 7, start.y + 350))
    places = [card for card, face in player.view.cards.items() if "place" in face.classes]
    assert places == [player.game.history.position.columns[4][-1]]


def test_a_drop_on_any_foundation_goes_to_the_cards_own(player):
    assert player.drag("AH", "fC").view.cards["AH"].pile == "fH"


@pytest.mark.parametrize(("share", "column"), [(0.3, 1), (0.7, 2)])
def test_a_drop_goes_to_the_legal_pile_that_it_overlaps_most(share, column):
    cards = ["7H", "7D", "2C", "3C", "4C", "5C", "6S"]
    rest = [card for card in DECK if card not in cards]
    deck = [cards.pop(0) if n in (0, 7, 13, 18, 22, 25, 27) else rest.pop() for n in range(52)]
    player = Player.at(f"k3-{''.join(deck)}")
    (left, y), (right, _) = player.point("7H"), player.point("7D")
    assert player.drag("6S", (left + share * (right - left), y + 20)).played == [f"6S{column}"]


def test_a_drop_anywhere_else_glides_back(player):
    before = dict(player.view.cards)
    assert player.drag("AH", "t5").drag("AH", (700, 800)).played == []
    assert player.view.cards == before


@pytest.mark.parametrize(
    ("interrupt", "played"),
    [
        (lambda player: player.cancel(1), ["d"]),
        (lambda player: player.key("cancel", ""), ["d"]),
        (lambda player: player.resize((1430, 840)), ["d"]),
        (lambda player: player.hide(), ["d"]),
        (lambda player: player.do("undo"), []),
        (lambda player: player.key("turn", ""), ["d", "d"]),
    ],
)
def test_an_interrupted_drag_puts_the_card_back(player, interrupt, played):
    player.play("d")
    player.hold("AH", player.point("fH"))
    interrupt(player)
    player.release(player.point("fH"))
    assert player.played == played
    assert player.view.cards["AH"][:2] == player.view.table.layout.spots["AH"][:2]


def test_a_second_finger_is_ignored(player):
    player.hold("AH", player.point("fH"))
    player.press(player.point("stock"), 2).release(player.point("stock"), 2)
    player.cancel(2)
    player.release(player.point("fH"))
    assert player.played == ["AHf"]


def test_after_rapid_undos_and_redos_cards_are_in_place_and_can_be_dragged():
    moves = moves_of("k3-3")
    upto = moves.index("TC4")
    player = Player.at("k3-3", moves[:upto])
    before = {card: face[:2] for card, face in player.view.cards.items()}
    for command in ["undo"] * 50 + ["redo"] * 50:
        player.do(command)
    assert {card: face[:2] for card, face in player.view.cards.items()} == before
    assert player.drag("TC", "t4").played == moves[: upto + 1]


def _place(move):
    return f"f{move[1]}" if move[2] == "f" else f"t{move[2]}"


def test_a_game_is_won_by_picking_a_card_and_then_its_place(player):
    player.set("pick_first", True)
    for move in own_moves("k3-3"):
        if move in "dr":
            player.tap("stock")
        else:
            player.tap(move[:2]).tap(player.view.table.layout.top(_place(move)))
    assert player.game.won


def test_when_picking_a_double_tap_sends_the_card_home_and_no_other(player):
    player.set("pick_first", True)
    point = player.point("AH")
    assert player.tap(point).played == []
    assert player.tap(point, after=150).tap(point, after=150).played == ["AHf"]
    assert player.state.hand.cards == ()


def test_taps_during_the_finish_do_nothing():
    player = Player.at("k3-3", own_moves("k3-3"))
    moves = player.played
    for card in player.view.table.position.columns[0]:
        player.tap(card, after=0)
    assert player.played == moves


@pytest.mark.parametrize("by_drag", [False, True])
def test_pyramid_is_won_by_taps_or_drags(by_drag):
    player = Player.at("py-19")
    for move in moves_of("py-19"):
        if move in "dr":
            player.tap("turn", after=100)
        elif len(move) == 2:
            player.tap(move)
        elif by_drag:
            player.drag(move[2:], move[:2])
        else:
            player.tap(move[:2]).tap(move[2:])
    assert (player.played, player.view.score) == (moves_of("py-19"), 1280)


def test_in_pyramid_a_card_that_is_no_partner_is_picked_instead():
    player = Player.at("py-19").do("dismiss").tap("6H").tap("5D")
    assert player.message == "Pairs add up to 13: the 6 of hearts needs a free 7."
    assert (player.played, player.state.hand.cards) == ([], ("5D",))
    assert player.tap("5D").state.hand.cards == ()


@pytest.mark.parametrize(("deal", "moves"), [("k3-3", 90), ("py-19", 12)])
@pytest.mark.parametrize("left_handed", [False, True])
def test_arrow_keys_reach_every_stop(deal, moves, left_handed):
    player = Player.at(deal, moves_of(deal)[:moves])
    player.set("left_handed", left_handed)
    reached, waiting = set(), [player.view.focus]
    while waiting:
        reached.add(here := waiting.pop())
        for direction in ("left", "right", "up", "down"):
            player.focus_on(here)
            player.key("step", direction)
            waiting += {player.view.focus} - reached
    assert reached == {
        stop for row in player.view.table.layout.rows for pile in row for stop in pile
    }


@pytest.mark.parametrize(
    ("deal", "size", "piles"),
    [
        ("py-19", (1440, 840), ["stock", "turn", "waste"]),
        ("k3-3", (766, 390), ["fC", "fD", "fH", "fS"]),
    ],
)
def test_up_and_down_follow_piles_that_stand_above_each_other(deal, size, piles):
    layout = Player.at(deal, size=size).view.table.layout
    for upper, lower in pairwise(map(layout.top, piles)):
        assert (step(layout, upper, "down"), step(layout, lower, "up")) == (lower, upper)


def test_the_focus_stays_with_its_pile_after_a_card_is_sent(player):
    player.focus_on("AH")
    player.key("send", "3")
    assert (player.played, player.screen.shaken) == ([], ["AH"])
    player.key("send", "f")
    assert (player.played, player.view.focus) == (["AHf"], "3D")


@pytest.mark.parametrize(
    ("key", "held", "intent"),
    [
        (" ", "", "turn"),
        ("D", "shift", "turn"),
        ("z", "command", "undo"),
        ("Z", "command shift", "redo"),
        ("?", "shift", "keys"),
        ("d", "command", None),
        ("1", "command", None),
        ("ArrowLeft", "alt", None),
        ("F5", "", None),
        ("Tab", "", None),
        ("", "", None),
    ],
)
def test_keys_leave_the_browsers_shortcuts_alone(key, held, intent):
    found = intent_of(key, "command" in held, "shift" in held, "alt" in held)
    assert (found and found[0]) == intent

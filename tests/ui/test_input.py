"""Taps, drags and keys."""

from itertools import pairwise

import pytest

from engine.cards import DECK
from support.fakes import Player
from support.positions import history_of, moves_of, own_moves
from ui.table.focus import step
from ui.table.keys import intent_of
from ui.table.names import reading_order, reordering

# In k3-3 the Ace of hearts lies on the 3 of diamonds, which fits column 5.


@pytest.fixture
def player():
    return Player.at("k3-3").do("dismiss")


@pytest.mark.parametrize("taps", [1, 2, 3])
def test_a_double_or_triple_tap_makes_exactly_one_move(player, taps):
    point = player.point("AH")
    for _ in range(taps):
        player.tap(point, after=300)
    assert player.played == ["AHf"]


def test_a_second_tap_after_a_pause_takes_the_card_beneath(player):
    point = player.point("AH")
    assert player.tap(point).tap(point, after=350).played == ["AHf", "3D5"]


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
            player.tap("turn", after=100 if move == "d" else 350)
        elif len(move) == 2:
            player.tap(move)
        elif by_drag:
            player.drag(move[2:], move[:2])
        else:
            player.tap(move[:2]).tap(move[2:])
    assert (player.played, player.view.score) == (moves_of("py-19"), 1280)


@pytest.mark.parametrize(
    ("deal", "held", "wrong", "reason"),
    [
        ("py-19", "6H", "waste", "Pairs add up to 13: the 6 of hearts goes with any 7."),
        ("k3-3", "4C", "t7", "The 4 of clubs needs a red 5."),
        ("k3-3", "4C", "fC", "A foundation goes up from the Ace: the 4 of clubs must wait."),
    ],
)
def test_a_tap_on_a_wrong_place_with_a_card_in_hand_says_why(deal, held, wrong, reason):
    player = Player.at(deal).set("pick_first", True).tap(held).tap(wrong)
    assert (player.message, player.played, player.view.picked) == (reason, [], ())


@pytest.mark.parametrize(("after", "picked"), [(150, ("6H",)), (350, ())])
def test_a_second_tap_puts_a_pyramid_card_back_but_a_double_tap_picks_it(after, picked):
    assert Player.at("py-19").tap("6H").tap("6H", after=after).view.picked == picked


def test_pyramids_stock_card_is_turned_by_dragging_it_to_the_waste():
    player = Player.at("py-19")
    for _ in range(2):
        player.drag(player.view.table.position.stock[-1], "waste")
    assert player.played == ["d", "d"]


def test_f_on_a_card_with_two_partners_asks_which():
    player = Player.at("py-4").focus_on("6H").key("send", "f")
    assert (player.message.endswith("Choose one."), player.view.picked) == (True, ("6H",))
    assert len(player.tap(next(iter(player.state.hand.places))).played) == 1


def test_a_card_that_is_lifted_held_and_put_back_is_not_tapped(player):
    x, y = player.point("AH")
    player.hold("AH", (x, y - 20))
    player.host.pass_time(1000)
    assert player.slide((x, y)).release((x, y)).played == []
    player.press((x, y)).host.pass_time(1000)
    assert player.release((x + 3, y)).played == ["AHf"]  # a slow tap is still a tap


def test_one_tap_never_takes_a_card_off_a_foundation_but_a_drag_or_a_pick_does():
    history = next(
        h
        for n in range(200)
        if (h := history_of("k3-3", moves_of("k3-3")[:n])) and down_moves(h.position)
    )
    move = down_moves(history.position)[0]
    player = Player.at("k3-3", history.moves).tap(move[:2]).tap(move[:2], after=100)
    assert (player.played, player.message[:8]) == (history.moves, "Drag the")
    assert player.drag(move[:2], f"t{move[2]}").played[-1] == move
    player.do("undo").set("pick_first", True).tap(move[:2])
    assert player.tap(player.view.table.layout.top(f"t{move[2]}")).played[-1] == move


def down_moves(position):
    moves = [move for move in position.legal_moves() if len(move) == 3]
    return [move for move in moves if move[:2] in position.foundation(move[1])]


def test_a_tap_on_the_card_that_a_hint_shows_makes_the_hinted_move():
    player = Player.at("k3-100014").think()
    while not player.game.won:
        move, before = player.do("hint").notice.move, len(player.played)
        player.tap("stock" if move in "dr" else move[:2])
        if player.view.picked:
            player.tap(player.view.table.layout.top(_place(move)))
        assert player.played[before] == move


@pytest.mark.parametrize("rests_on", ["4C", (700, 800)])
def test_a_resting_finger_blocks_no_other_and_does_nothing_itself(player, rests_on):
    resting = player.point(rests_on) if rests_on == "4C" else rests_on
    player.press(resting, 2).tap("AH").drag("3D", "t5").tap("stock")
    assert player.release(resting, 2).played == ["AHf", "3D5", "d"]
    assert player.message == ""


def test_an_assistive_click_acts_on_the_card_that_was_named():
    def click(named):
        player = Player.at("k3-5", ["d", "8H2", "7S7"]).set("pick_first", True)
        x, y, width, height = player.view.table.layout.box("8D")
        middle = x + width / 2, y + height / 2
        return player.press(middle, named=named).release(middle).view.picked

    assert (click("8D"), click("7S")) == (("8D", "7S"), ("7S",))


def test_a_right_click_sends_a_card_home_and_nowhere_else(player):
    for card in ("AH", "3D"):
        player.intend(player.finger.send_home, player.point(card))
    assert player.played == ["AHf"]


def test_the_focus_follows_a_card_that_is_put_down(player):
    player.play("AHf").focus_on("3D").key("enter").focus_on("4C").key("enter")
    assert (player.played[-1], player.view.focus) == ("3D5", "3D")


@pytest.mark.parametrize(
    ("key", "code", "command", "intent"),
    [
        ("\u0432", "KeyD", False, ("turn", "")),  # Russian
        ("\u044f", "KeyZ", True, ("undo", "")),
        ("\u03c6", "KeyF", False, ("send", "f")),  # Greek
        ("&", "Digit1", False, ("send", "1")),  # AZERTY
        ("\u00e8", "Digit7", False, ("send", "7")),
        ("z", "KeyW", True, ("undo", "")),
        ("w", "KeyZ", True, None),
        ("?", "Digit7", False, ("keys", "")),
        ("e", "KeyD", False, None),  # Dvorak
        (";", "KeyZ", True, None),
        ("n", "KeyN", False, ("new-game", "")),
    ],
)
def test_keys_work_on_other_layouts(key, code, command, intent):
    assert intent_of(key, code, command, False, False) == intent


def test_the_cards_are_put_in_reading_order_with_few_moves():
    player, page, old = Player.at("k3-3"), list(DECK), []
    for move in own_moves("k3-3")[:-1]:
        position, new = (
            player.view.table.position,
            reading_order(player.play(move).view.table.layout),
        )
        steps = reordering(old, new)
        for card, before in steps:
            page.remove(card)
            page.insert(page.index(before) if before else len(page), card)
        columns = zip(
            player.view.table.position.hidden, player.view.table.position.columns, strict=True
        )
        assert "".join(page).endswith("".join("".join(hidden + run) for hidden, run in columns))
        assert page == [card for _, card in new]
        assert not old or len(steps) == (0 if move in "dr" else len(position.lift(move[:2])[1]))
        old = new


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
    found = intent_of(key, "", "command" in held, "shift" in held, "alt" in held)
    assert (found and found[0]) == intent

"""Brisk taps all count, and a double tap is one move."""

import json
import random
from collections import Counter
from functools import cache
from math import dist
from pathlib import Path

import pytest

from engine.klondike.advice import best_spot
from engine.position import DRAW, RECYCLE, TURNS
from support.fakes import Player
from support.positions import GAMES, history_of, moves_of
from ui.table.gestures import DoubleTapGuard

PHONE = (390, 730)  # the table in a window of 390x844
PRESS_MS = 60
_VEGAS = (Path(__file__).parents[1] / "support/vegas-games.jsonl").read_text(encoding="utf-8")
_RECORDED = GAMES | {game["deal"]: game for game in map(json.loads, _VEGAS.splitlines())}


@cache
def won_deals(variant):
    lines = {deal: game["moves"].split() for deal, game in _RECORDED.items() if deal[:2] == variant}
    return [deal for deal, moves in lines.items() if history_of(deal, moves).position.won]


def recorded_win(deal):
    """Up to where the automatic finish takes over."""
    history = history_of(deal, _RECORDED[deal]["moves"].split())
    history.undo()
    return history.moves[: history.cursor + 1]


class Tapper:
    """Taps take time, and are timed from press to press."""

    def __init__(self, deal, moves=(), pick_first=False, size=PHONE):
        self.player = player = Player.at(deal, moves, size=size).set("pick_first", pick_first)
        self.rings = []  # where taps were marked as ignored
        self._before, show = len(moves), player.screen.show

        def note_rings(view, cues):
            self.rings += filter(None, [cues.ignored_tap])
            show(view, cues)

        player.screen.show = note_rings

    @property
    def layout(self):
        return self.player.view.table.layout

    @property
    def made(self):
        return self.player.played[self._before :]

    def middle(self, target):
        x, y, width, height = self.layout.box(target)
        return x + width / 2, y + height / 2

    def tap(self, target, after=1000, named="", press_ms=PRESS_MS):
        point = self.player.point(target) if isinstance(target, str) else target
        self.player.host.pass_time(after - PRESS_MS)
        self.player.press(point, named=named).host.pass_time(press_ms)
        self.player.release(point)
        return self


def _targets(tapper, move, picking):
    """What to tap for this move; nothing if one tap would send the card elsewhere."""
    layout, position = tapper.layout, tapper.player.view.table.position
    if move in TURNS:
        return ["turn" if "turn" in layout.slots else "stock"]
    card = move[:2]
    if "turn" in layout.slots:
        return [card, move[2:]] if move[2:] else [card]
    if picking:
        return [card, layout.top(f"f{move[1]}" if move[2] == "f" else f"t{move[2]}")]
    at_home = card in position.foundation(card[1])
    return [card] if not at_home and best_spot(position, card) == move else []


def _aim(layout, target, chance):
    """Anywhere on the part of it that shows."""
    x, y, width, height = layout.box(target)
    while True:
        point = x + chance.random() * width, y + chance.random() * height
        if layout.at(*point) == target:
            return point


def play_by_taps(deal, picking, pace, doubling):
    """Checks the table after every tap, and returns counts. A lost tap is made again."""
    tapper, chance, counts = Tapper(deal, pick_first=picking), random.Random(deal), Counter()
    player, last_point, last_target, seen = tapper.player, (0, 0), None, tapper.layout
    for move in recorded_win(deal):
        done, targets = len(player.played), _targets(tapper, move, picking)
        if not targets:
            player.drag(move[:2], f"t{move[2]}")
        for target in targets:
            layout, position = tapper.layout, player.view.table.position
            # The finger stays where it is if it can, which is the hardest case.
            stays = layout.at(*last_point) == target
            point = last_point if stays else _aim(layout, target, chance)
            after, rings = chance.randint(*pace), len(tapper.rings)
            counts["taps"] += 1
            if len(tapper.tap(point, after).rings) > rings:
                assert (after <= 330, dist(point, last_point) <= 28) == (True, True)
                assert len(player.played) == done
                was_in_view = seen.at(*point) == target != last_target
                assert not was_in_view or dist(point, last_point) <= 20  # a wobble each way
                counts["lost recycles" if move == RECYCLE else "lost on cards"] += 1
                tapper.tap(point, 400)
            last_point, last_target, seen = point, target, layout

            # Leave out the double taps that mean more: two turns, and a picked card sent home.
            picks = len(player.played) == done
            goes_home = picks and f"{target}f" in position.legal_moves()
            turns = move in TURNS and player.view.table.position.turn() == DRAW
            if doubling and not (goes_home or turns) and chance.random() < 0.5:
                for _ in range(chance.choice([1, 1, 2])):
                    last_point = point[0] + chance.uniform(-7, 7), point[1] + chance.uniform(-7, 7)
                    slowest = 200 if move in TURNS else 300  # or it might be a steady rhythm
                    tapper.tap(last_point, chance.randint(100, slowest))
                    counts["extra taps"] += 1
            assert player.view.picked[:1] == ((target,) if target != targets[-1] else ())
        assert player.played[done : done + 1 if player.game.won else None] == [move]
    assert player.game.won
    return counts


@pytest.mark.parametrize("doubling", [False, True])
@pytest.mark.parametrize("pace", [(250, 330), (331, 600)])
@pytest.mark.parametrize("variant", ["k3", "k1", "v3", "v1", "py"])
def test_whole_games_lose_no_tap_and_make_no_other_move(variant, pace, doubling, thorough):
    """Only a tap as quick and as near as a double tap's may be lost, and it leaves a ring."""
    deals = won_deals(variant)
    counts = Counter()
    for deal in deals if thorough else deals[:1]:
        for picking in (False, True)[: 1 if variant == "py" else 2]:
            counts += play_by_taps(deal, picking, pace, doubling)
    print(variant, pace, doubling, dict(counts))
    lost = counts["lost recycles"] + counts["lost on cards"]
    assert lost <= (counts["taps"] * 0.1 if pace[0] <= 330 else 0)
    assert bool(counts["extra taps"]) == doubling


def test_the_line_for_py_5_can_be_tapped_every_400_ms():
    tapper = Tapper("py-5")
    for move in moves_of("py-5"):
        for target in _targets(tapper, move, picking=True):
            tapper.tap(target, 400)
    assert (tapper.made, tapper.rings) == (moves_of("py-5"), [])


def _three_from_the_waste(variant):
    for deal in won_deals(variant):
        moves = recorded_win(deal)
        for done, position in enumerate(history_of(deal, moves).positions):
            line = []
            while len(position.waste) > 3 and (move := best_spot(position, position.waste[-1])):
                position = position.after(move)
                line.append(move)
            if len(line) >= 3:
                return deal, moves[:done], line[:3]
    raise LookupError(variant)


@pytest.mark.parametrize("variant", ["k3", "k1"])
@pytest.mark.parametrize(("after", "count"), [(120, 1), (300, 1), (350, 3), (450, 3)])
def test_three_taps_on_the_waste(variant, after, count):
    deal, moves, line = _three_from_the_waste(variant)
    tapper = Tapper(deal, moves)
    point = tapper.middle(tapper.layout.top("waste"))
    for _ in range(3):
        tapper.tap(point, after)
    assert (tapper.made, tapper.rings) == (line[:count], [point] * (3 - count))


def test_a_double_tap_of_long_presses_is_one_move():
    tapper = Tapper("k3-3")
    point = tapper.middle("AH")
    assert tapper.tap(point, press_ms=250).tap(point, 220).made == ["AHf"]


def test_steady_tapping_is_not_ignored_for_ever():
    tapper = Tapper("k3-3")
    point = tapper.middle("AH")
    for _ in range(4):
        tapper.tap(point, 300)
    assert tapper.made == ["AHf", "3D5"]


@pytest.mark.parametrize(("apart", "made"), [(8, ["KC"]), (20, ["KC", "KH"])])
def test_a_quick_tap_on_a_neighbour_counts_unless_the_finger_only_wobbled(apart, made):
    deck = [rank + suit for rank in "A23456789TJQ" for suit in "CDHS"]
    deck[26:26] = ["KC", "KH", "KD", "KS"]
    tapper = Tapper(f"py-{''.join(deck)}")
    x, y = tapper.layout.box("KH").x - 4, tapper.middle("KH")[1]
    assert tapper.tap((x, y)).tap((x + apart, y), 150).made == made


@pytest.mark.parametrize(
    ("deal", "turns"), [("k3-3", 8), ("k1-3", 24), ("v3-3", 8), ("v1-3", 24), ("py-5", 24)]
)
@pytest.mark.parametrize(("left", "taps"), [(1, 2), (1, 3), (2, 3)])
@pytest.mark.parametrize("pace", [250, 400])
def test_a_double_tap_on_the_last_of_the_stock_does_not_recycle(deal, turns, left, taps, pace):
    tapper, stock = Tapper(deal), "turn" if deal == "py-5" else "stock"
    for after in [pace] * (turns - left + 1) + [150] * (taps - 1):
        tapper.tap(stock, after)
    assert (tapper.made, len(tapper.rings)) == ([DRAW] * turns, taps - left)
    assert tapper.tap(stock, 350).made[turns:] == ([] if deal == "v1-3" else [RECYCLE])


@pytest.mark.parametrize("beneath", ["7H", "waste"])
def test_a_press_on_the_middle_of_a_card_about_to_be_hidden_is_for_the_new_one(beneath):
    tapper = Tapper("k1-100014", [DRAW, DRAW]).tap("stock")
    assert tapper.tap(tapper.middle("waste"), 150, named=beneath).made == [DRAW, "ASf"]


@pytest.mark.parametrize(
    ("deal", "moves", "held", "other", "picked"),
    [
        ("py-19", [], "6H", "5D", ("5D",)),
        ("k3-3", [], "4C", "AH", ("AH",)),
        ("k3-5", ["d", "8H2", "7S7"], "8D", "7S", ("7S",)),
        ("k3-5", ["d", "8H2", "7S7"], "7S", "8D", ("8D", "7S")),
    ],
)
def test_a_card_that_does_not_take_the_picked_one_is_picked_instead(
    deal, moves, held, other, picked
):
    player = Tapper(deal, moves, pick_first=True).tap(held).tap(other, 250).player
    assert (player.view.picked, player.screen.shaken, player.played) == (picked, [], moves)
    assert "picked" in player.view.cards[other].classes


def test_a_foundation_or_the_enter_key_still_says_why_a_card_does_not_fit():
    player = Tapper("k3-3", ["AHf"], pick_first=True).tap("4C").tap("AH").player
    assert (player.view.picked, player.message[:12]) == ((), "A foundation")
    player.focus_on("4C").key("enter").focus_on("3D").key("enter")
    assert (player.view.picked, player.message) == ((), "The 4 of clubs needs a red 5.")


@pytest.mark.parametrize("size", [PHONE, (766, 390), (1440, 840)])
@pytest.mark.parametrize("across", [-0.52, 0, 0.5])
def test_a_tap_below_a_column_offers_it_the_picked_card(size, across):
    def tap_below(column, *picked):
        tapper = Tapper("k3-3", ["AHf"], pick_first=True, size=size)
        for card in picked:
            tapper.tap(card)
        x = tapper.middle(column)[0] + across * 0.98 * tapper.layout.card_width
        tapper.tap((x, size[1] - 5))
        return tapper.made, tapper.player.view.picked, tapper.player.screen.shaken

    own = Tapper("k3-3").layout.pile_of("3D")
    assert tap_below("t5", "3D") == (["3D5"], (), [])
    assert tap_below("t7", "3D") == ([], (), ["3D"])
    assert tap_below(own, "3D") == tap_below("t5") == ([], (), [])


def _ignored(presses, under_the_first):
    guard = DoubleTapGuard()
    return [guard.ignores(thing, (x, 0), ms, lambda _: under_the_first) for thing, x, ms in presses]


def test_what_appears_under_a_finger_ignores_only_a_double_or_triple_tap():
    presses = [("table", 0, 0), ("new-game", 15, 300), ("new-game", 5, 600), ("new-game", 5, 900)]
    assert _ignored(presses, "new-game") == [False, True, True, False]
    assert _ignored([("hint", 0, 0), ("show-me", 0, 400)], "show-me") == [False, False]
    assert _ignored([("table", 0, 0), ("undo", 40, 100)], "undo") == [False, False]


def test_a_quick_press_on_a_button_beside_the_last_counts():
    assert _ignored([("undo", 0, 0), ("redo", 20, 250)], "undo") == [False, False]


def test_a_long_press_protects_what_appears_when_it_ends():
    guard = DoubleTapGuard()
    guard.ignores("table", (0, 0), 0, lambda _: "table")
    guard.lift(400)
    assert guard.ignores("new-game", (0, 0), 550, lambda _: "new-game")

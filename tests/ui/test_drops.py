"""Sloppy drops, put-backs and flicks."""

import random
from collections import Counter
from math import cos, sin, tau

import pytest

from engine.position import TURNS
from support.fakes import Player
from support.positions import history_of, moves_of
from ui.table.hand import Hand
from ui.table.layout import Room
from ui.table.presenter import Table
from ui.variants.catalogue import presenter_of

PHONE = (390, 730)
SIZES = [(320, 454), PHONE, (490, 320), (766, 390), (820, 1060), (1280, 491), (1440, 840)]


def tables(chance):
    histories = [history_of(deal, moves_of(deal)) for deal in ("k3-3", "k3-6", "k1-3", "py-19")]
    while True:
        history = chance.choice(histories)
        position, presenter = chance.choice(history.positions), presenter_of(history.deal.variant)
        options = {name: chance.random() < 0.3 for name in Room._fields[2:]}
        room = Room(*chance.choice(SIZES), **options)
        moves = [m for m in position.legal_moves() if m not in TURNS and len(m) > 2]
        if moves:
            table = Table(presenter, position, presenter.layout(position, room))
            yield table, room, chance.choice(moves)


def test_sloppy_drops_make_the_meant_move_and_never_another(thorough):
    """A hand is off by up to 0.45 of a card's width, or by 0.35 at a place that refuses."""
    chance, counts = random.Random(11), Counter()
    for _, (table, room, move) in zip(
        range(20_000 if thorough else 2000), tables(chance), strict=False
    ):
        presenter, position, layout = table
        (card, *others), place = presenter.handling.pointed_at(position, move)
        home, width = layout.box(card), layout.card_width
        grip = home.x + chance.uniform(0.1, 0.9) * width, home.y + chance.uniform(0.05, 0.3) * width
        hand = Hand()
        hand.grab(table, card, grip)
        tops = [layout.top(slot) for slot in layout.slots if slot not in (*hand.places, "turn")]
        tops += [
            c for c in getattr(position, "cards", ()) if c and presenter.handling.lift(position, c)
        ]
        wrong = [t for t in tops if t not in (*hand.places, *hand.cards)]
        if not wrong:
            continue
        aims = {
            "meant": layout.top(place or others[0]),
            "back": card,
            "wrong": chance.choice(wrong),
        }
        for kind, target in aims.items():
            error, angle = (
                chance.uniform(0, 0.35 if kind == "wrong" else 0.45),
                chance.random() * tau,
            )
            box = layout.box(target)
            x = box.x + (box.width - width) / 2 + error * cos(angle) * width
            y = box.y + (box.height - home.height) / 2 + error * sin(angle) * width
            if (
                kind == "meant"
                and layout.role_of(place) == "column"
                and layout.box("stock").y <= box.y
            ):
                y += chance.choice([0, chance.uniform(0, room.height - y)])  # anywhere below
            hand.grab(table, card, grip)
            hand.carry((x - home.x, y - home.y))
            made, _, objection, _ = hand.drop(table, flicked=False)
            assert made in (None, move if kind == "meant" else None), (kind, move, room, target)
            counts[kind] += bool(objection if kind == "wrong" else made == move or not made)
            counts["made"] += made == move
            counts["all"] += kind == "meant"
            assert kind != "back" or not objection
    assert counts["made"] >= 0.99 * counts["all"]
    assert counts["wrong"] >= 0.99 * counts["all"]


def drop(player, card, across, down):
    x, y = player.point(card)
    player.hold(card, (x + 90, y + 140))
    player.host.pass_time(600)
    return player.slide((x + across, y + down)).release((x + across, y + down))


def test_a_card_let_go_near_its_own_place_is_put_back_and_one_below_a_column_lands():
    player = Player.at("k3-100287", ["7H1"], size=PHONE)
    assert (drop(player, "6S", -5, 26).played, player.message) == (["7H1"], "")
    six, seven = map(player.view.table.layout.box, ("6S", "7H"))
    drop(player, "6S", seven.x - six.x, seven.y + seven.height + 19 - six.y)
    assert player.played == ["7H1", "6S1"]


def test_a_card_dropped_squarely_on_a_wrong_one_is_refused_with_the_reason():
    player = Player.at("py-503345946", size=PHONE).drag("2S", "QD")
    assert player.played == []
    assert player.message == "Pairs add up to 13: the 2 of spades goes with any Jack."


@pytest.mark.parametrize(
    ("step_ms", "pause_ms", "sign", "played"),
    [(16, 0, 1, ["AHf"]), (200, 0, 1, []), (16, 300, 1, []), (16, 0, -1, [])],
)
def test_a_flick_towards_a_legal_pile_counts(step_ms, pause_ms, sign, played):
    player = Player.at("k3-3")
    (x, y), (to_x, to_y) = player.point("AH"), player.point("fH")
    player.press((x, y))
    for step in range(1, 5):
        player.host.pass_time(step_ms)
        point = x + sign * (to_x - x) * step / 10, y + sign * (to_y - y) * step / 10
        player.slide(point)
    player.host.pass_time(pause_ms)
    assert player.release(point).played == played

import random
import re

import pytest

from support.fakes import Player
from support.positions import own_moves
from ui.table.faces import marked, resting
from ui.table.layout import Room


def unlifted(cards):
    return {
        card: face._replace(
            z=face.z % 100 if face.face_up else 0,
            classes=re.sub(r" flown( \w+wards)?", "", face.classes),
        )
        for card, face in cards.items()
    }


@pytest.mark.parametrize("deal", ["k3-3", "k1-3", "py-19"])
def test_redrawing_what_changed_gives_the_same_as_drawing_all(deal):
    player, chance = Player.at(deal), random.Random(1)
    size = [1440, 840]

    def target():
        rows = player.view.table.layout.rows
        return chance.choice([stop for row in rows for pile in row for stop in pile])

    def resize():
        size[0] = chance.randrange(320, 1500)
        player.resize(tuple(size))

    actions = [
        *[lambda: player.tap(target())] * 4,
        lambda: player.hold(target(), player.point(target())),
        lambda: player.key("turn"),
        lambda: player.do(chance.choice(["undo", "redo", "hint"])),
        resize,
    ]
    for _ in range(400):
        chance.choice(actions)()
        hint, table = player.notice and player.notice.move, player.view.table
        layout = table.presenter.layout(table.position, Room(*size))
        hint = None if hint == "none" else hint
        cards, slots = marked(resting(layout, None), table, player.state.hand, hint)
        assert table.layout == layout
        assert (unlifted(player.view.cards), player.view.slots) == (unlifted(cards), slots)


def test_undoing_a_draw_keeps_the_fan_in_its_order_on_the_way_back():
    player = Player.at("k3-3", ["d", "d"])
    fan = player.view.table.position.waste[-3:]
    cards = player.do("undo").view.cards
    assert sorted(cards, key=lambda card: cards[card].z)[-3:] == list(fan)


def test_after_a_jump_through_the_game_every_column_is_stacked_in_order():
    moves, chance = own_moves("k3-3"), random.Random(2)
    player = Player.at("k3-3", moves[:-1])
    for _ in range(60):
        player.intend(lambda state: state.play.go_to(chance.randrange(len(moves))))
        cards, position = player.view.cards, player.view.table.position
        for hidden, run in zip(position.hidden, position.columns, strict=True):
            assert tuple(sorted(hidden + run, key=lambda card: cards[card].z)) == hidden + run


@pytest.mark.parametrize("deal", ["k3-3", "k1-3", "py-5"])
def test_no_back_is_ever_drawn_over_a_card_that_can_be_played(deal):
    player, chance, recycles = Player.at(deal), random.Random(3), 0
    for _ in range(300):
        position = player.view.table.position
        if position.turn() and chance.random() < 0.75:
            recycles += position.turn() == "r"
            player.play(chance.choice([position.turn()] * 9 + position.legal_moves()))
        else:
            player.do("undo")
        cards = player.view.cards
        for name, pile in player.view.table.layout.piles.items():
            if name != "pyramid" and any(cards[card].face_up for card in pile.spots):
                assert cards[max(pile.spots, key=lambda card: cards[card].z)].face_up, name
    assert recycles

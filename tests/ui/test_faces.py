import random

import pytest

from engine.position import TURNS
from support.fakes import Player
from support.positions import own_moves
from ui.table.layout import Room
from ui.table.scene import Scene


def unlifted(cards):
    return {
        card: face._replace(z=face.z % 100, classes=face.classes.replace(" flown", ""))
        for card, face in cards.items()
    }


@pytest.mark.parametrize("deal", ["k3-3", "k1-3", "py-19"])
def test_redrawing_what_changed_gives_the_same_as_drawing_all(deal):
    player, chance = Player.at(deal), random.Random(1)
    app, size = player.app, [1440, 840]

    def target():
        return chance.choice([stop for row in app.table.layout.rows for p in row for stop in p])

    def resize():
        size[0] = chance.randrange(320, 1500)
        app.resize(tuple(size))

    actions = [
        *[lambda: player.tap(target())] * 4,
        lambda: player.hold(target(), player.point(target())),
        lambda: player.controls.key("turn", ""),
        lambda: player.do(chance.choice(["undo", "redo", "hint"])),
        resize,
    ]
    for _ in range(400):
        chance.choice(actions)()
        app.refresh()
        hint, room = player.view.notice and player.view.notice.move, Room(*size)
        whole = Scene(app.table.presenter, app.play.shown, room)
        whole.update(app.play.shown, room, app.hand, None if hint == "none" else hint)
        assert app.table == whole.table
        assert unlifted(player.view.cards) == unlifted(whole.faces.cards)
        assert player.view.slots == whole.faces.slots


@pytest.mark.parametrize("deal", ["k3-3", "k1-3", "py-19"])
def test_each_move_is_laid_out_while_the_finger_is_down_and_shown_only_after(deal, monkeypatch):
    player = Player.at(deal)
    presenter = player.view.table.presenter
    for move in own_moves(deal):
        before = player.view.table
        if move in TURNS:
            start = end = player.point("turn" if deal.startswith("py") else "stock")
        else:
            cards, place = presenter.pointed_at(before.position, move)
            start, end = player.point(cards[0]), player.point(before.layout.top(place or cards[-1]))
        player.host.pass_time(2000)
        player.controls.press(1, start, player.host.ms)
        player.host.pass_time(0)
        player.controls.move(1, end)
        assert player.view.table is before

        with monkeypatch.context() as patch:
            patch.setattr(presenter, "layout", None)
            player.controls.release(1, end, player.host.ms)
        assert player.played[player.view.moves - 1] == move

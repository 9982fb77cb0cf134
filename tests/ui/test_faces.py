import random

import pytest

from support.fakes import Player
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

import random

import pytest

from support.fakes import Player
from ui.table.faces import Faces
from ui.table.layout import Room


def unlifted(cards):
    return {
        card: face._replace(z=face.z % 100, classes=face.classes.removesuffix(" flown"))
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
        hint, whole = player.view.notice and player.view.notice.move, Faces()
        presenter, position, layout = app.table
        anew = presenter.layout(position, Room(*size))
        assert anew == layout
        whole.update(app.table, app.hand, None if hint == "none" else hint, another_game=True)
        assert unlifted(player.view.cards) == unlifted(whole.cards)
        assert player.view.slots == whole.slots

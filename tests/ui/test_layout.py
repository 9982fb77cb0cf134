from dataclasses import replace
from itertools import pairwise

import pytest

from engine.deals import read_deal
from support.positions import klondike, tallest_column
from ui.table.layout import Box, Room
from ui.variants.catalogue import PRESENTERS

# What is left for the table on screens from 320x568 to 4K.
SIZES = [(320, 454), (320, 348), (390, 730), (490, 320), (589, 375), (766, 390), (768, 910)]
SIZES += [(1366, 590), (1440, 840), (3840, 2070)]
ROOMS = [Room(*size, left, large) for size in SIZES for left in (0, 1) for large in (0, 1)]


def inside(box, room):
    return box.overlap(Box(0, 0, room.width, room.height)) == box.width * box.height


@pytest.mark.parametrize("room", ROOMS, ids=str)
def test_the_tallest_column_fits_with_every_index_showing(room):
    position = tallest_column()
    layout = PRESENTERS["k3"].layout(position, room)
    assert all(inside(layout.box(target), room) for target in (*layout.spots, *layout.slots))
    tops = [layout.spots[card].y for card in position.columns[6]]
    strips = [lower - upper for upper, lower in pairwise(tops)]
    assert min(strips) >= layout.print.least_strip * layout.card_width - 1
    fan = layout.box(position.waste[-1])
    assert not any(fan.overlap(s.box) for name, s in layout.slots.items() if name != "waste")


@pytest.mark.parametrize("room", ROOMS, ids=str)
def test_the_pyramid_fits_clear_of_its_stock_and_of_notices(room):
    position = read_deal("py-1").start()
    layout = PRESENTERS["py"].layout(position, room)
    clear = room._replace(height=room.clear_height + 1)
    assert all(inside(layout.box(target), clear) for target in (*layout.spots, *layout.slots))
    boxes = [slot.box for slot in layout.slots.values()]
    assert not any(layout.box(card).overlap(box) for card in position.cards for box in boxes)
    assert min(layout.slots["turn"].box[2:]) >= 44


@pytest.mark.parametrize(("size", "face"), [((390, 730), "bold"), ((1440, 840), "classic")])
def test_indices_are_large_on_a_phone_by_default(size, face):
    assert PRESENTERS["k3"].layout(klondike(), Room(*size)).print.name == face


@pytest.mark.parametrize(("draw", "fanned"), [(3, 3), (1, 1)])
def test_the_top_three_of_the_waste_are_always_fanned(draw, fanned):
    position = klondike(waste="2C 3C 4C 5C 6C", draw=draw)
    spots = PRESENTERS["k3"].layout(position, Room(390, 730)).spots
    assert len({spot.x for spot in spots.values()}) == fanned
    assert spots["5C"].look != "buried"  # it shows while the top card is dragged


def test_left_handed_puts_the_stock_on_the_right():
    for left_handed in (False, True):
        layout = PRESENTERS["k3"].layout(klondike(), Room(390, 730, left_handed))
        assert (layout.box("stock").x > layout.box("fS").x) == left_handed


def test_the_pyramids_stock_shows_its_passes_and_looks_spent_after_the_last():
    def stock(**changes):
        position = replace(read_deal("py-1").start(), **changes)
        slot = PRESENTERS["py"].layout(position, Room(390, 730)).slots["stock"]
        return slot.kind, slot.caption

    assert stock() == ("recycle", "2 passes left")
    assert stock(recycles_left=1) == ("recycle", "1 pass left")
    assert stock(recycles_left=0) == ("spent", "Last pass")
    assert stock(recycles_left=0, stock=()) == ("spent", "No pass left")


@pytest.mark.parametrize("deal", ["k3-1", "py-1"])
def test_a_window_with_no_room_still_gets_a_layout(deal):
    assert len(PRESENTERS[deal[:2]].layout(read_deal(deal).start(), Room(0, 0)).spots) == 52

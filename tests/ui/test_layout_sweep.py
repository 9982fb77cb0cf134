"""Every arrangement, on tables from the one that a 320x240 window leaves to that of a 4K screen."""

from functools import reduce
from itertools import combinations, pairwise, product

import pytest

from engine.deals import read_deal
from support.boxes import overlap
from support.positions import history_of, moves_of, tallest_column
from ui.table import focus
from ui.table.layout import BOLD, CLASSIC, Box, Room
from ui.variants.catalogue import presenter_of

TALLEST, PYRAMID = tallest_column(), read_deal("py-1").start()


@pytest.fixture
def sizes(thorough):
    lengths = [188, 222, 274, 320, 390, 470, 500, 640, 840, 1066, 2070]
    if thorough:
        lengths = sorted({*lengths, *range(194, 1500, 23)})
    every = product([*lengths, 3840], lengths, (False, True))
    # Messages have no panel beside a narrow table only if the window is upright or tall.
    return [(w, h, aside) for w, h, aside in every if aside or (w >= 320 and h >= 222)]


@pytest.fixture
def rooms(sizes, thorough):
    choices = list(product((False, True), repeat=3))
    # Any two of the three settings still meet in every way.
    some = choices if thorough else [choice for choice in choices if sum(choice) % 2 == 0]
    return [
        Room(*size, left_handed=left, large_print=large, low_stock=low)
        for size in sizes
        for left, large, low in some
    ]


def assert_all_apart(layout, room, piles, rows=()):
    """Each pile, the caption and the messages lie on the table, and clear of each other."""
    table, boxes = Box(0, 0, room.width, room.height), [*piles, layout.caption, layout.band]
    assert reduce(Box.joined, [*boxes, *rows], table) == table, room
    assert not any(overlap(a, b) for a, b in [*combinations(boxes, 2), *product(boxes, rows)]), room
    place = layout.message_place()
    assert place.joined(layout.band) == place, room
    assert not any(overlap(place, box) for box in [*boxes[:-1], *rows]), room
    assert room.messages_aside or layout.band.height >= 55, room


def test_klondike_fits_with_every_index_of_the_tallest_column_showing(rooms):
    for room in rooms:
        layout = presenter_of("k3").layout(TALLEST, room)
        assert_all_apart(layout, room, map(layout.zone, layout.slots))
        run = [layout.spots[card] for card in TALLEST.columns[6]]
        face = {"": layout.print, "crowded": BOLD, "packed": CLASSIC}[run[0].look]
        strip = min(lower.y - upper.y for upper, lower in pairwise(run))
        assert strip >= face.least_strip * layout.card_width - 1, room
        assert room.large_print or layout.card_width <= 40 or not run[0].look, room


def test_pyramid_fits_with_every_index_showing_and_a_button_for_a_finger(rooms):
    for room in rooms:
        layout = presenter_of("py").layout(PYRAMID, room)
        rows = [layout.box(row[0][0]).joined(layout.box(row[-1][0])) for row in layout.rows[:7]]
        assert_all_apart(layout, room, map(layout.box, layout.slots), rows)
        assert rows[1].y - rows[0].y >= layout.print.least_strip * layout.card_width - 1, room
        assert min(layout.box("turn")[2:]) >= 44, room


@pytest.mark.parametrize(("game", "position"), [("k3", TALLEST), ("py", PYRAMID)])
def test_large_print_never_shrinks_the_cards(sizes, game, position):
    for size in sizes:
        plain, large = (
            presenter_of(game).layout(position, Room(*size, large_print=on)) for on in (False, True)
        )
        assert large.card_width >= plain.card_width, size
        assert large.print.least_strip > plain.print.least_strip, size


@pytest.mark.parametrize("deal", ["k3-3", "py-19"])
@pytest.mark.parametrize("size", [(390, 730), (320, 470), (392, 274, True), (1440, 844)])
@pytest.mark.parametrize("left", [False, True])
def test_arrows_reach_everything_and_up_and_down_go_that_way(deal, size, left):
    position = history_of(deal, moves_of(deal)[:9]).position
    layout = presenter_of(deal[:2]).layout(position, Room(*size, left_handed=left, low_stock=True))
    stops = {stop for row in layout.rows for pile in row for stop in pile}
    reached = ["turn" if deal == "py-19" else "stock"]
    for stop in reached:
        near = {way: focus.step(layout, stop, way) for way in ("left", "right", "up", "down")}
        reached += set(near.values()) - set(reached)
        if size[1] > size[0]:
            assert layout.box(near["up"]).y <= layout.box(stop).y <= layout.box(near["down"]).y
    assert set(reached) == stops


def test_the_planner_leaves_a_small_phone_cards_that_a_finger_can_hit():
    assert presenter_of("k3").layout(TALLEST, Room(320, 358)).card_width >= 37

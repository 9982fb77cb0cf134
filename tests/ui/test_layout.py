from dataclasses import replace

import pytest

from engine.deals import read_deal
from support.positions import klondike, tallest_column
from ui.table.layout import Room
from ui.variants.catalogue import presenter_of

PHONE, TABLET = (390, 730), (820, 1066)


def foot(box):
    return box.y + box.height


@pytest.mark.parametrize("size", [PHONE, TABLET])
def test_an_upright_screen_spreads_the_columns_past_its_middle(size):
    layout = presenter_of("k3").layout(read_deal("k3-1").start(), Room(*size))
    assert foot(layout.zone("t7")) > 0.55 * size[1]


@pytest.mark.parametrize("deal", ["k3-1", "py-1"])
@pytest.mark.parametrize("size", [(320, 470), PHONE, TABLET])
@pytest.mark.parametrize("left", [False, True])
def test_a_low_stock_lies_under_the_thumb_and_costs_no_size(deal, size, left):
    usual, low = (
        presenter_of(deal[:2]).layout(
            read_deal(deal).start(), Room(*size, left_handed=left, low_stock=on)
        )
        for on in (False, True)
    )
    stock = low.box("stock")
    assert size[1] - foot(stock) < 30
    assert low.box("waste").y == stock.y
    assert stock.x < 0.1 * size[0] if left else stock.x + stock.width > 0.9 * size[0]
    assert low.card_width == usual.card_width


def test_large_print_gives_way_only_in_a_column_too_long_for_it():
    def looks(position):
        layout = presenter_of("k3").layout(position, Room(1440, 844, large_print=True))
        return {layout.spots[card].look for card in position.columns[6]}

    assert looks(read_deal("k3-1").start()) == {""}
    assert looks(tallest_column()) == {"packed"}


def test_a_message_may_use_the_felt_below_the_longest_column():
    layout = presenter_of("k3").layout(read_deal("k3-1").start(), Room(*PHONE))
    assert layout.message_place().y == foot(layout.zone("t7")) < layout.band.y


@pytest.mark.parametrize(("size", "face"), [((390, 730), "bold"), ((1440, 840), "classic")])
def test_indices_are_large_on_a_phone_by_default(size, face):
    assert presenter_of("k3").layout(klondike(), Room(*size)).print.name == face


@pytest.mark.parametrize(("draw", "fanned"), [(3, 3), (1, 1)])
def test_the_top_three_of_the_waste_are_always_fanned(draw, fanned):
    position = klondike(waste="2C 3C 4C 5C 6C", draw=draw)
    spots = presenter_of("k3").layout(position, Room(390, 730)).spots
    assert len({spot.x for spot in spots.values()}) == fanned
    assert spots["5C"].look != "buried"  # it shows while the top card is dragged


def test_left_handed_puts_the_stock_on_the_right():
    for left_handed in (False, True):
        layout = presenter_of("k3").layout(klondike(), Room(390, 730, left_handed=left_handed))
        assert (layout.box("stock").x > layout.box("fS").x) == left_handed


def test_the_pyramids_stock_shows_its_passes_and_looks_spent_after_the_last():
    def stock(**changes):
        position = replace(read_deal("py-1").start(), **changes)
        slot = presenter_of("py").layout(position, Room(390, 730)).slots["stock"]
        return slot.sign, slot.caption

    assert stock() == ("recycle", "2 more passes")
    assert stock(recycles_left=1) == ("recycle", "1 more pass")
    assert stock(recycles_left=0) == ("spent", "Last pass")
    assert stock(recycles_left=0, stock=()) == ("spent", "No pass left")


@pytest.mark.parametrize("deal", ["k3-1", "py-1"])
def test_a_window_with_no_room_still_gets_a_layout(deal):
    assert len(presenter_of(deal[:2]).layout(read_deal(deal).start(), Room(0, 0)).spots) == 52

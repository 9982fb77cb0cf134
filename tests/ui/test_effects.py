"""Points, sounds and endings, as far as they are worked out without a page."""

from itertools import pairwise
from math import cos, radians, sin

import pytest

from engine.cards import DECK
from engine.events import Event
from support.fakes import Player
from support.positions import history_of, moves_of
from ui.table import endings, sounds
from ui.table.layout import Room
from ui.table.points import earned
from ui.table.presenter import Table
from ui.variants.catalogue import presenter_of

SIZES = [(320, 454), (766, 390), (1440, 840)]


def table_of(deal, position, size=(1440, 840)):
    presenter = presenter_of(deal[:2])
    return Table(presenter, position, presenter.layout(position, Room(*size)))


def points_of(deal, moves):
    before = history_of(deal, moves[:-1]).position
    after, events = before.play(moves[-1])
    tables = table_of(deal, before), table_of(deal, after)
    return earned(*tables, events), *tables


@pytest.mark.parametrize("deal", ["k3-3", "py-19"])
def test_the_points_shown_add_up_to_the_score(deal):
    history = history_of(deal, moves_of(deal))
    tables = [table_of(deal, position) for position in history.positions]
    steps = zip(pairwise(tables), history.moves, strict=True)
    shown = [earned(old, new, old.position.play(move)[1]) for (old, new), move in steps]
    assert sum(points.amount for each in shown for points in each) == history.position.score


def test_a_card_sent_home_and_the_card_it_uncovers_each_show_their_own():
    points, before, after = points_of("k3-3", ["AHf"])
    (home, at_home), (flip, at_flip) = points
    assert (home, at_home) == (10, after.layout.box("fH"))
    assert (flip, at_flip.x) == (5, before.layout.box("AH").x)


def test_a_pair_s_points_rise_from_where_it_lay():
    moves = moves_of("py-19")
    first = next(n for n, move in enumerate(moves) if len(move) == 4)
    ((amount, box),), before, _ = points_of("py-19", moves[: first + 1])
    assert amount == 5
    assert box in (before.layout.box(moves[first][:2]), before.layout.box(moves[first][2:]))


def test_a_penalty_that_the_floor_absorbs_is_not_shown():
    assert points_of("k3-3", [*"d" * 8, "r"])[0] == []
    ((amount, box),), _, after = points_of("k3-3", ["AHf", *"d" * 8, "r"])
    assert (amount, box) == (-15, after.layout.box("stock"))


@pytest.mark.parametrize(
    "sound", [sounds.snap, sounds.flick, sounds.slide, sounds.riffle, sounds.bell]
)
def test_a_sound_is_quiet_and_dies_away_without_a_click(sound):
    samples = sound()
    assert 0.1 < max(map(abs, samples)) <= 0.51
    assert abs(samples[0]) < 0.005 > abs(samples[-1])


def test_each_deed_has_its_sound():
    def heard(*events, won=False):
        return [beat.sound.__name__ for beat in sounds.beats_of(events, won)]

    assert heard(Event("drew", ("2C", "3C", "4C"))) == ["flick"] * 3
    assert heard(Event("recycled")) == ["riffle"]
    assert heard(Event("moved", ("2C",), "t1", "t2"), Event("flipped")) == [
        "slide",
        "snap",
        "flick",
    ]
    assert heard() == ["flick"]
    assert heard(Event("removed"), won=True).count("bell") == 4


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("deal", ["k3-3", "py-19"])
def test_endings_stay_on_the_table_and_are_soon_over(deal, size):
    layout = table_of(deal, history_of(deal, moves_of(deal)).position, size).layout
    wide, high = layout.card_width, layout.card_height
    for ending in set(endings.ENDINGS):
        flights, trails = ending(layout, size)
        assert set(flights) == set(DECK)
        for flight in flights.values():
            assert flight.wait_ms + flight.ms < 10_000
            for x, y, turn in flight.poses[:: 1 if trails else 5]:
                along, across = abs(cos(radians(turn))), abs(sin(radians(turn)))
                reach = (wide * along + high * across) / 2, (high * along + wide * across) / 2
                assert reach[1] - 1 <= y + high / 2 <= size[1] - reach[1] + 1
                assert trails or reach[0] - 1 <= x + wide / 2 <= size[0] - reach[0] + 1


def test_the_cascade_begins_with_the_kings_and_bounces_off_the_table():
    layout = table_of("k3-3", history_of("k3-3", moves_of("k3-3")).position, (390, 730)).layout
    flights = endings.cascade(layout, (390, 730)).flights
    assert [card[0] for card in flights][:5] == [*"KKKKQ"]
    floor = 730 - layout.card_height
    bouncing = [
        f for f in flights.values() if any(a[1] == floor > b[1] for a, b in pairwise(f.poses))
    ]
    assert len(bouncing) > 40
    assert not any(-layout.card_width < f.poses[-1][0] < 390 for f in flights.values())


@pytest.mark.parametrize("deal", ["k3-3", "py-19"])
@pytest.mark.parametrize(
    ("deck", "large", "on_phone", "on_desktop"),
    [
        ("auto", False, "bold", "classic"),
        ("classic", False, "classic", "classic"),
        ("bold", False, "bold", "bold"),
        ("auto", True, "large", "bold"),
        ("classic", True, "large", "bold"),
        ("bold", True, "large", "large"),
    ],
)
def test_the_deck_follows_the_screen_unless_one_is_chosen(deal, deck, large, on_phone, on_desktop):
    for size, expected in ((390, 730), on_phone), ((1440, 840), on_desktop):
        room = Room(*size, large_print=large, deck=deck)
        layout = presenter_of(deal[:2]).layout(history_of(deal, []).position, room)
        assert layout.print.name == expected


def test_choosing_a_deck_redraws_the_table():
    player = Player.at("k3-3")
    player.set("deck", "bold")
    assert player.view.table.layout.print.name == "bold"

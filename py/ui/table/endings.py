"""The ways in which the cards celebrate a win, as paths for the page to play."""

from collections.abc import Callable
from math import atan2, cos, degrees, hypot, pi, sin, sqrt
from typing import NamedTuple, TypeAlias

from engine.cards import SUITS, Card, rank_of
from ui.table.layout import Layout

Size: TypeAlias = tuple[float, float]
Pose: TypeAlias = tuple[float, float, float]  # a card's top left corner, and its turn in degrees

_FRAME_MS = 1000 / 60
_LAUNCHES_MS = 5980  # for all the cards of the cascade to leap
_FALL_FRAMES = 42  # from the top of the table to its foot
_BOUNCE = 0.8
_DANCE_MS, _DANCE_STEPS, _GATHER_STEPS = 7000, 70, 8


class Flight(NamedTuple):
    wait_ms: float
    step_ms: float
    poses: list[Pose]

    @property
    def ms(self) -> float:
        return self.step_ms * (len(self.poses) - 1)


class Ending(NamedTuple):
    flights: dict[Card, Flight]  # a card lies over those that come after it
    trails: bool = False


def cascade(layout: Layout, size: Size) -> Ending:
    """Kings first, the cards leap from their piles and bounce off the table."""
    width, floor = size[0], max(size[1] - layout.card_height, 1)
    gravity = 2 * floor / _FALL_FRAMES**2
    flights, cards = {}, sorted(_in_order(layout), key=rank_of, reverse=True)
    for order, card in enumerate(cards):
        x, y = _home(card, layout, size)
        # Towards the far side more often, where there is room for more bounces.
        leftwards = _scatter(order, 0.618) < (x + layout.card_width / 2) / width
        way = x + layout.card_width if leftwards else width - x
        pace = max(way, width / 2) / (85 + 70 * _scatter(order, 0.755))
        across, down = -pace if leftwards else pace, -sqrt(2 * gravity * y * _scatter(order, 0.57))
        poses = [(x, y, 0.0)]
        while -layout.card_width - 2 < x < width + 2:
            x, y, down = x + across, max(y + down + gravity / 2, 0), down + gravity
            if y > floor:
                y, down = floor, -down * _BOUNCE
            poses.append((x, y, 0))
        flights[card] = Flight(order * _LAUNCHES_MS / len(cards), _FRAME_MS, poses)
    return Ending(flights, trails=True)


def wheel(layout: Layout, size: Size) -> Ending:
    """The whole deck turns in a ring."""
    wide, high = _reach(layout, size)
    wide, high = min(wide, 1.5 * high), min(high, 1.5 * wide)

    def place(along: float, time: float) -> Pose:
        angle = 2 * pi * (along + 0.6 * time - 0.5)
        return wide * sin(angle), -high * cos(angle), degrees(angle)

    return _dance(layout, size, place)


def ribbon(layout: Layout, size: Size) -> Ending:
    """The deck follows its leader round a figure of eight, along the table's longer side."""
    wide, high = _reach(layout, size)

    def place(along: float, time: float) -> Pose:
        angle = 2 * pi * (0.8 * along + 1.2 * time)
        length, breadth = sin(angle), sin(2 * angle)
        lean = degrees(atan2(cos(2 * angle), 1.5))
        if wide > high:
            return wide * length, high * breadth, lean
        return wide * breadth, high * length, lean

    return _dance(layout, size, place)


ENDINGS = (cascade, wheel, cascade, ribbon)  # in the order of a visit's wins


def _dance(layout: Layout, size: Size, place: Callable[[float, float], Pose]) -> Ending:
    """Out from the piles and back. `place` takes shares of the deck and of the time."""
    middle_x, middle_y = (size[0] - layout.card_width) / 2, (size[1] - layout.card_height) / 2
    flights = {}
    for order, card in enumerate(reversed(_in_order(layout))):
        home_x, home_y = _home(card, layout, size)
        poses = []
        for step in range(_DANCE_STEPS + 1):
            x, y, turn = place(1 - order / len(layout.spots), step / _DANCE_STEPS)
            out = sin(pi / 2 * min(step, _DANCE_STEPS - step, _GATHER_STEPS) / _GATHER_STEPS) ** 2
            x, y = (middle_x + x - home_x) * out, (middle_y + y - home_y) * out
            poses.append((home_x + x, home_y + y, turn * out))
        flights[card] = Flight(0, _DANCE_MS / _DANCE_STEPS, poses)
    return Ending(flights)


def _in_order(layout: Layout) -> list[Card]:
    """As in a new deck, with any second deck after the first."""
    return sorted(layout.spots, key=lambda card: (card[2:], card[1], rank_of(card)))


def _reach(layout: Layout, size: Size) -> Size:
    """How far from the middle a card can go and stay whole, however it is turned."""
    diagonal = hypot(layout.card_width, layout.card_height)
    return max(size[0] - diagonal, 0) / 2, max(size[1] - diagonal, 0) / 2


def _home(card: Card, layout: Layout, size: Size) -> tuple[float, float]:
    """Where it lies. In a game whose cards leave the table, a pile for its suit at the top."""
    if all(spot.look != "gone" for spot in layout.spots.values()):
        return layout.spots[card][:2]
    across = size[0] / 2 + (SUITS.index(card[1]) - 1.5) * 1.2 * layout.card_width
    return across - layout.card_width / 2, 0.15 * layout.card_width


def _scatter(order: int, stride: float) -> float:
    """From 0 to 1, and more even than chance."""
    return (order + 1) * stride % 1

"""What a player most likely meant by letting a card go. Lengths are in card widths."""

from collections.abc import Collection
from math import atan2, dist, hypot, radians, tau
from typing import NamedTuple

from engine.cards import Card
from engine.piles import REMOVED
from ui.table.gestures import Point
from ui.table.layout import Layout
from ui.table.presenter import Table

_REACH = 1.3  # a card let go further than this from every place is on the felt
# Each of these is added to a distance, so that the likelier of two near things wins.
_IF_ILLEGAL = 0.3
_IF_COVERED = 0.5
_IF_BY_FINGER = 0.25  # most people aim the card, but some aim the finger that holds it
_IF_LEGAL = 0.05  # a move that was not meant is worse than one that must be made again
_SQUARELY = 0.3  # a flick that ends this near a place was meant for it, even if it is illegal
_FLICK_LEAST = 0.5
_FLICK_ANGLE = radians(20)
_COLUMN_REACH = 0.65  # from a column's middle; enough to span the widest gap between two


class _Zone(NamedTuple):
    """Where the middle of a card would be: at `x`, from `top` down to `bottom`."""

    target: str
    x: float
    top: float
    bottom: float
    penalty: float

    def distance(self, point: Point) -> float:
        x, y = point
        return hypot(x - self.x, max(self.top - y, y - self.bottom, 0))


class Aim:
    """For one drag. Its own place and the places that would refuse it compete with the others."""

    def __init__(self, table: Table, card: Card, grip: Point, legal: Collection[str]) -> None:
        layout, spans = table.layout, _column_spans(table.layout)
        self._layout, self._legal, self._grip = layout, legal, grip
        self._start = _middle(layout, card)
        pile = layout.pile_of(card)
        self.origin = pile if pile in layout.slots else card
        loose = [
            c for c, s in layout.spots.items() if s.pile not in layout.slots and s.pile != REMOVED
        ]
        self._zones = []
        for place in (*(slot for slot in layout.slots if slot in layout.piles), *loose):
            target = place if place in legal or place == self.origin else layout.top(place)
            x, y = _middle(layout, layout.top(place))
            top, bottom = spans.get(place, (y, y))
            self._zones.append(_Zone(target, x, top, max(bottom, y), self._penalty(target)))

    def at(self, offset: Point) -> str | None:
        """A place, legal or not; `origin`; or None for the felt."""
        width, (across, down) = self._layout.card_width, offset
        card = self._start[0] + across, self._start[1] + down
        finger = self._grip[0] + across, self._grip[1] + down
        scores = []
        for zone in self._zones:
            away = min(zone.distance(card) / width, zone.distance(finger) / width + _IF_BY_FINGER)
            if away <= _REACH:
                scores.append((away + zone.penalty, zone.target))
        return min(scores)[1] if scores else None

    def flicked(self, offset: Point) -> str | None:
        """The legal place that a card thrown this way was bound for, if it fell short of one."""
        width, (across, down) = self._layout.card_width, offset
        card, landed = (self._start[0] + across, self._start[1] + down), self.at(offset)
        if landed in self._legal or hypot(across, down) < _FLICK_LEAST * width:
            return None
        if (
            landed
            and dist(card, _middle(self._layout, self._layout.top(landed))) < _SQUARELY * width
        ):
            return None
        ahead = []
        for place in self._legal:
            x, y = _middle(self._layout, self._layout.top(place))
            turn = (atan2(y - self._start[1], x - self._start[0]) - atan2(down, across)) % tau
            if dist((x, y), self._start) > hypot(across, down):
                ahead.append((min(turn, tau - turn), place))
        angle, place = min(ahead, default=(tau, ""))
        return place if angle <= _FLICK_ANGLE else None

    def _penalty(self, target: str) -> float:
        if target == self.origin:
            return 0
        if target in self._legal:
            return _IF_LEGAL
        spot = self._layout.spots.get(target)
        return _IF_COVERED if spot and spot.dimmed else _IF_ILLEGAL


def column_at(table: Table, point: Point) -> str | None:
    """The column that this point is in or below. It reaches as far as it does for a drop."""
    layout, columns = table.layout, _column_spans(table.layout)
    x, y = point
    away, name = min(((abs(_middle(layout, c)[0] - x), c) for c in columns), default=(0, ""))
    if not name or away > _COLUMN_REACH * layout.card_width:
        return None
    top, bottom = columns[name]
    return name if top <= y <= bottom else None


def _middle(layout: Layout, target: str) -> Point:
    x, y, width, height = layout.box(target)
    return x + width / 2, y + height / 2


def _column_spans(layout: Layout) -> dict[str, tuple[float, float]]:
    """Each one's top and bottom. They run to the foot of the table, or to piles that lie there."""
    columns = {name: slot.box for name, slot in layout.slots.items() if slot.role == "column"}
    if not columns:
        return {}
    first, last = min(columns.values()), max(columns.values())  # side by side, at one height
    below = [
        box.y - box.height / 2
        for box in (slot.box for slot in layout.slots.values() if slot.role != "label")
        if box.y > first.y + first.height
        and first.x - box.width / 2 < box.x < last.x + box.width / 2
    ]
    return dict.fromkeys(columns, (first.y + first.height / 2, min(below, default=float("inf"))))

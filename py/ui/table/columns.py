"""Columns of overlapping cards, which squeeze to fit. Strips are in card widths.

A strip is the part of a covered card that shows.
"""

from itertools import pairwise
from typing import NamedTuple, TypeAlias

from engine.cards import Cards
from ui.table.layout import BOLD, CARD_SHAPE, CLASSIC, Box, Look, Print, Room, Spot, Spots

Strips: TypeAlias = tuple[float, float]  # of a face-down card, and of a face-up one

_LEAST_HIDDEN_STRIP, _EASY_HIDDEN_STRIP = 0.045, 0.16
_SPREAD_STRIPS = 0.68, 0.95  # on a tall screen
_EASY_GAP = 0.24


class Spacing(NamedTuple):
    """What all the columns of a table share."""

    print: Print
    floor: float  # where they end, in pixels
    strips: tuple[Strips, ...]  # from the loosest


def spacing_for(room: Room, width: int, face: Print, floor: float) -> Spacing:
    easy = _EASY_HIDDEN_STRIP, face.easy_strip
    # A short phone leaves its spare height to the messages.
    depth = (room.height - room.band(spare=room.height)) / width
    tall = min(max(depth - 6.5, 0) / 2.5, 1) if room.upright else 0
    strips = (
        _between(easy, _SPREAD_STRIPS, tall),
        easy,
        (_LEAST_HIDDEN_STRIP, face.least_strip),
        (_LEAST_HIDDEN_STRIP, CLASSIC.least_strip),
    )
    return Spacing(face, floor, strips)


def least_height(hidden: int, face_up: int, face: Print) -> float:
    """Of a column whose indices all keep their size."""
    return hidden * _LEAST_HIDDEN_STRIP + (face_up - 1) * face.least_strip + CARD_SHAPE


def lefts(room_width: float, width: int, count: int) -> list[float]:
    """Where `count` cards begin, centred side by side."""
    spare = room_width - count * width
    gap = min(spare / (count + 1), _EASY_GAP * width)
    return [(spare - (count - 1) * gap) / 2 + i * (width + gap) for i in range(count)]


def lay_column(
    name: str, box: Box, spacing: Spacing, hidden: Cards, cards: Cards, dimmed: int = 0
) -> Spots:
    """`dimmed` counts face-up cards, from the bottom of the pile."""
    depth = (spacing.floor - box.y - box.height) / box.width
    down, up = _strips(len(hidden), max(len(cards) - 1, 0), depth, spacing)
    look: Look = ""
    if up < spacing.print.least_strip:
        look = "crowded" if up >= BOLD.least_strip else "packed"

    spots, y = {}, box.y
    for z, card in enumerate(hidden, 1):
        spots[card] = Spot(box.x, round(y), z, name, False)
        y += down * box.width
    for index, card in enumerate(cards):
        spots[card] = Spot(box.x, round(y), len(spots) + 1, name, True, look, index < dimmed)
        y += up * box.width
    return spots


def _strips(hidden: int, covered: int, depth: float, spacing: Spacing) -> Strips:
    """The loosest with which so many cards fit in `depth`. No column runs off the table."""
    for loose, tight in pairwise((*spacing.strips, (0, 0))):
        most, least = (hidden * down + covered * up for down, up in (loose, tight))
        if most <= depth:
            return loose
        if least <= depth:
            return _between(tight, loose, (depth - least) / (most - least))
    return 0, 0


def _between(a: Strips, b: Strips, part: float) -> Strips:
    return a[0] + part * (b[0] - a[0]), a[1] + part * (b[1] - a[1])

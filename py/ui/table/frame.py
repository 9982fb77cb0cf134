"""Room for a row of columns, with other piles above them or at their sides.

Lengths are in card widths until they are multiplied out.
"""

from typing import NamedTuple

from ui.table.columns import Spacing, lefts, spacing_for
from ui.table.layout import CARD_SHAPE, Box, Room, card_box, print_for_many

MARGIN = 0.1
_LEAST_GAP = 0.03
_SIDE_GAP = 0.15
_ROW_GAP = 0.25


class Needs(NamedTuple):
    columns: int
    longest: float  # a column that must fit with its indices whole; longer ones are squeezed
    sides: int  # the sides that its piles take, if they are not above the columns
    side_height: float
    label: int = 0  # pixels under the piles
    parting: float = 0  # between two groups of piles above the columns


class Frame(NamedTuple):
    """The part of a layout that is the same in every position."""

    width: int
    spacing: Spacing
    columns: list[Box]
    piles: list[Box]  # one over each column, or at the top of each side; the player's left first
    sideways: bool
    band: Box


def card_width(room: Room, needs: Needs, sideways: bool) -> float:
    height = room.height - room.band() - 3  # for rounding
    across = needs.columns + sideways * needs.sides
    wide = (
        across
        + (across + 1) * _LEAST_GAP
        + (needs.sides * _SIDE_GAP if sideways else needs.parting)
    )
    if sideways:
        beside = (height - needs.label) / (needs.side_height + 2 * MARGIN)
        return min(room.width / wide, height / (needs.longest + 2 * MARGIN), beside)
    tall = needs.longest + CARD_SHAPE + _ROW_GAP + 2 * MARGIN
    return min(room.width / wide, (height - needs.label) / tall)


def frame_for(room: Room, needs: Needs, sideways: bool, low: bool = False) -> Frame:
    """With `low`, the piles lie under the thumb, and below the messages."""
    width = max(int(card_width(room, needs, sideways)), 1)
    face, margin = print_for_many(room, width), MARGIN * width
    row = 0 if sideways else (CARD_SHAPE + _ROW_GAP) * width + needs.label
    # Messages grow only into height that a long column with large indices would not need.
    band = room.band(room.height - row - 2 * needs.longest * width)
    foot = int(room.height - row) if low else room.height
    if sideways:
        gap = _SIDE_GAP * width
        near, *xs = lefts(room.width - needs.sides * gap, width, needs.columns + needs.sides)
        piles = [near, *(x + 2 * gap for x in xs[needs.columns :])]
        xs = [x + gap for x in xs[: needs.columns]]
    else:
        piles = xs = lefts(room.width, width, needs.columns)
    if room.left_handed != low:
        piles = [room.width - width - x for x in piles]
        xs = [room.width - width - x for x in reversed(xs)]
    top = max(margin, min(8, room.height / 50))
    columns = [card_box(x, top if low else top + row, width) for x in xs]
    boxes = [card_box(x, foot + margin if low else top, width) for x in piles]
    spacing = spacing_for(room, width, face, foot - band - margin)
    return Frame(width, spacing, columns, boxes, sideways, Box(0, foot - band, room.width, band))

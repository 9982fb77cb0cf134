"""Pyramid's table. Lengths are in card widths until they are multiplied out."""

from functools import lru_cache
from typing import NamedTuple

from engine.cards import DECK
from engine.position import RECYCLE
from engine.pyramid.position import ROWS, Pyramid
from ui.table.layout import (
    CARD_SHAPE,
    Box,
    Layout,
    Print,
    Room,
    Slot,
    Spot,
    Spots,
    lay_piles,
    print_for,
    stacked,
)
from ui.text.language import _, pgettext
from ui.text.words import passes_left

_GAP = 0.04
_BASE = 7 + 6 * _GAP
_MARGIN = 0.12
_LEAST_STEP, _EASY_STEP, _SPREAD_STEP = 0.64, 0.95, 1.1  # from one row to the next
_APART = 0.26  # between the pyramid and the stock
_CAPTION, _TWO_LINE_CAPTION = 22, 34  # pixels under the stock
_LEAST_BUTTON = 44  # pixels
_WIDEST_CARD = 0.15  # of the room's height; larger cards only look clumsy
_ABOVE_PYRAMID = 10


class _PyramidFrame(NamedTuple):
    """The part of a layout that is the same in every position."""

    width: float
    print: Print
    places: list[tuple[Spot, Spot]]  # for a card that is free, and for one that is not
    boxes: dict[str, Box]
    caption: Box
    band: Box


def _card_width(room: Room, sideways: bool) -> float:
    height = room.height - room.band() - 2  # for rounding
    tall = CARD_SHAPE + 6 * _LEAST_STEP + 2 * _MARGIN
    if not sideways:
        return min(
            room.width / (_BASE + 2 * _GAP),
            (height - _CAPTION) / (tall + _APART + CARD_SHAPE),
            (height - _CAPTION - _LEAST_BUTTON) / (tall + _APART),
        )
    beside = _BASE + 3 * _MARGIN
    return min(
        room.width / (beside + 1),
        (room.width - _LEAST_BUTTON) / beside,
        height / tall,
        (height - _TWO_LINE_CAPTION - _LEAST_BUTTON) / (2 * CARD_SHAPE + 3 * _MARGIN),
    )


def _box(centre: float, y: float, width: float, height: float) -> Box:
    return Box(round(centre - width / 2), round(y), round(width), round(height))


@lru_cache(maxsize=1)
def _frame(room: Room) -> _PyramidFrame:
    """The stock goes under the pyramid or beside it, whichever leaves the larger cards."""
    low = room.low_stock and room.upright
    sideways = not low and _card_width(room, True) > _card_width(room, False)
    widest = max(_WIDEST_CARD * room.height, 72)
    width = max(int(min(_card_width(room, sideways), widest)), 1)
    height, margin, base = round(width * CARD_SHAPE), _MARGIN * width, _BASE * width

    button = max(round(0.5 * width), _LEAST_BUTTON)
    stock_row = max(height, button)
    below = 0 if sideways else _APART * width + stock_row + _CAPTION
    for_steps = room.height - 2 * margin - height - below
    pile = 2 * height + _TWO_LINE_CAPTION + button + margin if sideways else 0
    band = room.band(min(for_steps - 6 * _LEAST_STEP * width, room.height - pile - 2 * margin))
    step = min((for_steps - band) / 6, (_SPREAD_STEP if room.upright else _EASY_STEP) * width)
    top = margin + (for_steps - band - 6 * step) / 2
    foot, middle = room.height, room.width / 2
    side = -1 if room.left_handed else 1

    if sideways:
        wide: float = max(width, _LEAST_BUTTON)
        out = min(base / 2 + _APART * width, room.width - base / 2 - wide - 2 * margin) + wide / 2
        # With room to spare the pyramid is centred; without, it moves over for the stock.
        middle += side * max(out + wide / 2 + margin - middle, 0)
        x = middle - side * out
        y = min(top, room.height - band - margin - pile)
        stock = _box(x, y, width, height)
        rows_beside = min((stock.y + height + _TWO_LINE_CAPTION - top) // max(step, 1), 6)
        slope = middle - side * (rows_beside * (1 + _GAP) + 1) * width / 2 - side
        left, right = (int(slope), room.width) if room.left_handed else (0, int(slope))
        caption = Box(left, stock.y + height, right - left, _TWO_LINE_CAPTION)
        turn = _box(x, caption.y + caption.height, wide, button)
        waste = _box(x, turn.y + button + margin, width, height)
    else:
        y, wide = round(top + height + 6 * step + _APART * width), max(1.4 * width, 72)
        reach, x = (wide + width) / 2 + 2 * margin, middle
        if low:
            y = room.height - _CAPTION - stock_row
            x += side * max(base / 2 - reach - width / 2, 0)
            foot, side = int(y - margin), -side
        stock = _box(x - side * reach, y + stock_row - height, width, height)
        waste = _box(x + side * reach, y + stock_row - height, width, height)
        turn = _box(x, y + (stock_row - button) // 2, wide, button)
        caption = Box(0, stock.y + height, room.width, _CAPTION - 1)

    across = (1 + _GAP) * width
    free = [
        Spot(round(x), round(top + r * step), r + 1, "pyramid")
        for r, row in enumerate(ROWS)
        for x in (middle + (i - r / 2) * across - width / 2 for i in range(len(row)))
    ]
    places = [(spot, spot._replace(dimmed=True)) for spot in free]
    removed = _box(middle + side * (base - width) / 2, top, width, height)
    boxes = {"stock": stock, "turn": turn, "waste": waste, "removed": removed}
    face = print_for(room, width)
    return _PyramidFrame(width, face, places, boxes, caption, Box(0, foot - band, room.width, band))


def lay_out(position: Pyramid, room: Room, before: Layout | None = None) -> Layout:
    frame = _frame(room)
    boxes = frame.boxes

    def lay(name: str) -> Spots:
        if name == "pyramid":
            free, places = position.free_cards(), zip(position.cards, frame.places, strict=True)
            return {card: spots[card not in free] for card, spots in places if card}
        if name == "removed":
            left = {*position.cards, *position.stock, *position.waste}
            gone = Spot(*boxes[name][:2], _ABOVE_PYRAMID, name, True, "gone")
            return {card: gone for card in DECK if card not in left}
        if name == "waste":
            return stacked(position.waste, boxes[name], name, _ABOVE_PYRAMID, up=True)
        spots = stacked(position.stock, boxes[name], name, _ABOVE_PYRAMID, up=False)
        return spots | {card: spots[card]._replace(face_up=True) for card in position.stock[-1:]}

    contents = {
        "pyramid": position.cards,
        "stock": position.stock,
        "waste": position.waste,
        "removed": (position.cards, frozenset(position.stock + position.waste)),
    }
    piles, spots = lay_piles(contents.items(), lay, before)
    rows = [[[card] for card in position.cards[row.start : row.stop] if card] for row in ROWS]

    turn = position.turn()
    stock = "recycle" if position.recycles_left else "spent"
    slots = {
        "stock": Slot(
            boxes["stock"],
            "stock",
            stock,
            passes_left(position.recycles_left, position.stock),
            turns=not position.stock,
        ),
        "turn": Slot(
            boxes["turn"],
            "button",
            "" if turn else "off",
            _("Again") if turn == RECYCLE else pgettext("the stock", "Turn"),
            turns=True,
        ),
        "waste": Slot(boxes["waste"], "waste"),
    }
    rows.append(
        [[*position.stock[-1:]] or ["stock"], ["turn"], [*position.waste[-1:]] or ["waste"]]
    )
    height = boxes["stock"].height
    return Layout(
        frame.width, height, frame.print, piles, spots, slots, rows, frame.caption, frame.band
    )

"""Klondike's table. Lengths are in card widths until they are multiplied out."""

from functools import lru_cache
from typing import NamedTuple

from engine.cards import Cards
from engine.klondike.position import COLUMNS, Klondike
from engine.piles import FOUNDATIONS
from ui.table.columns import Spacing, lay_column, least_height, lefts, spacing_for
from ui.table.layout import (
    BOLD,
    CARD_SHAPE,
    CLASSIC,
    LARGE,
    Box,
    Layout,
    Look,
    Print,
    Room,
    Slot,
    Spot,
    Spots,
    card_box,
    lay_piles,
    print_for,
    stacked,
)
from ui.text.words import passes_left

_LEAST_GAP = 0.05
_LARGE_PRINT_GAP = 0.025
_MARGIN = 0.1
_ROW_GAP = 0.22
_SIDE_GAP = 0.12
_FAN_GAP = 0.27
_CAPTION = 20  # pixels for a line under the stock
_FINGER = 40  # pixels
_LOW_WINDOW = 500  # pixels; below this a row of piles above the columns costs too much height
_ABOVE_COLUMNS = 30  # so that cards bound for a foundation fly over the columns
_PILES = ("stock", "waste", *FOUNDATIONS, *COLUMNS)


class _Places(NamedTuple):
    boxes: dict[str, Box]
    fan: tuple[float, float]
    floor: float  # where the columns end
    caption: Box
    band: Box
    rows: tuple[tuple[str, ...], ...]


class _Frame(NamedTuple):
    """The part of a layout that is the same in every position."""

    width: float
    slots: dict[str, Slot]
    places: _Places
    spacing: Spacing


def _tallest(face: Print) -> float:
    return least_height(6, 13, face)


def _card_width(room: Room, face: Print, sideways: bool) -> float:
    gap = _LARGE_PRINT_GAP if room.large_print else _LEAST_GAP
    height = room.height - room.band() - 3  # for rounding
    if sideways:
        tallest = max(_tallest(face), 4 * CARD_SHAPE + 3 * _MARGIN) + 2 * _MARGIN
        return min(room.width / (9 + 10 * gap + 2 * _SIDE_GAP), height / tallest)
    tallest = _tallest(face) + CARD_SHAPE + 3 * _MARGIN
    return min(
        room.width / (7 + 8 * gap), height / (tallest + _ROW_GAP), (height - _CAPTION) / tallest
    )


@lru_cache(maxsize=1)
def _frame(room: Room) -> _Frame:
    """Sized for the tallest column there can be, so that cards never shrink during a game.

    Large print and the choice of deck do not shrink the cards: a column that is too long for them
    gets a smaller index. The same holds where cards would otherwise be narrower than a finger.
    """
    plain = Room(room.width, room.height, room.messages_aside)
    low = room.height < _LOW_WINDOW and not room.upright
    sideways = low and _card_width(plain, BOLD, True) > _card_width(plain, BOLD, False)
    classic_width = _card_width(plain, CLASSIC, sideways)
    face = print_for(room, classic_width)
    roomy = _card_width(room, print_for(plain, classic_width), sideways)
    width = int(max(roomy, min(_card_width(room, CLASSIC, sideways), _FINGER), 1))
    places = (_beside_columns if sideways else _in_rows)(room, width, face)
    slots = {name: _slot(name, places.boxes[name]) for name in _PILES}
    return _Frame(width, slots, places, spacing_for(room, width, face, places.floor))


def _slot(name: str, box: Box) -> Slot:
    if name in COLUMNS:
        return Slot(box, "column", "king", key=name[1])
    if name in FOUNDATIONS:
        return Slot(box, "foundation", "ace")
    return Slot(box, "stock", "recycle", turns=True) if name == "stock" else Slot(box, "waste")


def _beside_columns(room: Room, width: int, face: Print) -> _Places:
    """Stock and waste down one side, and the foundations down the other."""
    side, margin, band = _SIDE_GAP * width, _MARGIN * width, room.band()
    first, *columns, last = (x + side for x in lefts(room.width - 2 * side, width, 9))
    near, far = first - side, last + side
    x, home = (far, near) if room.left_handed else (near, far)
    floor, down = room.height - band - margin, CARD_SHAPE * width + margin

    stock = card_box(x, margin, width)
    left = round(columns[-1]) + width if room.left_handed else 0
    right = room.width if room.left_handed else round(columns[0])
    lines = 2 if width > 30 and right - left < 110 else 1
    caption = Box(left, stock.y + stock.height, right - left, _CAPTION + (lines - 1) * 13)
    waste = card_box(x, caption.y + caption.height, width)
    fan = int(min(face.easy_strip * width, (floor - waste.y - waste.height) / 2))

    boxes = {"stock": stock, "waste": waste}
    boxes |= {f: card_box(home, margin + i * down, width) for i, f in enumerate(FOUNDATIONS)}
    boxes |= {t: card_box(left, margin, width) for t, left in zip(COLUMNS, columns, strict=True)}
    rows = ("stock", "waste", *FOUNDATIONS), COLUMNS
    return _Places(
        boxes, (0, fan), floor, caption, Box(0, room.height - band, room.width, band), rows
    )


def _in_rows(room: Room, width: int, face: Print) -> _Places:
    """The piles above the columns, or with a low stock under the thumb and below the messages."""
    xs, height = lefts(room.width, width, 7), round(width * CARD_SHAPE)
    margin, under = _MARGIN * width, max(_ROW_GAP * width, _CAPTION)
    spare = room.height - 3 * margin - height - under - _tallest(face) * width - 3
    low = room.low_stock and room.upright
    # The foundations stay at the top if a second row costs the columns and the messages nothing.
    two_rows = low and spare - height - 2 * margin >= room.band()
    spare -= two_rows * (height + 2 * margin)
    band = room.band(spare)
    padding = min(max(spare - band, 0) / 4, 0.35 * width) if room.upright else 0

    top = margin + padding
    stock_y = room.height - under - height if low else top
    foot = int(stock_y - margin) if low else room.height
    if not low:
        home_y, columns_y = top, top + height + under + padding
    elif two_rows:
        home_y, columns_y = top, top + height + 2 * margin + padding
    else:
        home_y, columns_y = stock_y, top

    on_right = room.left_handed != low  # a low stock lies under the playing hand
    stock, waste = (6, 4) if on_right else (0, 1)
    home = 0 if (room.left_handed if two_rows else on_right) else 3
    boxes = {
        "stock": card_box(xs[stock], stock_y, width),
        "waste": card_box(xs[waste], stock_y, width),
    }
    boxes |= {f: card_box(xs[home + i], home_y, width) for i, f in enumerate(FOUNDATIONS)}
    boxes |= {t: card_box(x, columns_y, width) for t, x in zip(COLUMNS, xs, strict=True)}

    half = room.width // 2
    caption = Box(half * on_right, round(stock_y) + height, half, _CAPTION - 1)
    # The fan stops short of the pile beside it, unless the largest indices need all the room.
    reach = xs[1] - xs[0] - (face != LARGE) * max(_FAN_GAP * width - (xs[1] - xs[0] - width), 0)
    fan = int(min(face.easy_strip * width + 2, reach / 2))
    piles = "stock", "waste", *FOUNDATIONS
    rows: tuple[tuple[str, ...], ...] = (COLUMNS, piles) if low else (piles, COLUMNS)
    if two_rows:
        rows = FOUNDATIONS, COLUMNS, ("stock", "waste")
    floor = foot - band - margin
    return _Places(boxes, (fan, 0), floor, caption, Box(0, foot - band, room.width, band), rows)


def lay_out(position: Klondike, room: Room, before: Layout | None = None) -> Layout:
    frame = _frame(room)
    slots = frame.slots
    caption = passes_left(position.recycles_left, position.stock)
    if caption or not position.turn():
        sign = "recycle" if position.turn() and position.recycles_left != 0 else "spent"
        slots = slots | {"stock": slots["stock"]._replace(sign=sign, caption=caption)}

    def lay(name: str) -> Spots:
        if name == "stock":
            return stacked(position.stock, slots[name].box, name, 1, up=False)
        if name == "waste":
            return _waste(position.waste, position.draw, frame)
        if name in FOUNDATIONS:
            cards = position.foundation(name[1])
            return stacked(cards, slots[name].box, name, _ABOVE_COLUMNS, up=True)
        at, box = COLUMNS.index(name), slots[name].box
        return lay_column(name, box, frame.spacing, position.hidden[at], position.columns[at])

    in_columns = zip(position.hidden, position.columns, strict=True)
    contents = position.stock, position.waste, *position.foundations, *in_columns
    piles, spots = lay_piles(zip(_PILES, contents, strict=True), lay, before)
    stops = {name: [next(reversed(piles[name].spots), name)] for name in ("waste", *FOUNDATIONS)}
    stops |= {name: [*run] or [name] for name, run in zip(COLUMNS, position.columns, strict=True)}
    stops["stock"] = ["stock"]
    places, face, height = frame.places, frame.spacing.print, slots["stock"].box.height
    rows = [[stops[name] for name in row] for row in places.rows]
    return Layout(frame.width, height, face, piles, spots, slots, rows, places.caption, places.band)


def _waste(cards: Cards, draw: int, frame: _Frame) -> Spots:
    box, (across, down) = frame.slots["waste"].box, frame.places.fan
    fan = cards[-draw:]
    covered: Look = "fanned" if across else "tucked"
    squared = cards[: len(cards) - len(fan) + 1]
    spots = stacked(squared, box, "waste", 1, up=True)
    for i, card in enumerate(fan):
        x, y, z = box.x + i * across, box.y + i * down, len(cards) - len(fan) + i + 1
        spots[card] = Spot(x, y, z, "waste", True, "" if card == fan[-1] else covered)
    return spots

"""Klondike's table. Lengths are in card widths until they are multiplied out."""

from functools import lru_cache
from typing import NamedTuple

from engine.cards import Cards
from engine.klondike.position import COLUMNS, FOUNDATIONS, Klondike
from ui.table.layout import (
    CARD_SHAPE,
    CLASSIC,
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

_LEAST_GAP, _EASY_GAP = 0.07, 0.24
_LEAST_HIDDEN_STRIP, _EASY_HIDDEN_STRIP = 0.06, 0.16
_MARGIN = 0.12
_ROW_GAP = 0.22
_SIDE_GAP = 0.2
_LOW_ROOM = 500  # pixels; below this a row of piles above the columns costs too much height
_ABOVE_COLUMNS = 30  # so that cards bound for a foundation fly over the columns
_PILES = ("stock", "waste", *FOUNDATIONS, *COLUMNS)
_WHEN_EMPTY = {
    "stock": "recycle",
    "waste": "plain",
    **dict.fromkeys(FOUNDATIONS, "foundation"),
    **dict.fromkeys(COLUMNS, "king"),
}


class _Frame(NamedTuple):
    width: float
    print: Print
    slots: dict[str, Slot]
    fan: tuple[float, float]
    floor: float  # where the columns end, unless that would hide an index


def _card_width(room: Room, face: Print, sideways: bool) -> float:
    tallest = 6 * _LEAST_HIDDEN_STRIP + 12 * face.least_strip + CARD_SHAPE + 2 * _MARGIN
    if sideways:
        return min(room.width / (9 + 10 * _LEAST_GAP + 2 * _SIDE_GAP), room.height / tallest)
    return min(room.width / (7 + 8 * _LEAST_GAP), room.height / (tallest + CARD_SHAPE + _ROW_GAP))


@lru_cache(maxsize=1)
def _frame(room: Room) -> _Frame:
    """Sized for the tallest column there can be, so that cards never shrink during a game."""
    sideways = room.height < _LOW_ROOM and room.width > 1.3 * room.height
    face = print_for(room, _card_width(room, CLASSIC, sideways))
    width = max(int(_card_width(room, face, sideways)), 1)
    height = round(width * CARD_SHAPE)
    across, side_gap = (9, _SIDE_GAP * width) if sideways else (7, 0)
    spare = room.width - across * width - 2 * side_gap
    gap = min(spare / (across + 1), _EASY_GAP * width)
    left, top = (spare - (across - 1) * gap) / 2, _MARGIN * width

    def box(column: int, y: float, shift: float = 0) -> Box:
        return Box(round(left + column * (width + gap) + shift), round(y), width, height)

    if sideways:
        near, far = (0, 0.0), (8, 2 * side_gap)
        (stock, stock_shift), (home, home_shift) = (far, near) if room.left_handed else (near, far)
        down = height + _MARGIN * width
        boxes = {
            "stock": box(stock, top, stock_shift),
            "waste": box(stock, top + down, stock_shift),
        }
        boxes |= {f: box(home, top + i * down, home_shift) for i, f in enumerate(FOUNDATIONS)}
        boxes |= {t: box(i + 1, top, side_gap) for i, t in enumerate(COLUMNS)}
        fan = (0, round(face.easy_strip * width))
    else:
        stock, waste, home = (6, 4, 0) if room.left_handed else (0, 1, 3)
        boxes = {"stock": box(stock, top), "waste": box(waste, top)}
        boxes |= {f: box(home + i, top) for i, f in enumerate(FOUNDATIONS)}
        boxes |= {t: box(i, top + height + _ROW_GAP * width) for i, t in enumerate(COLUMNS)}
        fan = (int(min(face.easy_strip * width + 2, (width + gap) / 2)), 0)
    slots = {
        name: Slot(box, _WHEN_EMPTY[name], turns=name == "stock") for name, box in boxes.items()
    }
    return _Frame(width, face, slots, fan, room.clear_height)


def lay_out(position: Klondike, room: Room, before: Layout | None = None) -> Layout:
    frame = _frame(room)
    slots = frame.slots
    if not position.turn():
        slots = slots | {"stock": slots["stock"]._replace(kind="spent")}

    def lay(name: str) -> Spots:
        if name == "stock":
            return stacked(position.stock, slots[name].box, name, 1, up=False)
        if name == "waste":
            return _waste(position.waste, position.draw, frame)
        if name in FOUNDATIONS:
            cards = position.foundation(name[1])
            return stacked(cards, slots[name].box, name, _ABOVE_COLUMNS, up=True)
        column = COLUMNS.index(name)
        return _column(name, position.hidden[column], position.columns[column], frame)

    in_columns = zip(position.hidden, position.columns, strict=True)
    contents = position.stock, position.waste, *position.foundations, *in_columns
    piles, spots = lay_piles(zip(_PILES, contents, strict=True), lay, before)
    top_row = [[next(reversed(piles[name].spots), name)] for name in ("waste", *FOUNDATIONS)]
    columns = [[*cards] or [name] for name, cards in zip(COLUMNS, position.columns, strict=True)]
    rows = [[["stock"], *top_row], columns]
    return Layout(frame.width, slots["stock"].box.height, frame.print, piles, spots, slots, rows)


def _waste(cards: Cards, draw: int, frame: _Frame) -> Spots:
    box, (across, down) = frame.slots["waste"].box, frame.fan
    fan = cards[-draw:]
    squared = cards[: len(cards) - len(fan) + 1]
    spots = stacked(squared, box, "waste", 1, up=True)
    for i, card in enumerate(fan):
        x, y, z = box.x + i * across, box.y + i * down, len(cards) - len(fan) + i + 1
        spots[card] = Spot(x, y, z, "waste", True, "fanned" if across and card != fan[-1] else "")
    return spots


def _column(name: str, hidden: Cards, cards: Cards, frame: _Frame) -> Spots:
    box, width = frame.slots[name].box, frame.width
    covered = max(len(cards) - 1, 0)
    down, up = _LEAST_HIDDEN_STRIP * width, frame.print.least_strip * width
    more_down, more_up = _EASY_HIDDEN_STRIP * width - down, frame.print.easy_strip * width - up
    spare = frame.floor - box.y - box.height - len(hidden) * down - covered * up
    wanted = len(hidden) * more_down + covered * more_up
    ease = min(max(spare / wanted, 0), 1) if wanted else 1
    down, up = down + ease * more_down, up + ease * more_up

    spots, y = {}, box.y
    for z, card in enumerate(hidden + cards, 1):
        face_up = z > len(hidden)
        spots[card] = Spot(box.x, round(y), z, name, face_up)
        y += up if face_up else down
    return spots

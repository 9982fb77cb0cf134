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
from ui.variants.pyramid.narration import passes_left

_GAP = 0.06
_MARGIN = 0.14
_BASE = 7 + 6 * _GAP
_LEAST_STEP, _EASY_STEP = 0.6, 0.95  # from one row to the next
_APART = 0.3  # between the pyramid and the stock
_CAPTION = 26  # pixels under the stock
_LEAST_BUTTON = 44  # pixels
_WIDEST_CARD = 0.15  # of the room's height; larger cards only look clumsy
_ABOVE_PYRAMID = 10


class _Frame(NamedTuple):
    width: float
    print: Print
    places: list[tuple[Spot, Spot]]  # for a card that is free, and for one that is not
    boxes: dict[str, Box]


@lru_cache(maxsize=1)
def _frame(room: Room) -> _Frame:
    """The stock goes under the pyramid or beside it, whichever leaves the larger cards."""
    least_tall = CARD_SHAPE + 6 * _LEAST_STEP + 2 * _MARGIN
    under = min(
        room.width / (_BASE + 2 * _GAP),
        (room.clear_height - _CAPTION) / (least_tall + _APART + CARD_SHAPE),
    )
    beside = min(room.width / (_BASE + 1 + _APART + 2 * _MARGIN), room.clear_height / least_tall)
    sideways = beside > under
    width = max(int(min(max(under, beside), max(_WIDEST_CARD * room.height, 72))), 1)
    height, gap, margin = round(width * CARD_SHAPE), _GAP * width, _MARGIN * width

    below = 0 if sideways else _APART * width + height + _CAPTION
    step = min((room.clear_height - 2 * margin - height - below) / 6, _EASY_STEP * width)
    tall = height + 6 * step
    top = max((room.clear_height - tall - below) / 2, 0)
    side = (-1 if room.left_handed else 1) if sideways else 0
    # With room to spare the pyramid is centred; without, it moves over for the stock.
    needed = (_BASE / 2 + _APART + 1 + _MARGIN) * width
    middle = room.width / 2 + side * max(needed - room.width / 2, 0)

    def box(centre: float, y: float, wide: float = width, high: float = height) -> Box:
        return Box(round(centre - wide / 2), round(y), round(wide), round(high))

    free = [
        Spot(*box(middle + (i - r / 2) * (width + gap), top + r * step)[:2], r + 1, "pyramid")
        for r, row in enumerate(ROWS)
        for i in range(len(row))
    ]
    places = [(spot, spot._replace(look="blocked")) for spot in free]
    hand = -1 if room.left_handed else 1
    button = max(0.5 * width, _LEAST_BUTTON)
    if sideways:
        x = middle - hand * (_BASE / 2 + _APART + 0.5) * width
        button_y = top + height + _CAPTION
        stock, turn = box(x, top), box(x, button_y, max(width, _LEAST_BUTTON), button)
        waste = box(x, button_y + button + margin)
    else:
        y, wide = top + tall + _APART * width, max(1.3 * width, 64)
        reach = hand * ((wide + width) / 2 + 2 * margin)
        stock, waste = box(middle - reach, y), box(middle + reach, y)
        turn = box(middle, y + (height - button) / 2, wide, button)
    removed = box(middle + hand * (_BASE - 1) / 2 * width, top)
    boxes = {"stock": stock, "turn": turn, "waste": waste, "removed": removed}
    return _Frame(width, print_for(room, width), places, boxes)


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
        "stock": Slot(boxes["stock"], stock, passes_left(position), turns=not position.stock),
        "turn": Slot(
            boxes["turn"],
            "button" if turn else "button off",
            _("Again") if turn == RECYCLE else pgettext("the stock", "Turn"),
            turns=True,
        ),
        "waste": Slot(boxes["waste"], "plain"),
    }
    rows.append(
        [[*position.stock[-1:]] or ["stock"], ["turn"], [*position.waste[-1:]] or ["waste"]]
    )
    return Layout(frame.width, boxes["stock"].height, frame.print, piles, spots, slots, rows)

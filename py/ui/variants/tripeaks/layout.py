"""TriPeaks' table. Lengths are in card widths until they are multiplied out."""

from functools import lru_cache
from typing import NamedTuple

from engine.piles import STOCK, WASTE
from engine.tripeaks.position import COVERS, PEAKS, ROWS, TriPeaks
from ui.table.layout import (
    CARD_SHAPE,
    Box,
    Layout,
    Print,
    Room,
    Slot,
    Spot,
    Spots,
    card_box,
    lay_piles,
    print_for_many,
    stacked,
)
from ui.text.language import _, pgettext
from ui.text.words import number

_GAP, _EASY_GAP = 0.03, 0.1
_MARGIN = 0.15
_LEAST_STEP, _EASY_STEP, _SPREAD_STEP = 0.5, 0.72, 1.05  # from one row to the next
_APART, _FAR_APART = 0.3, 1.1  # between the peaks and the stock
_EASY_CARD = 72  # pixels; wider cards can spare some width for gaps
_LEAST_BUTTON = 44  # pixels
_ABOVE_PEAKS = 10


class _PeaksFrame(NamedTuple):
    """The part of a layout that is the same in every position."""

    width: int
    print: Print
    places: list[Spot]
    boxes: dict[str, Box]
    band: Box


def _across(place: int) -> float:
    """In cards of the bottom row, from the middle."""
    if over := COVERS[place]:
        return sum(map(_across, over)) / 2
    return place - ROWS[-1].start - 4.5


@lru_cache(maxsize=1)
def _frame(room: Room) -> _PeaksFrame:
    least = 2 * CARD_SHAPE + 3 * _LEAST_STEP + _APART + 2 * _MARGIN
    free = room.height - room.band() - 2  # for rounding
    tight, easy = room.width / (10 + 11 * _GAP), room.width / (10 + 15 * _EASY_GAP)
    width = max(int(min(tight, max(easy, _EASY_CARD), free / (least + 0.6))), 1)
    height, needed = round(width * CARD_SHAPE), least * width
    band = room.band(room.height - needed - 2.5 * width)
    spare = room.height - band - needed - 2
    most = _SPREAD_STEP if room.upright else _EASY_STEP
    rise = min(spare / 4, (most - _LEAST_STEP) * width)
    step = _LEAST_STEP * width + rise
    parting = min((spare - 3 * rise) / 3, (_FAR_APART - _APART) * width)
    top = _MARGIN * width + (spare - 3 * rise - parting) / 2
    pitch = min((room.width - width * (1 + 2 * _GAP)) / 9, (1 + _EASY_GAP) * width)
    middle = room.width / 2
    places = [
        Spot(round(middle + _across(at) * pitch - width / 2), round(top + r * step), r + 1, PEAKS)
        for r, row in enumerate(ROWS)
        for at in row
    ]
    y, foot = top + 3 * step + height + _APART * width + parting, room.height
    if room.low_stock and room.upright:
        y = room.height - _MARGIN * width - max(height, _LEAST_BUTTON)
        foot = int(y - _MARGIN * width)
    row, wide = max(height, _LEAST_BUTTON), max(1.4 * width, 76)
    button = max(round(0.5 * width), _LEAST_BUTTON)
    turn = Box(round(middle - wide / 2), round(y + (row - button) / 2), round(wide), button)
    reach = (wide / 2 + 0.75 * width) * (-1 if room.left_handed else 1)
    stock, waste = (card_box(middle + at - width / 2, y, width) for at in (-reach, reach))
    both = stock.joined(waste)
    label = min(round(2.4 * width), both.x)
    streak = Box(both.x - label, both.y, label, row)
    worth = streak._replace(x=both.x + both.width)
    boxes = {STOCK: stock, WASTE: waste, "turn": turn, "streak": streak, "worth": worth}
    face = print_for_many(room, width)
    return _PeaksFrame(width, face, places, boxes, Box(0, foot - band, room.width, band))


def lay_out(position: TriPeaks, room: Room, before: Layout | None = None) -> Layout:
    frame, free = _frame(room), position.free_cards()
    boxes = frame.boxes

    def lay(name: str) -> Spots:
        if name != PEAKS:
            cards = position.stock if name == STOCK else position.waste
            return stacked(cards, boxes[name], name, _ABOVE_PEAKS, up=name == WASTE)
        places = zip(position.cards, frame.places, strict=True)
        return {card: spot._replace(face_up=card in free) for card, spot in places if card}

    contents = {PEAKS: position.cards, STOCK: position.stock, WASTE: position.waste}
    piles, spots = lay_piles(contents.items(), lay, before)
    idle, worth = "" if position.streak else "idle", f"+{number(position.next_points)}"
    worth = worth if position.can_move() else "\N{EN DASH}"
    streak, turn = pgettext("cards taken in a row", "Streak"), pgettext("the stock", "Turn")
    slots = {
        STOCK: Slot(boxes[STOCK], "stock", "spent", turns=True),
        WASTE: Slot(boxes[WASTE], "waste"),
        "streak": Slot(boxes["streak"], "label", idle, streak, figure=str(position.streak)),
        "worth": Slot(boxes["worth"], "label", f"worth {idle}", _("Next card"), figure=worth),
        "turn": Slot(boxes["turn"], "button", "" if position.turn() else "off", turn, turns=True),
    }
    rows = [[[card] for card in free], [[STOCK], ["turn"], [position.waste[-1]]]]
    stock = boxes[STOCK]
    return Layout(
        frame.width, stock.height, frame.print, piles, spots, slots, rows, stock, frame.band
    )

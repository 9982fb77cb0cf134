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
_SMALL_CARD = 56  # pixels; a narrower stock gets a button, since it is tapped so often
_BUTTON, _LABEL = 52, 44  # pixels
_ABOVE_PEAKS = 10


class _Frame(NamedTuple):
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
def _frame(room: Room) -> _Frame:
    least = 2 * CARD_SHAPE + 3 * _LEAST_STEP + _APART + 2 * _MARGIN
    free = room.height - room.band() - 2  # for rounding
    width = max(int(min(room.width / (10 + 11 * _GAP), free / (least + 0.6))), 1)
    has_button = width < _SMALL_CARD and room.upright and free > least * width + 2 * _BUTTON
    button = (_BUTTON + 12) * has_button
    height, needed = round(width * CARD_SHAPE), least * width + button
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
        y = room.height - _MARGIN * width - height - button
        foot = int(y - _MARGIN * width)
    side = -0.75 if room.left_handed else 0.75
    stock, waste = (card_box(middle + way * width - width / 2, y, width) for way in (-side, side))
    both, wide, high = stock.joined(waste), 2.6 * width, max(height, _LABEL)
    left = Box(round(both.x - 0.3 * width - wide), both.y + height - high, round(wide), high)
    right = left._replace(x=round(both.x + both.width + 0.3 * width))
    boxes = {STOCK: stock, WASTE: waste, "streak": left, "worth": right}
    if has_button:
        boxes["turn"] = Box(round(middle - 2 * width), both.y + height + 12, 4 * width, _BUTTON)
    face = print_for_many(room, width)
    return _Frame(width, face, places, boxes, Box(0, foot - band, room.width, band))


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
    streak = pgettext("cards taken in a row", "Streak")
    slots = {
        STOCK: Slot(boxes[STOCK], "stock", "spent", turns=True),
        WASTE: Slot(boxes[WASTE], "waste"),
        "streak": Slot(boxes["streak"], "label", idle, streak, figure=str(position.streak)),
        "worth": Slot(boxes["worth"], "label", f"worth {idle}", _("Next card"), figure=worth),
    }
    rows = [[[card] for card in free], [[STOCK], [position.waste[-1]]]]
    if "turn" in boxes:
        sign, word = "" if position.turn() else "off", pgettext("the stock", "Turn")
        slots["turn"] = Slot(boxes["turn"], "button", sign, word, turns=True)
        rows.append([["turn"]])
    stock = boxes[STOCK]
    return Layout(
        frame.width, stock.height, frame.print, piles, spots, slots, rows, stock, frame.band
    )

"""Spider's table. Lengths are in card widths until they are multiplied out."""

from functools import lru_cache
from typing import NamedTuple

from engine.cards import Cards
from engine.piles import REMOVED, STOCK
from engine.spider.position import COLUMNS, RUNS_TO_WIN, Spider, run_of
from ui.table.columns import lay_column, least_height
from ui.table.frame import Frame, Needs, card_width, frame_for
from ui.table.layout import CLASSIC, Box, Layout, Look, Room, Slot, Spot, Spots, lay_piles
from ui.text.language import _

_LABEL = 46  # pixels
_ABOVE = Needs(len(COLUMNS), least_height(5, 20, CLASSIC), sides=1, side_height=5.6)
_BESIDE = _ABOVE._replace(label=_LABEL)
_DEAL_STEP, _DEAL_STEP_DOWN, _RUN_STEP = 0.22, 0.1, 0.62
_ABOVE_COLUMNS = 30
_PILES = (STOCK, REMOVED, *COLUMNS)


class _Fan(NamedTuple):
    """Packets of cards, each a step on from the last."""

    box: Box
    across: float
    down: float


class _SpiderPlaces(NamedTuple):
    frame: Frame
    slots: dict[str, Slot]
    stock: _Fan
    runs: _Fan
    label: Box


@lru_cache(maxsize=1)
def _places(room: Room) -> _SpiderPlaces:
    """The piles go above the columns or beside them, whichever leaves the larger cards."""
    low = room.low_stock and room.upright
    beside = not room.upright and card_width(room, _BESIDE, True) > card_width(room, _ABOVE, False)
    frame = frame_for(room, _BESIDE if beside else _ABOVE, beside, low)
    first, width = frame.piles[0], frame.width
    if beside:
        stock = _Fan(first, 0, _DEAL_STEP_DOWN * width)
        height = max(_LABEL, round(0.65 * width))
        label = first._replace(y=round(first.y + first.height + 4 * stock.down), height=height)
        top = first._replace(y=label.y + height)
        depth = frame.spacing.floor - top.y - top.height
        runs = _Fan(top, 0, min(depth / (RUNS_TO_WIN - 1), frame.spacing.print.easy_strip * width))
    else:
        stock = _Fan(first, _DEAL_STEP * width * (1 if first < frame.piles[1] else -1), 0)
        label = frame.piles[-1].joined(frame.piles[-2])
        start = min(frame.piles[2:-2])
        runs = _Fan(start, _RUN_STEP * width, 0)
    slots = {STOCK: Slot(first, "stock", "spent", turns=True)}
    for name, box in zip(COLUMNS, frame.columns, strict=True):
        slots[name] = Slot(box, "column", key=name[-1])
    return _SpiderPlaces(frame, slots, stock, runs, label)


def lay_out(position: Spider, room: Room, before: Layout | None = None) -> Layout:
    frame, slots, stock, runs, label = _places(room)

    def lay(name: str) -> Spots:
        if name == STOCK:
            starts = range(0, len(position.stock), len(COLUMNS))
            deals = [position.stock[start : start + len(COLUMNS)] for start in starts]
            return _fanned(deals, stock, name, up=False)
        if name == REMOVED:
            return _fanned([run[::-1] for run in position.done], runs, name, up=True)
        at = COLUMNS.index(name)
        cards = position.columns[at]
        stuck = len(cards) - len(run_of(cards))
        return lay_column(name, slots[name].box, frame.spacing, position.hidden[at], cards, stuck)

    in_columns = zip(position.hidden, position.columns, strict=True)
    contents = position.stock, position.done, *in_columns
    piles, spots = lay_piles(zip(_PILES, contents, strict=True), lay, before)
    columns = [[*cards] or [name] for name, cards in zip(COLUMNS, position.columns, strict=True)]
    rows = [columns, [[STOCK]]] if stock.box.y > frame.columns[0].y else [[[STOCK]], columns]
    done = f"{len(position.done)}/{RUNS_TO_WIN}"
    # Translators: under "2/8": so many runs from King to Ace are complete. One short word.
    count = Slot(label, "label", "" if position.done else "idle", _("Runs"), figure=done)
    height, face = stock.box.height, frame.spacing.print
    return Layout(
        frame.width, height, face, piles, spots, slots | {"runs": count}, rows, label, frame.band
    )


def _fanned(packets: list[Cards], fan: _Fan, pile: str, up: bool) -> Spots:
    spots: Spots = {}
    for index, cards in enumerate(packets):
        x, y = round(fan.box.x + index * fan.across), round(fan.box.y + index * fan.down)
        top: Look = "fanned" if up and fan.across and index + 1 < len(packets) else ""
        for card in cards:
            # The same few heights for every packet keep them all under a card in flight.
            z = _ABOVE_COLUMNS + 2 * index + (card == cards[-1])
            spots[card] = Spot(x, y, z, pile, up, top if card == cards[-1] else "buried")
    return spots

"""FreeCell's table."""

from functools import lru_cache

from engine.freecell.position import CELLS, COLUMNS, FreeCell
from engine.piles import FOUNDATIONS
from ui.table.columns import lay_column, least_height
from ui.table.frame import MARGIN, Frame, Needs, card_width, frame_for
from ui.table.layout import (
    CARD_SHAPE,
    CLASSIC,
    Box,
    Layout,
    Room,
    Slot,
    Spots,
    lay_piles,
    stacked,
)
from ui.text.language import _, ngettext
from ui.variants.freecell.narration import capacity

_LINE, _TWO_LINES = 20, 48  # pixels for the label, under the cells
_PILE_STEP = CARD_SHAPE + MARGIN
_ABOVE = Needs(len(COLUMNS), least_height(0, 16, CLASSIC), 2, 4 * _PILE_STEP, _LINE, parting=0.3)
_BESIDE = _ABOVE._replace(label=_TWO_LINES)
_LOW_WINDOW = 500  # pixels; in a higher one the cells are where players know them, at the top
_ABOVE_COLUMNS = 30
_PILES = (*CELLS, *FOUNDATIONS, *COLUMNS)


@lru_cache(maxsize=1)
def _frame(room: Room) -> tuple[Frame, dict[str, Slot], Box]:
    low = room.height < _LOW_WINDOW and not room.upright
    sideways = low and card_width(room, _BESIDE, True) > card_width(room, _ABOVE, False)
    frame = frame_for(room, _BESIDE if sideways else _ABOVE, sideways)
    if sideways:
        step = _PILE_STEP * frame.width
        cells, homes = (
            [box._replace(y=round(box.y + n * step)) for n in range(4)] for box in frame.piles
        )
    else:
        cells, homes = (_closed_up(*ends) for ends in (frame.piles[:2], frame.piles[:-3:-1]))
    slots = {name: Slot(box, "cell", key="c") for name, box in zip(CELLS, cells, strict=True)}
    slots |= {f: Slot(box, "foundation", "ace") for f, box in zip(FOUNDATIONS, homes, strict=True)}
    for name, box in zip(COLUMNS, frame.columns, strict=True):
        slots[name] = Slot(box, "column", key=name[1])
    x, y, width, height = cells[0].joined(cells[-1])
    return frame, slots, Box(x, y + height + 4, width, (_TWO_LINES - 4) if sideways else _LINE)


def _closed_up(outer: Box, inner: Box) -> list[Box]:
    """Four places from the table's edge, closer than the columns, so that they read as a group."""
    pitch = outer.width + max((abs(inner.x - outer.x) - outer.width) // 3, 1)
    way = 1 if inner.x > outer.x else -1
    return sorted(outer._replace(x=outer.x + way * n * pitch) for n in range(4))


def lay_out(position: FreeCell, room: Room, before: Layout | None = None) -> Layout:
    frame, slots, label = _frame(room)

    def lay(name: str) -> Spots:
        box = slots[name].box
        if name in COLUMNS:
            return lay_column(name, box, frame.spacing, (), position.columns[COLUMNS.index(name)])
        if name in FOUNDATIONS:
            return stacked(position.foundation(name[1]), box, name, _ABOVE_COLUMNS, up=True)
        held = position.cells[CELLS.index(name)]
        return stacked((held,) if held else (), box, name, _ABOVE_COLUMNS, up=True)

    contents = *position.cells, *position.foundations, *position.columns
    piles, spots = lay_piles(zip(_PILES, contents, strict=True), lay, before)
    rows = [
        [[next(reversed(piles[name].spots), name)] for name in (*CELLS, *FOUNDATIONS)],
        [[*cards] or [name] for name, cards in zip(COLUMNS, position.columns, strict=True)],
    ]
    count = capacity(position)
    if frame.sideways:
        # Translators: under a number, in a narrow place: so many cards can move at once.
        sign, words = "", _("at once")
    else:
        # Translators: this follows a number.
        sign, words = "in-line", ngettext("card at a time", "cards at a time", count)
    slots = slots | {"capacity": Slot(label, "label", sign, words, figure=str(count))}
    height, face = frame.columns[0].height, frame.spacing.print
    return Layout(frame.width, height, face, piles, spots, slots, rows, label, frame.band)

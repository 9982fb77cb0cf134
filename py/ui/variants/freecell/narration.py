"""FreeCell in words, for a screen reader."""

from engine.cards import KING
from engine.events import Event, Events
from engine.freecell.position import CELLS, COLUMNS, FreeCell, run_of
from ui.text.cards import all_named, named
from ui.text.language import _, ngettext
from ui.text.words import sentences
from ui.variants import wording


def capacity(position: FreeCell) -> int:
    """No run is longer than a suit."""
    return min(position.capacity(), KING)


def labels(position: FreeCell) -> dict[str, str]:
    found = wording.foundation_labels(position.foundations) | {"capacity": _room(position)}
    for number, (name, card) in enumerate(zip(CELLS, position.cells, strict=True), 1):
        title = _("Cell {number}", number=number)
        found[name] = wording.pile_label(title, (card,) if card else ())
        if card:
            found[card] = _("{card}, cell", card=named(card))
    for name, cards in zip(COLUMNS, position.columns, strict=True):
        found |= wording.column_labels(name, (), cards, len(cards) - len(run_of(cards)))
    return found


def narrate(position: FreeCell, events: Events) -> str:
    source = events[0].source
    left = ""
    if source in COLUMNS:
        left = wording.column_end(source, position.columns[COLUMNS.index(source)])
    return sentences(*map(_arrival, events), left)


def read_out(position: FreeCell) -> str:
    held = [card for card in position.cells if card]
    return sentences(
        _("Cells: {cards}.", cards=all_named(held)) if held else _("The cells are empty."),
        _room(position),
        wording.read_foundations(position.foundations),
        *map(wording.read_column, COLUMNS, [()] * len(COLUMNS), position.columns),
    )


def _arrival(event: Event) -> str:
    if event.target in CELLS:
        return _("{card} to a cell.", card=named(event.cards[0]))
    return wording.arrival(event)


def _room(position: FreeCell) -> str:
    return ngettext("{n} card can move at once.", "{n} cards can move at once.", capacity(position))

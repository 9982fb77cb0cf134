"""Spider in words, for a screen reader."""

from engine.events import Event, Events
from engine.spider.position import COLUMNS, Spider, run_of
from ui.text.cards import all_named, named
from ui.text.language import _, ngettext
from ui.text.words import sentences
from ui.variants import wording


def labels(position: Spider) -> dict[str, str]:
    found = {"stock": _stock(position), "runs": _runs(position)}
    for name, hidden, cards in zip(COLUMNS, position.hidden, position.columns, strict=True):
        found |= wording.column_labels(name, hidden, cards, len(cards) - len(run_of(cards)))
    return found


def narrate(position: Spider, events: Events) -> str:
    source = events[0].source
    flipped = any(event.kind == "flipped" and event.source == source for event in events)
    left = ""
    if source in COLUMNS and not flipped:
        left = wording.column_end(source, position.columns[COLUMNS.index(source)])
    return sentences(*(_event(position, event) for event in events), left)


def read_out(position: Spider) -> str:
    columns = map(wording.read_column, COLUMNS, position.hidden, position.columns)
    return sentences(_stock(position), _runs(position), *columns)


def _event(position: Spider, event: Event) -> str:
    if event.kind == "dealt":
        return sentences(_("Dealt {cards}.", cards=all_named(event.cards)), _stock(position))
    if event.kind == "flipped":
        return _("Turned up {card}.", card=named(event.cards[0]))
    return _runs(position) if event.kind == "removed" else wording.arrival(event)


def _stock(position: Spider) -> str:
    return ngettext("Stock, {n} deal left.", "Stock, {n} deals left.", position.deals_left)


def _runs(position: Spider) -> str:
    return _("Complete runs: {count} of 8.", count=len(position.done))

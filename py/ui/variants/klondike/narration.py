"""Klondike in words, for a screen reader."""

from engine.events import Event, Events
from engine.klondike.position import COLUMNS, Klondike
from ui.text.cards import all_named, named
from ui.text.language import _, ngettext
from ui.text.words import passes_left, sentences
from ui.variants import wording


def labels(position: Klondike) -> dict[str, str]:
    found = {
        "stock": wording.pile_label(_("Stock"), position.stock),
        "waste": wording.pile_label(_("Waste"), position.waste),
    }
    if position.turn() and not position.stock:
        found["stock"] = _("Stock, empty, turn the waste over")
    if passes := passes_left(position.recycles_left, position.stock):
        found["stock"] = _("{stock}. {passes}", stock=found["stock"], passes=passes)
    for card in position.waste[-position.draw : -1]:
        found[card] = _("{card}, waste, covered", card=named(card))
    for card in position.waste[-1:]:
        found[card] = _("{card}, waste", card=named(card))
    found |= wording.foundation_labels(position.foundations)
    for name, hidden, cards in zip(COLUMNS, position.hidden, position.columns, strict=True):
        found |= wording.column_labels(name, hidden, cards)
    return found


def narrate(position: Klondike, events: Events) -> str:
    return sentences(*[_event(position, event) for event in events])


def news(position: Klondike, events: Events) -> str:
    if position.recycles_left != 0:
        return ""
    if events[0].kind == "recycled":
        return _("This is the last pass through the stock.")
    ended = events[0].kind == "drew" and not position.stock
    return _("The last pass is over: the stock cannot be turned again.") if ended else ""


def read_out(position: Klondike) -> str:
    fan = position.waste[-position.draw :][::-1]
    return sentences(
        wording.read_stock(position.stock),
        _("Waste, from the top: {cards}.", cards=all_named(fan)) if fan else _("Waste: empty."),
        wording.read_foundations(position.foundations),
        *map(wording.read_column, COLUMNS, position.hidden, position.columns),
    )


def _event(position: Klondike, event: Event) -> str:
    if event.kind == "recycled":
        return sentences(
            _("Waste turned over."),
            wording.read_stock(position.stock),
            passes_left(position.recycles_left, position.stock),
        )
    if event.kind == "flipped":
        return _("Turned up {card}.", card=named(event.cards[0]))
    if event.kind == "drew":
        return sentences(
            _("Drew {cards}.", cards=all_named(event.cards)),
            _("{card} on top.", card=named(event.cards[-1])) if len(event.cards) > 1 else "",
            ngettext("{n} left.", "{n} left.", len(position.stock)),
        )
    return sentences(wording.arrival(event), _left_behind(position, event.source))


def _left_behind(position: Klondike, pile: str) -> str:
    if pile == "waste":
        waste = position.waste
        return _("Waste: {card}.", card=named(waste[-1])) if waste else _("Waste: empty.")
    if pile in COLUMNS and not position.columns[COLUMNS.index(pile)]:
        return wording.read_column(pile, (), ())
    return ""

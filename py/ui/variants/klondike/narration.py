"""Klondike in words, for a screen reader."""

from engine.cards import SUITS, Cards
from engine.events import Event, Events
from engine.klondike.position import COLUMNS, Klondike
from engine.piles import FOUNDATIONS
from ui.text.cards import all_named, named
from ui.text.language import N_, _, ngettext
from ui.text.words import passes_left, sentences

_FOUNDATIONS = {
    "C": N_("Clubs foundation"),
    "D": N_("Diamonds foundation"),
    "H": N_("Hearts foundation"),
    "S": N_("Spades foundation"),
}


def labels(position: Klondike) -> dict[str, str]:
    found = {"stock": _pile(_("Stock"), position.stock), "waste": _pile(_("Waste"), position.waste)}
    if position.turn() and not position.stock:
        found["stock"] = _("Stock, empty, turn the waste over")
    if passes := passes_left(position.recycles_left, position.stock):
        found["stock"] = _("{stock}. {passes}", stock=found["stock"], passes=passes)
    for card in position.waste[-position.draw : -1]:
        found[card] = _("{card}, waste, covered", card=named(card))
    for card in position.waste[-1:]:
        found[card] = _("{card}, waste", card=named(card))
    for suit, name in zip(SUITS, FOUNDATIONS, strict=True):
        cards = position.foundation(suit)
        found[name] = _pile(_(_FOUNDATIONS[suit]), cards)
        if cards:
            found[cards[-1]] = _("{card}, foundation", card=named(cards[-1]))
    for name, hidden, cards in zip(COLUMNS, position.hidden, position.columns, strict=True):
        column = name[1]
        if not cards:
            found[name] = _("Column {column}, empty", column=column)
            continue
        found[name] = _(
            "Column {column}, {down} face down, {up} face up",
            column=column,
            down=len(hidden),
            up=len(cards),
        )
        for card in cards[:-1]:
            found[card] = _("{card}, column {column}, in a run", card=named(card), column=column)
        found[cards[-1]] = _("{card}, column {column}", card=named(cards[-1]), column=column)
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
    clubs, diamonds, hearts, spades = position.foundations
    parts = [
        _stock(position),
        _("Waste, from the top: {cards}.", cards=all_named(fan)) if fan else _("Waste: empty."),
        _(
            "Foundations: clubs {clubs}, diamonds {diamonds}, hearts {hearts}, spades {spades}.",
            clubs=clubs,
            diamonds=diamonds,
            hearts=hearts,
            spades=spades,
        ),
    ]
    for name, hidden, cards in zip(COLUMNS, position.hidden, position.columns, strict=True):
        parts.append(_column(name[1], hidden, cards))
    return sentences(*parts)


def _event(position: Klondike, event: Event) -> str:
    if event.kind == "recycled":
        return sentences(
            _("Waste turned over."),
            _stock(position),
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
    return sentences(_arrival(position, event), _left_behind(position, event.source))


def _arrival(position: Klondike, event: Event) -> str:
    card, *run = event.cards
    if event.target in FOUNDATIONS:
        height = len(position.foundation(card[1]))
        return _("{card} to its foundation, {height} of 13.", card=named(card), height=height)
    if not run:
        return _("{card} to column {column}.", card=named(card), column=event.target[1])
    return ngettext(
        "{card} and {n} more to column {column}.",
        "{card} and {n} more to column {column}.",
        len(run),
        card=named(card),
        column=event.target[1],
    )


def _left_behind(position: Klondike, pile: str) -> str:
    if pile == "waste":
        waste = position.waste
        return _("Waste: {card}.", card=named(waste[-1])) if waste else _("Waste: empty.")
    if pile in COLUMNS and not position.columns[COLUMNS.index(pile)]:
        return _("Column {column} is empty.", column=pile[1])
    return ""


def _column(column: str, hidden: Cards, cards: Cards) -> str:
    if not cards:
        return _("Column {column} is empty.", column=column)
    if not hidden:
        return _("Column {column}: {cards}.", column=column, cards=all_named(cards))
    return _(
        "Column {column}: {down} face down, then {cards}.",
        column=column,
        down=len(hidden),
        cards=all_named(cards),
    )


def _stock(position: Klondike) -> str:
    return ngettext("{n} card in the stock.", "{n} cards in the stock.", len(position.stock))


def _pile(pile: str, cards: Cards) -> str:
    if not cards:
        return _("{pile}, empty", pile=pile)
    return ngettext("{pile}, {n} card", "{pile}, {n} cards", len(cards), pile=pile)

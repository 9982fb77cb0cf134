"""Pyramid in words, for a screen reader."""

from engine.events import Events
from engine.position import RECYCLE
from engine.pyramid.position import ROWS, Pyramid
from ui.text.cards import all_named, named
from ui.text.language import _, ngettext
from ui.text.words import passes_left, sentences


def labels(position: Pyramid) -> dict[str, str]:
    free, again = position.free_cards(), position.turn() == RECYCLE
    found = {
        "stock": sentences(_stock(position), passes_left(position.recycles_left, position.stock)),
        "turn": _("Again: turn the waste over") if again else _("Turn the stock"),
        "waste": ngettext("Waste, {n} card", "Waste, {n} cards", len(position.waste)),
    }
    if position.won:
        return found  # what is left of the stock has joined the celebration
    for row in ROWS:
        for card in filter(None, position.cards[row.start : row.stop]):
            if card in free:
                found[card] = _("{card}, row {row}, free", card=named(card), row=len(row))
            else:
                found[card] = _("{card}, row {row}, covered", card=named(card), row=len(row))
    for card in position.stock[-1:]:
        found[card] = _("{card}, stock, free", card=named(card))
    for card in position.waste[-1:]:
        found[card] = _("{card}, waste, free", card=named(card))
    return found


def narrate(position: Pyramid, events: Events) -> str:
    first, *cleared = events
    if first.kind == "drew":
        return sentences(_tops(position), ngettext("{n} left.", "{n} left.", len(position.stock)))
    if first.kind == "recycled":
        return sentences(
            _("Waste turned over."),
            _tops(position),
            passes_left(position.recycles_left, position.stock),
        )
    parts = [_("Removed {cards}.", cards=all_named(first.cards))]
    parts += [_("Row {row} cleared.", row=event.row) for event in cleared]
    return sentences(*parts, *([] if position.won else [_free(position), _tops(position)]))


def read_out(position: Pyramid) -> str:
    parts = [_free(position), _tops(position)]
    for row in reversed(ROWS):
        if cards := [card for card in position.cards[row.start : row.stop] if card]:
            parts.append(_("Row {row}: {cards}.", row=len(row), cards=all_named(cards)))
    return sentences(*parts, _stock(position), passes_left(position.recycles_left, position.stock))


def _stock(position: Pyramid) -> str:
    return ngettext("Stock, {n} card.", "Stock, {n} cards.", len(position.stock))


def _free(position: Pyramid) -> str:
    free = [card for card in position.free_cards() if card in position.cards]
    return _("Free in the pyramid: {cards}.", cards=all_named(free)) if free else ""


def _tops(position: Pyramid) -> str:
    stock, waste = position.stock, position.waste
    return sentences(
        _("Stock: {card}.", card=named(stock[-1])) if stock else _("Stock: empty."),
        _("Waste: {card}.", card=named(waste[-1])) if waste else _("Waste: empty."),
    )

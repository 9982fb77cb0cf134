"""TriPeaks in words, for a screen reader."""

from engine.events import Event, Events
from engine.tripeaks.position import ROWS, TriPeaks
from ui.text.cards import all_named, named
from ui.text.language import _, ngettext
from ui.text.words import points, sentences
from ui.variants import wording


def labels(position: TriPeaks) -> dict[str, str]:
    top, free = position.waste[-1], position.free_cards()
    found = {
        "stock": wording.pile_label(_("Stock"), position.stock),
        "waste": wording.pile_label(_("Waste"), position.waste),
        "turn": _("Turn the stock"),
        "streak": _streak(position),
        "worth": _worth(position),
        top: _("{card}, waste", card=named(top)),
    }
    for number, row in enumerate(ROWS, 1):
        for card in position.cards[row.start : row.stop]:
            if card in free:
                found[card] = _("{card}, row {row}, free", card=named(card), row=number)
    return found


def narrate(position: TriPeaks, events: Events) -> str:
    return sentences(*(_event(position, event) for event in events))


def read_out(position: TriPeaks) -> str:
    free = position.free_cards()
    down = sum(map(bool, position.cards)) - len(free)
    return sentences(
        _waste(position),
        _("Face up: {cards}.", cards=all_named(free)) if free else "",
        _("Face down: {count}.", count=down),
        wording.read_stock(position.stock),
        _streak(position),
        _worth(position),
    )


def _event(position: TriPeaks, event: Event) -> str:
    if event.kind == "drew":
        return sentences(_waste(position), ngettext("{n} left.", "{n} left.", len(position.stock)))
    if event.kind == "flipped":
        return _("Turned up {card}.", card=named(event.cards[0]))
    if event.kind == "cleared":
        return _("Peak cleared.")
    return sentences(_waste(position), _streak(position))


def _waste(position: TriPeaks) -> str:
    return _("Waste: {card}.", card=named(position.waste[-1]))


def _streak(position: TriPeaks) -> str:
    return _("Streak: {count}.", count=position.streak)


def _worth(position: TriPeaks) -> str:
    return _("Next card: {points}.", points=points(position.next_points))

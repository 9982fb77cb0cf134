"""The stock planner: the waste and the stock in their threes, with or without the waste's top."""

from collections.abc import Callable, Collection, Iterable, Sequence

from engine.cards import Card, Cards, rank_label
from engine.klondike.position import COLUMNS, Klondike
from ui.table.presenter import Plan, PlannedCard
from ui.text.cards import all_named, named
from ui.text.language import N_, _
from ui.text.words import sentences

_PIPS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}
_BROUGHT_UP = N_("Comes up: {cards}.")
_BURIED = N_("Buried: {cards}.")
_PLAYABLE = N_("Playable on top: {cards}.")
_STILL_TO_COME = N_("Still to come before it: {cards}.")

Listing = Callable[[Iterable[Card]], str]


def plan(start: Klondike, position: Klondike, seen: Collection[Card], in_hand: str | None) -> Plan:
    """The next pass that begins; or the rest of this one, if there will be no other."""
    last, stock = position.recycles_left == 0, position.stock[::-1]
    cards = stock if last else position.waste + stock
    before = tops = _tops(cards, position.draw)
    taken = not last and position.waste[-1:] == (in_hand,)
    if taken:
        cards = position.waste[:-1] + stock
        tops = _tops(cards, position.draw)
    playable = {card for card in cards if card in seen and _fits(position, card)}

    out_of_step = not last and len(position.waste) % position.draw

    def about(message: str, those: Iterable[Card], listing: Listing) -> str:
        known = [card for card in those if card in seen]
        return _(message, cards=listing(known)) if known else ""

    def shift(listing: Listing) -> str:
        brought_up = about(_BROUGHT_UP, (card for card in tops if card not in before), listing)
        buried = about(_BURIED, (card for card in before if card not in (*tops, in_hand)), listing)
        return sentences(brought_up, buried) or _("No seen card comes up or is buried.")

    def to_come(listing: Listing) -> str:
        return about(_STILL_TO_COME, _tops(stock, position.draw) if out_of_step else (), listing)

    planned = tuple(
        PlannedCard(
            start.stock.index(card),
            card if card in seen else None,
            *divmod(index, position.draw),
            card in tops,
            card in playable,
            (card,) == position.waste[-1:],
        )
        for index, card in enumerate(cards)
    )
    title = _title(position) if cards else ""
    if taken:  # on the page, the lists need the room
        without = _("Next pass, without the {card}.", card=named(position.waste[-1]))
        return Plan(planned, title, shift(_printed), sentences(without, shift(all_named)), True)
    on_top = about(_PLAYABLE, (card for card in tops if card in playable), all_named)
    words = to_come(_printed) or _how_to_read(planned)
    return Plan(planned, title, words, sentences(title, on_top, to_come(all_named)))


def _how_to_read(cards: Sequence[PlannedCard]) -> str:
    if any(planned.on_waste and planned.playable for planned in cards):
        return _("Hold the waste card to see what playing it changes.")
    if any(planned.playable for planned in cards):
        return _("The last of each three comes up. Gold fits on the table.")
    if any(planned.card for planned in cards):
        return _("The last of each three comes up.")
    return _("Cards show here once you have seen them.") if cards else ""


def _tops(cards: Cards, draw: int) -> list[Card]:
    return [cards[first : first + draw][-1] for first in range(0, len(cards), draw)]


def _fits(position: Klondike, card: Card) -> bool:
    columns = range(len(COLUMNS))
    return position.fits_foundation(card) or any(position.fits_column(card, c) for c in columns)


def _title(position: Klondike) -> str:
    if position.recycles_left == 0:
        return _("Last pass.")
    return _("Shown: the next pass.") if position.waste else _("This pass.")


def _printed(cards: Iterable[Card]) -> str:
    return " ".join(rank_label(card) + _PIPS[card[1]] for card in cards)

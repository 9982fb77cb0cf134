"""The stock planner: what comes up on this pass, on the next, and if the waste's card is played."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.klondike.advice import best_spot
from engine.klondike.position import COLUMNS, Klondike
from ui.table.plan import Plan, PlannedCard, PlannedTurn
from ui.text.cards import named, printed
from ui.text.language import N_, _
from ui.text.words import listed, sentences

_STILL_TO_COME = N_("Still to come: {cards}.")
_NEXT_PASS = N_("Next pass: {cards}.")
_BROUGHT_UP = N_("Comes up: {cards}.")
_BURIED = N_("Buried: {cards}.")


class _Pass(NamedTuple):
    heading: str
    tops: list[Card]
    table: Klondike  # on which its cards fit, or do not


def plan(position: Klondike, seen: Collection[Card], in_hand: str | None) -> Plan:
    """In the last pass of Vegas the waste never comes round again, so it is left out."""
    last, draw, stock = position.recycles_left == 0, position.draw, position.stock[::-1]
    waste = () if last else position.waste
    if not (waste or stock):
        return Plan()

    def planned(cards: Iterable[Card], table: Klondike = position) -> list[PlannedCard]:
        return [
            PlannedCard(card, _fits(table, card)) if card in seen else PlannedCard()
            for card in cards
        ]

    drawn = _groups(waste, draw)
    groups = drawn + _groups(stock, draw)
    next_tops = [] if last else tops_of(waste + stock, draw)
    to_come = _listing(_STILL_TO_COME, planned(tops_of(stock, draw)))
    spoken = sentences(to_come, _listing(_NEXT_PASS, planned(next_tops)))

    # A pass gets a row of its own only where it may differ from the one above.
    heading, passes = _("Last pass") if last else _("Coming up"), []
    if stock and len(waste) % draw:
        heading, passes = _("This pass"), [_Pass(_("Next pass"), next_tops, position)]
    held, shift = waste[-1:] == (in_hand,), ""
    move = best_spot(position, waste[-1]) if waste else None
    if (move or held) and len(waste + stock) > 1:
        tops, table = tops_of(waste[:-1] + stock, draw), position.after(move) if move else position
        passes.append(_Pass(_without(waste[-1], below_next_pass=bool(passes)), tops, table))
        gained = planned((card for card in tops if card not in next_tops), table)
        lost = planned(card for card in next_tops if card not in (*tops, waste[-1]))
        shift = _shift(waste[-1], gained, lost)

    turns = []
    for index, cards in enumerate(groups):
        later = [(each.tops[index : index + 1], each.table) for each in passes]
        differs = any(top != [cards[-1]] for top, _table in later)
        shown = tuple(next(iter(planned(*each)), None) for each in later) if differs else ()
        turns.append(PlannedTurn(tuple(planned(cards)), shown, index < len(drawn)))
    return Plan(tuple(turns), (heading, *(each.heading for each in passes)), spoken, shift, held)


def _without(card: Card, below_next_pass: bool) -> str:
    if below_next_pass:
        # Translators: heads the row below "Next pass", in about ten letters. {card} is like 7♥.
        return _("without {card}", card=printed(card))
    # Translators: heads a row, in two lines of about ten letters. {card} is like 7♥.
    return _("Next pass without {card}", card=printed(card))


def _groups(cards: Cards, draw: int) -> list[Cards]:
    return [cards[first : first + draw] for first in range(0, len(cards), draw)]


def tops_of(cards: Cards, draw: int) -> list[Card]:
    return [group[-1] for group in _groups(cards, draw)]


def _fits(position: Klondike, card: Card) -> bool:
    columns = range(len(COLUMNS))
    return position.fits_foundation(card) or any(position.fits_column(card, c) for c in columns)


def _listing(message: str, cards: Sequence[PlannedCard]) -> str:
    names = [each.name for each in cards if each.card]
    return _(message, cards=listed(names)) if names else ""


def _shift(card: Card, gained: Sequence[PlannedCard], lost: Sequence[PlannedCard]) -> str:
    changes = sentences(_listing(_BROUGHT_UP, gained), _listing(_BURIED, lost))
    without = _("Next pass, without the {card}.", card=named(card))
    return sentences(without, changes or _("No seen card comes up or is buried."))

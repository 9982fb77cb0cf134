"""What a tap or a drop means in Spider."""

from engine.cards import KING, Card, Cards, rank_of
from engine.position import Move
from engine.spider import advice
from engine.spider.position import COLUMNS, Spider, move_of
from ui.table.presenter import first_moved
from ui.table.refusals import Refusal, nowhere
from ui.text.cards import named, rank_name
from ui.text.language import _


def lift(position: Spider, card: Card) -> Cards:
    lifted = position.lift(card)
    return lifted[1] if lifted else ()


def places(position: Spider, card: Card, dragging: bool) -> dict[str, Move]:
    lifted = position.lift(card)
    if lifted is None:
        return {}
    source = lifted[0]
    return {COLUMNS[at]: move_of(card, source, at) for at in position.targets(card, source)}


def tap(position: Spider, card: Card, picking: bool) -> Move | None:
    return None if picking else advice.best_spot(position, card)


def send(position: Spider, card: Card) -> tuple[str, list[Move]]:
    move = advice.best_spot(position, card)
    return card, [move] if move else []


def misfit(position: Spider, card: Card, pile: str, target: str) -> str:
    if target == card:
        return nowhere(card).text
    if pile not in COLUMNS:
        return _("Cards go only on the columns.")
    if card in position.columns[COLUMNS.index(pile)]:
        return _("The {card} is there already.", card=named(card))
    if rank_of(card) == KING:
        return _("A King needs an empty column.")
    rank = rank_name(rank_of(card) + 1)
    return _("The {card} goes on any {rank}.", card=named(card), rank=rank)


def refusal(position: Spider, card: Card | None) -> Refusal:
    if card is None and position.stock:
        empty = COLUMNS[position.columns.index(())]
        return Refusal(_("Every column needs a card before dealing."), empty)
    if card is None:
        return Refusal(_("The stock is empty."), "stock")
    if any(card in run for run in position.done):
        return Refusal(_("That run is complete."))
    if position.lift(card):
        return nowhere(card)
    return Refusal(_("Cards move together only if they go down in one suit."), card)


pointed_at = first_moved

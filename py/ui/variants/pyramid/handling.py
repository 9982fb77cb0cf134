"""What a tap or a drop means in Pyramid."""

from engine.cards import KING, RANK, Card, Cards
from engine.piles import WASTE
from engine.position import DRAW, Move
from engine.pyramid.position import Pyramid, cards_of, removal
from ui.table.refusals import Refusal, covered, nowhere, spent_stock
from ui.text.cards import named, rank_name
from ui.text.language import _


def lift(position: Pyramid, card: Card) -> Cards:
    return (card,) if card in position.free_cards() else ()


def places(position: Pyramid, card: Card, dragging: bool) -> dict[str, Move]:
    """The stock's card is turned by dragging it over, unless it pairs with the waste's."""
    moves = {other: removal(card, other) for other in position.free_cards()}
    legal = position.legal_moves()
    pairs = {other: move for other, move in moves.items() if move in legal}
    turns = dragging and (card,) == position.stock[-1:]
    return {WASTE: DRAW, **pairs} if turns and pairs.keys().isdisjoint(position.waste) else pairs


def tap(position: Pyramid, card: Card, picking: bool) -> Move | None:
    return card if RANK[card] == KING else None


def send(position: Pyramid, card: Card) -> tuple[str, list[Move]]:
    return card, [move for move in position.legal_moves() if card in cards_of(move)]


def misfit(position: Pyramid, card: Card, pile: str, target: str) -> str:
    if RANK[card] == KING:
        return _("A King goes alone: tap it.")
    if target in position.cards and target not in position.free_cards():
        return covered(target).text
    rank = rank_name(KING - RANK[card])
    if target == card:
        return _("The {card} needs a free {rank}.", card=named(card), rank=rank)
    return _("Pairs add up to 13: the {card} goes with any {rank}.", card=named(card), rank=rank)


def refusal(position: Pyramid, card: Card | None) -> Refusal:
    if card is None:
        return spent_stock()
    return nowhere(card) if lift(position, card) else covered(card)


def pointed_at(position: Pyramid, move: Move) -> tuple[Cards, str | None]:
    return ((), WASTE) if move == DRAW else (cards_of(move), None)

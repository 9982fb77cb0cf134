"""What a tap or a drop means in TriPeaks."""

from engine.cards import KING, RANK, Card, Cards
from engine.piles import STOCK, WASTE
from engine.position import Move
from engine.tripeaks.position import TriPeaks, are_neighbours
from ui.table.refusals import Refusal
from ui.text.cards import named, rank_name
from ui.text.language import _


def lift(position: TriPeaks, card: Card) -> Cards:
    return (card,) if card in position.free_cards() else ()


def places(position: TriPeaks, card: Card, dragging: bool) -> dict[str, Move]:
    return {WASTE: card} if tap(position, card, picking=False) else {}


def tap(position: TriPeaks, card: Card, picking: bool) -> Move | None:
    """There is only one place, so there is nothing to pick."""
    return card if lift(position, card) and are_neighbours(card, position.waste[-1]) else None


def send(position: TriPeaks, card: Card) -> tuple[str, list[Move]]:
    return WASTE, [*places(position, card, dragging=False).values()]


def misfit(position: TriPeaks, card: Card, pile: str, target: str) -> str:
    if tap(position, card, picking=False):
        return _("Let go of the {card} on a marked place.", card=named(card))
    return _what_fits(position)


def refusal(position: TriPeaks, card: Card | None) -> Refusal:
    """A face-down card comes here as the name of its pile."""
    if card is None:
        return Refusal(_("The stock is empty."), STOCK)
    if card in position.waste or lift(position, card):
        return Refusal(_what_fits(position), None if card in position.waste else card)
    return Refusal(_("A card turns up once both cards on it are gone."))


def pointed_at(position: TriPeaks, move: Move) -> tuple[Cards, str | None]:
    return (move,), WASTE


def _what_fits(position: TriPeaks) -> str:
    rank = RANK[position.waste[-1]]
    lower, higher = rank_name(rank - 1 or KING), rank_name(rank % KING + 1)
    return _("What fits now: {lower} or {higher}.", lower=lower, higher=higher)

"""What a tap or a drop means in Klondike."""

from engine.cards import Card, Cards
from engine.klondike import advice
from engine.klondike.position import COLUMNS, Klondike, to_foundation
from engine.piles import FOUNDATIONS
from engine.position import Move
from ui.table.presenter import first_moved
from ui.table.refusals import Refusal, covered, nowhere, spent_stock
from ui.text.cards import named
from ui.text.language import _
from ui.variants import wording


def lift(position: Klondike, card: Card) -> Cards:
    lifted = position.lift(card)
    return lifted[1] if lifted else ()


def places(position: Klondike, card: Card, dragging: bool) -> dict[str, Move]:
    found: dict[str, Move] = {}
    for move in position.moves_of(card):
        # A card dropped on any foundation goes to its own.
        targets = FOUNDATIONS if move == to_foundation(card) else (f"t{move[2]}",)
        found |= dict.fromkeys(targets, move)
    return found


def tap(position: Klondike, card: Card, picking: bool) -> Move | None:
    at_home = card in position.foundation(card[1])
    return None if picking or at_home else advice.best_spot(position, card)


def send(position: Klondike, card: Card) -> tuple[str, list[Move]]:
    return f"f{card[1]}", [move for move in position.moves_of(card) if move == to_foundation(card)]


def misfit(position: Klondike, card: Card, pile: str, target: str) -> str:
    lifted = position.lift(card)
    assert lifted
    source, run = lifted
    if source == pile:
        return _("The {card} is there already.", card=named(card))
    if source in FOUNDATIONS and pile in FOUNDATIONS:
        return _("Each suit has its own foundation.")
    if pile in FOUNDATIONS:
        return wording.not_home(run)
    if pile not in COLUMNS:
        return _("No card can be put on the stock or the waste.")
    if not position.columns[COLUMNS.index(pile)]:
        return _("Only a King can go to an empty column.")
    return wording.needed_beneath(card)


def refusal(position: Klondike, card: Card | None) -> Refusal:
    if card is None:
        return spent_stock()
    if not position.lift(card):
        return covered(card)
    if position.moves_of(card):
        return Refusal(_("Drag the {card} to bring it back.", card=named(card)))
    return nowhere(card)


pointed_at = first_moved

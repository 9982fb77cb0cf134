"""What a tap or a drop means in FreeCell."""

from engine.cards import Card, Cards
from engine.freecell import advice
from engine.freecell.position import CELL_KEYS, CELLS, COLUMNS, FreeCell
from engine.piles import FOUNDATIONS, builds_on
from engine.position import Move
from ui.table.presenter import first_moved
from ui.table.refusals import Refusal, covered, nowhere
from ui.text.cards import named
from ui.text.language import _, ngettext
from ui.variants import wording


def lift(position: FreeCell, card: Card) -> Cards:
    lifted = position.lift(card)
    return lifted[1] if lifted else ()


def places(position: FreeCell, card: Card, dragging: bool) -> dict[str, Move]:
    """A card dropped on any foundation goes to its own, and on a full cell to an empty one."""
    found: dict[str, Move] = {}
    for move in position.moves_of(card):
        if move[2] == "f":
            found |= dict.fromkeys(FOUNDATIONS, move)
        elif move[2] in CELL_KEYS:
            sloppy = dragging and card not in position.cells
            found = dict.fromkeys(CELLS if sloppy else (), move) | found | {f"c{move[2]}": move}
        else:
            found[f"t{move[2]}"] = move
    return found


def tap(position: FreeCell, card: Card, picking: bool) -> Move | None:
    return None if picking else advice.best_spot(position, card)


def send(position: FreeCell, card: Card) -> tuple[str, list[Move]]:
    return f"f{card[1]}", [move for move in position.moves_of(card) if move[2] == "f"]


def misfit(position: FreeCell, card: Card, pile: str, target: str) -> str:
    lifted = position.lift(card)
    assert lifted
    source, run = lifted
    if source == pile:
        return _("The {card} is there already.", card=named(card))
    if pile in FOUNDATIONS:
        return wording.not_home(run)
    if pile not in COLUMNS:
        return _("A cell holds only one card.")
    column = position.columns[COLUMNS.index(pile)]
    if column and not builds_on(card, column[-1]):
        return wording.needed_beneath(card)
    return _too_long(position.capacity(to_empty_column=not column))


def refusal(position: FreeCell, card: Card | None) -> Refusal:
    assert card  # there is no stock
    if card in position.foundation(card[1]):
        return Refusal(_("Cards never come back from a foundation."), card)
    run = lift(position, card)
    if not run:
        return covered(card)
    fits = any(column and builds_on(card, column[-1]) for column in position.columns)
    if fits or (() in position.columns and run not in position.columns):
        return Refusal(_too_long(position.capacity(to_empty_column=not fits)), card)
    return nowhere(card)


pointed_at = first_moved


def _too_long(most: int) -> str:
    return ngettext(
        "Only {n} card can move there now. Empty a cell or a column.",
        "Only {n} cards can move there now. Empty a cell or a column.",
        most,
    )

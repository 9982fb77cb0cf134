"""Why a FreeCell move is worth making."""

from collections.abc import Collection

from engine.cards import Card, Cards
from engine.freecell.advice import column_of
from engine.freecell.chores import is_safe
from engine.freecell.position import CELL_KEYS, CELLS, COLUMNS, FreeCell
from engine.position import Move
from ui.text.cards import named
from ui.text.language import _
from ui.variants import wording

_SOON = 6  # moves within which a player can see what one was for


def instruction(position: FreeCell, move: Move) -> str:
    if move[2] in CELL_KEYS:
        return _("Move the {card} to a cell.", card=named(move[:2]))
    return wording.instruction(*_parts(position, move))


def deed(position: FreeCell, move: Move) -> str:
    if move[2] in CELL_KEYS:
        return _("the {card} to a cell", card=named(move[:2]))
    return wording.deed(*_parts(position, move))


def reason(position: FreeCell, line: tuple[Move, ...], seen: Collection[Card]) -> str:
    after, (moved,) = position.play(line[0])
    if after.won or after.finish():
        return _("It wins the game.")
    if line[0][2] == "f" and is_safe(position, moved.cards[0]):
        return _("No card needs it in the columns.")
    if moved.source in CELLS:
        return _("It frees a cell.")
    left = after.columns[COLUMNS.index(moved.source)]
    if not left:
        return _("It empties a column.")
    if after.fits_foundation(left[-1]):
        return _("It frees the {card} for home.", card=named(left[-1]))
    if follower := _next_onto(after, line[1:], left[-1]):
        return _("It makes room for the {card}.", card=named(follower))
    if follower := _next_onto(after, line[1:], moved.cards[-1]):
        return _("It will hold the {card}.", card=named(follower))
    homeward = [move[:2] for move in line[1:_SOON] if move[2] == "f" and move[:2] in left[:-1]]
    if homeward:
        return _("It digs towards the {card}.", card=named(homeward[0]))
    return _("It uncovers the {card}.", card=named(left[-1]))


def _next_onto(position: FreeCell, line: tuple[Move, ...], holder: Card) -> Card | None:
    """The card that the line soon puts on this one."""
    for move in line[:_SOON]:
        if (column_of(position, move) or ())[-1:] == (holder,):
            return move[:2]
        if move[:2] == holder:
            break
        position = position.after(move)
    return None


def _parts(position: FreeCell, move: Move) -> tuple[Card, str, Cards]:
    card, key = move[:2], move[2]
    return card, f"f{card[1]}" if key == "f" else f"t{key}", column_of(position, move) or ()

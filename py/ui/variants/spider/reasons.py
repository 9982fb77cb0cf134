"""Why a Spider move is worth making. No reason names a card that has not been seen."""

from collections.abc import Collection
from itertools import takewhile

from engine.cards import Card, Cards
from engine.position import DRAW, Move
from engine.spider.position import COLUMN_KEYS, COLUMNS, Spider, run_of
from ui.text.cards import named
from ui.text.language import _, ngettext
from ui.variants import wording

_SOON = 5  # moves within which a player can see what one was for


def instruction(position: Spider, move: Move) -> str:
    return (
        _("Deal from the stock.") if move == DRAW else wording.instruction(*_parts(position, move))
    )


def deed(position: Spider, move: Move) -> str:
    return _("dealing from the stock") if move == DRAW else wording.deed(*_parts(position, move))


def reason(position: Spider, line: tuple[Move, ...], seen: Collection[Card]) -> str:
    if line[0] == DRAW:
        waiting = len(position.legal_moves()) > 1
        return _("The moves on offer can wait.") if waiting else _("Nothing else helps now.")
    after, (moved, *more) = position.play(line[0])
    if after.won:
        return _("It wins the game.")
    if after.done != position.done:
        return _("It completes a suit.")
    if more:
        return _("It turns up a card.")
    source, target = COLUMNS.index(moved.source), COLUMNS.index(moved.target)
    left, length = after.columns[source], len(run_of(after.columns[target]))
    if not left:
        return _("It empties a column.")
    if length > len(run_of(position.columns[source])):
        return ngettext("It makes a run of {n} card.", "It makes a run of {n} cards.", length)
    if not position.columns[target] and _fills_for_the_deal(after, line[1:]):
        return _("Every column needs a card before dealing.")
    if (follower := _next_onto(after, line[1:], source)) and follower in seen:
        return _("It makes room for the {card}.", card=named(follower))
    if (follower := _next_onto(after, line[1:], target)) and follower in seen:
        return _("It will hold the {card}.", card=named(follower))
    return _("It uncovers the {card}.", card=named(left[-1]))


def _fills_for_the_deal(position: Spider, line: tuple[Move, ...]) -> bool:
    """Whether the deal comes as soon as the other empty columns can be filled."""
    return line[position.columns.count(()) :][:1] == (DRAW,)


def _next_onto(position: Spider, line: tuple[Move, ...], column: int) -> Card | None:
    """The card that the line soon puts on this column, as it now ends."""
    for move in takewhile(DRAW.__ne__, line[:_SOON]):
        if move[2] == COLUMN_KEYS[column]:
            break
        position, (moved, *_more) = position.play(move)
        if moved.target == COLUMNS[column]:
            return moved.cards[0]
    return None


def _parts(position: Spider, move: Move) -> tuple[Card, str, Cards]:
    target = COLUMN_KEYS.index(move[3])
    return move[:2], COLUMNS[target], position.columns[target]

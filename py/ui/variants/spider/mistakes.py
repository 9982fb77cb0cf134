"""Why a Spider move was a mistake, in two sentences: what it cost, and what was to be had."""

from collections.abc import Collection
from functools import reduce
from itertools import takewhile

from engine.cards import Card
from engine.position import DRAW, Move
from engine.spider.advice import joined_run
from engine.spider.position import COLUMNS, Spider, run_of
from ui.table.presenter import Why
from ui.text.cards import named
from ui.text.language import _
from ui.text.words import sentences


def why_not(
    position: Spider, move: Move, better: tuple[Move, ...], seen: Collection[Card]
) -> Why | None:
    line = tuple(takewhile(DRAW.__ne__, better))
    why = _loss(position, move, line, seen)
    return why and why._replace(text=sentences(why.text, _gain(position, line)))


def _loss(
    position: Spider, move: Move, line: tuple[Move, ...], seen: Collection[Card]
) -> Why | None:
    if move == DRAW:
        return Why(_("Dealing covers every column."), "spider-deal", None) if line else None
    moved = position.play(move)[1][0]
    card, other = moved.cards[0], named(moved.cards[0])
    onto, later = position.columns[COLUMNS.index(moved.target)], position
    in_suit = joined_run(card, onto)
    for step in line:
        before, (later, (event, *_more)) = later, later.play(step)
        needy, holder = event.cards[0], before.columns[COLUMNS.index(event.target)]
        if needy == card:
            if joined_run(card, holder) and onto and not in_suit:
                text = _("On another suit, the {other} cannot move with its run.", other=other)
                return Why(text, "spider-suit", card)
        elif needy not in seen:
            break
        elif not onto and not holder:
            text = _("The {other} takes the column that the {card} needs.", **_names(card, needy))
            return Why(text, "spider-column", needy)
        elif onto and holder[-1:] == onto[-1:]:
            text = _("The {other} takes the place that the {card} needs.", **_names(card, needy))
            return Why(text, "spider-suit" if joined_run(needy, onto) else "spider-order", needy)
        elif onto and onto[-1] in event.cards and not in_suit:
            text = _("The {other} blocks the {card}.", **_names(card, needy))
            return Why(text, "spider-order", needy)
    if not onto:
        return Why(_("The {other} fills an empty column.", other=other), "spider-column", None)
    return None


def _names(moved: Card, needy: Card) -> dict[str, object]:
    return {"other": named(moved), "card": named(needy)}


def _gain(position: Spider, line: tuple[Move, ...]) -> str:
    end = reduce(Spider.after, line, position)
    if end.done != position.done:
        return _("You could have completed a suit.")
    if end.columns.count(()) > position.columns.count(()):
        return _("You could have emptied a column.")
    if end.hidden != position.hidden:
        return _("You could have turned up a card.")
    longer = max(map(len, map(run_of, end.columns))) > max(map(len, map(run_of, position.columns)))
    return _("You could have made a longer run.") if longer else ""

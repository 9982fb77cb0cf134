"""A line of moves as numbered arrows on the table, and in short: "5♠ → 6♦"."""

from collections.abc import Callable, Collection, Sequence
from math import dist
from typing import NamedTuple

from engine.cards import Card
from engine.position import TURNS, Move, Position
from ui.table.gestures import Point
from ui.table.layout import Layout
from ui.table.presenter import Table
from ui.table.steps import PlanStep, steps_of
from ui.text.language import _

_BEND = 0.16  # of an arrow's length, so that those along one row of cards keep apart
_BADGE, _LEAST_BADGE = 0.36, 20  # in card widths, and in pixels
_ALONG = 0, 0.25, 0.4, 0.55, 0.7, 0.85  # where on an arrow its number may go, the best first


class Arrow(NamedTuple):
    path: tuple[
        Point, ...
    ]  # a curve's start, control point and end; none if no card in view travels
    badge: Point  # where its number is
    short: tuple[str, ...]  # cards, such as "5S", and the signs and words between them
    words: str


def arrows_of(
    lay: Callable[[Position], Table], table: Table, line: Sequence[Move], seen: Collection[Card]
) -> tuple[Arrow, ...]:
    """Each step is drawn where its cards will then lie. It stops short of an unseen card."""
    arrows: list[Arrow] = []
    size, message = badge_size(table.layout), table.layout.message_place()

    def clearness(place: Point) -> tuple[float, bool]:
        gap = min([size, *(dist(place, arrow.badge) for arrow in arrows)])
        return gap, not message.holds(*place)

    for step in steps_of(table.presenter, table.position, line, seen):
        ends, short = _read(lay(step.before), step)
        if any(card in table.layout.spots and card not in seen for card in short):
            break
        if _is_still_to_come(table, short[0]):
            ends = ends[-1:]
        elif "+" in short and _is_still_to_come(table, short[-1]):
            ends = ends[:1]
        path = _curve(*ends) if len(ends) > 1 else ()
        x, y = ends[0]
        places = [_along(path, part) for part in _ALONG] if path else []
        places += [(x, y + row * size) for row in (0, 1, -1)]
        arrows.append(Arrow(path, max(places, key=clearness), short, step.words))
    return tuple(arrows)


def badge_size(layout: Layout) -> float:
    return max(_BADGE * layout.card_width, _LEAST_BADGE)


def _is_still_to_come(table: Table, card: str) -> bool:
    """An arrow from where it will lie would seem to move the card that lies there now."""
    presenter, position, _layout = table
    waiting = presenter.passes.cards(position) if presenter.passes else ()
    return card in waiting and not presenter.handling.lift(position, card)


def _read(table: Table, step: PlanStep) -> tuple[list[Point], tuple[str, ...]]:
    """Where a step begins and ends, and how it is written."""
    presenter, position, layout = table
    if step.moves[0] in TURNS:
        box = [slot.box for slot in layout.slots.values() if slot.turns][-1]
        top = box.x + box.width / 2, box.y + 0.15 * box.height  # clear of any count or word on it
        # Translators: a step of a plan, as short as can be: turn the stock so many times.
        return [top], (_("Turn \N{MULTIPLICATION SIGN}{count}", count=len(step.moves)),)
    cards, target = presenter.handling.pointed_at(position, step.moves[0])
    if target is None:  # they leave the game
        short = cards if len(cards) == 1 else (cards[0], "+", cards[1])
        return [_handle(layout, card) for card in cards], short
    onto = layout.top(target)
    role = layout.role_of(target)
    if role == "foundation":
        # Translators: where a card goes, after an arrow: to its foundation. One short word.
        name = _("home")
    elif role == "cell":
        # Translators: where a card goes, after an arrow: a cell in FreeCell. One short word.
        name = _("cell")
    else:
        # Translators: where a King goes, after an arrow: an empty column. One short word.
        name = onto if onto in layout.spots else _("space")
    return [_handle(layout, cards[0]), _handle(layout, onto)], (cards[0], "→", name)


def _handle(layout: Layout, target: str) -> Point:
    """A point on the part of a card that shows, clear of its index."""
    box, pile = layout.box(target), layout.pile_of(target)
    covered = target in layout.spots and pile in layout.slots and layout.top(pile) != target
    if covered:
        return box.x + 0.85 * box.width, box.y + 0.2 * box.width
    return box.x + box.width / 2, box.y + 0.68 * box.height


def _curve(start: Point, end: Point) -> tuple[Point, ...]:
    """It sags, which keeps it on the table."""
    across, down = end[0] - start[0], end[1] - start[1]
    bend = _BEND if across >= 0 else -_BEND
    return start, (start[0] + across / 2 - down * bend, start[1] + down / 2 + across * bend), end


def _along(path: tuple[Point, ...], part: float) -> Point:
    weights = (1 - part) ** 2, 2 * part * (1 - part), part**2
    x, y = (sum(w * point[i] for w, point in zip(weights, path, strict=True)) for i in (0, 1))
    return x, y

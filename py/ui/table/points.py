"""Where on the table a move's points were earned."""

from typing import NamedTuple

from engine.events import Events
from ui.table.layout import Box
from ui.table.presenter import Table


class Points(NamedTuple):
    amount: int
    box: Box


def earned(before: Table, after: Table, events: Events) -> list[Points]:
    """A penalty shows only as far as it was taken, and the one point for every move not at all."""
    left = after.position.score - before.position.score
    if not (left and events):
        return []
    points = [Points(e.points, before.layout.box(e.cards[0])) for e in events[1:] if e.points]
    left -= sum(each.amount for each in points)
    deed = events[0]
    if deed.kind == "removed":
        # The higher of the pair, which is the one in the pyramid if the other is in a pile below.
        box = min((before.layout.box(card) for card in deed.cards), key=lambda box: box.y)
    elif deed.kind == "moved":
        box = after.layout.box(deed.cards[0])
    else:
        box = after.layout.box(after.layout.dealt_from)
    return [each for each in (Points(left, box), *points) if abs(each.amount) > 1]

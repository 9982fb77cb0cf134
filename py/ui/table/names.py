"""What a screen reader finds on the table. A card without a name is hidden from it."""

from typing import NamedTuple, TypeAlias

from engine.cards import Card, Cards
from ui.table.layout import Layout
from ui.table.presenter import Table

LOOSE = "table"

Place: TypeAlias = tuple[str, Card]  # a pile, and a card in it


class Names(NamedTuple):
    labels: dict[str, str]
    holds: dict[str, Cards]  # each slot's named cards, and under LOOSE those that lie in none


def names_of(table: Table) -> Names:
    labels, layout = table.presenter.narration.labels(table.position), table.layout
    holds: dict[str, Cards] = dict.fromkeys((LOOSE, *layout.slots), ())
    for name, pile in layout.piles.items():
        holds[name if name in holds else LOOSE] += tuple(filter(labels.get, pile.spots))
    return Names(labels, holds)


def reading_order(layout: Layout) -> list[Place]:
    """Waste and stock are one row of cards, which turning the stock leaves as it is."""
    piles = {name: [*pile.spots] for name, pile in layout.piles.items()}
    if (waste := layout.slot_of("waste")) and (stock := layout.slot_of("stock")):
        piles[waste] += reversed(piles.pop(stock))
    return [(name, card) for name, cards in piles.items() for card in cards]


def reordering(old: list[Place], new: list[Place]) -> list[tuple[Card, Card | None]]:
    """Cards to be put before another, or last, one by one. Those in order already stay put."""
    if old == new:
        return []
    was = {place: index for index, place in enumerate(old)}
    steps: list[tuple[Card, Card | None]] = []
    following, limit = None, len(old)
    for place in reversed(new):
        if was.get(place, limit) < limit:
            limit = was[place]
        else:
            steps.append((place[1], following))
        following = place[1]
    return steps

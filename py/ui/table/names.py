"""What a screen reader finds on the table. A card without a name is hidden from it."""

from typing import NamedTuple

from engine.cards import Cards
from ui.table.presenter import Table

LOOSE = "table"


class Names(NamedTuple):
    labels: dict[str, str]
    holds: dict[str, Cards]  # each slot's named cards, and under LOOSE those that lie in none


def names_of(table: Table) -> Names:
    labels, layout = table.presenter.labels(table.position), table.layout
    holds: dict[str, Cards] = dict.fromkeys((LOOSE, *layout.slots), ())
    for name, pile in layout.piles.items():
        holds[name if name in holds else LOOSE] += tuple([c for c in pile.spots if c in labels])
    return Names(labels, holds)

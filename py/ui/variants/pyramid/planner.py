"""Pyramid's waste and stock in a row, for a puzzle."""

from collections.abc import Collection

from engine.cards import KING, RANK, Card
from engine.pyramid.position import Pyramid
from ui.table.plan import MOST_PLANNED_TURNS, Plan, PlannedCard, PlannedTurn
from ui.text.language import _


def plan(position: Pyramid, seen: Collection[Card], in_hand: str | None) -> Plan | None:
    """None if there are more cards than a row can show."""
    cards = position.waste + position.stock[::-1]
    if len(cards) > MOST_PLANNED_TURNS:
        return None
    wanted = {KING - RANK[card] for card in position.free_cards() if card in position.cards}
    planned = (
        PlannedCard(card, RANK[card] in (*wanted, KING)) if card in seen else PlannedCard()
        for card in cards
    )
    made = len(position.waste)
    turns = tuple(PlannedTurn((each,), (), index < made) for index, each in enumerate(planned))
    return Plan(turns, (_("Coming up") if position.recycles_left else _("Last pass"),))

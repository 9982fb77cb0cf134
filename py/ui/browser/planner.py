"""Draws the stock planner."""

from itertools import groupby

from engine.cards import rank_label
from ui.browser.dom import Node, by_id, make, node
from ui.table.presenter import Plan, PlannedCard
from ui.text.cards import named
from ui.text.language import _
from ui.text.words import listed

_CARDS, _GROUPS = 24, 8


class PlannerView:
    """Each card keeps its own node, so that it slides when the groups shift."""

    def __init__(self) -> None:
        self._cards = [Node(make("span")) for _place in range(_CARDS)]
        self._groups = [Node(make("li")) for _place in range(_GROUPS)]
        by_id("planner-cards").replaceChildren(*(card.element for card in self._cards))
        by_id("planner-groups").replaceChildren(*(group.element for group in self._groups))
        self._title, self._words = node("planner-title"), node("planner-words")
        self._spoken, self._shift = node("planner-spoken"), node("planner-shift")
        self._tray = node("planner-cards")
        self._plan: Plan | None = None

    def show(self, plan: Plan) -> None:
        if plan == self._plan:
            return
        self._plan = plan
        self._tray.flag("data-short", plan.short)
        by_key = {planned.key: planned for planned in plan.cards}
        for key, card in enumerate(self._cards):
            card.flag("hidden", key not in by_key)
            if key in by_key:
                _show_card(card, by_key[key])
        groups = [list(cards) for _group, cards in groupby(plan.cards, lambda card: card.group)]
        for index, group in enumerate(self._groups):
            group.flag("hidden", index >= len(groups))
            if index < len(groups):
                group.text(listed(map(_name, reversed(groups[index]))))
        self._title.text(plan.title)
        self._words.text(plan.words)
        # Only a shift is announced, or every turn of the stock would be talked over.
        self._shift.text(plan.spoken if plan.shifted else "")
        self._spoken.text("" if plan.shifted else plan.spoken)


def _show_card(chip: Node, planned: PlannedCard) -> None:
    card = planned.card
    chip.text(rank_label(card) if card else "")
    chip.attribute("data-suit", card[1] if card else None)
    chip.flag("data-top", planned.on_top)
    chip.flag("data-playable", planned.playable)
    chip.flag("data-here", planned.on_waste)
    row, column = divmod(planned.group, _GROUPS // 2)
    chip.style(f"--half:{row};--group:{column};--place:{planned.place}")


def _name(planned: PlannedCard) -> str:
    if planned.card is None:
        return _("Not seen yet")
    card = named(planned.card)
    return _("{card} (playable)", card=card) if planned.playable else str(card)

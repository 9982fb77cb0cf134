"""Draws the stock planner."""

from engine.cards import rank_label
from ui.browser.dom import Node, by_id, make, node
from ui.table.presenter import Plan, PlannedCard
from ui.text.cards import named
from ui.text.language import _

_PLACES = 24


class PlannerView:
    def __init__(self) -> None:
        self._chips = [Node(make("span", role="listitem")) for _place in range(_PLACES)]
        by_id("planner-cards").replaceChildren(*(chip.element for chip in self._chips))
        self._if_played = node("planner-if")
        self._plan: Plan | None = None

    def show(self, plan: Plan) -> None:
        if plan == self._plan:
            return
        self._plan = plan
        for chip in self._chips[len(plan.cards) :]:
            chip.flag("hidden", True)
        for chip, planned in zip(self._chips, plan.cards, strict=False):
            card = planned.card
            marks = zip(("this", "next", "if"), planned[1:], strict=True)
            classes = [name for name, marked in marks if marked]
            chip.flag("hidden", False)
            chip.text(rank_label(card) if card else "")
            chip.attribute("data-suit", card[1] if card else None)
            chip.attribute("class", " ".join(classes))
            on_waste = card is not None and card == plan.waste_top
            chip.attribute("aria-current", "true" if on_waste else None)
            chip.attribute("aria-label", _label(planned, on_waste))
        self._if_played.flag("hidden", plan.waste_top is None)


def _label(planned: PlannedCard, on_waste: bool) -> str:
    now = _("on top of the waste now") if on_waste else _("comes up this pass")
    whens = (now, _("comes up next pass"), _("next pass if the waste card is played"))
    marks = [when for when, marked in zip(whens, planned[1:], strict=True) if marked]
    return ", ".join([str(named(planned.card)) if planned.card else _("Not seen yet"), *marks])

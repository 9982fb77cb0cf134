"""Draws the stock planner."""

from itertools import zip_longest

from engine.cards import rank_label
from ui.browser.dom import Node, by_id, make, node
from ui.table.plan import MOST_PLANNED_TURNS, Plan, PlannedCard, PlannedTurn
from ui.text.words import listed

_MOST_DRAWN, _PASSES = 3, 3


class PlannerView:
    def __init__(self) -> None:
        self._turns = [_TurnView() for _turn in range(MOST_PLANNED_TURNS)]
        self._headings = [Node(make("b")) for _row in range(_PASSES)]
        tops = make("div", *(each.element for each in self._headings), class_="tops")
        headings = make("div", tops, id="planner-headings")
        by_id("planner-cards").replaceChildren(headings, *(t.holder.element for t in self._turns))
        by_id("planner-groups").replaceChildren(*(turn.words.element for turn in self._turns))
        self._spoken, self._shift = node("planner-spoken"), node("planner-shift")
        self._tray = node("planner-cards")
        self._plan: Plan | None = None

    def show(self, plan: Plan) -> None:
        if plan == self._plan:
            return
        self._plan = plan
        self._tray.flag("hidden", not plan.turns)
        self._tray.flag("data-singles", all(len(t.cards) == 1 and not t.later for t in plan.turns))
        self._tray.flag("data-held", plan.shifted)
        self._tray.attribute("data-rows", str(len(plan.headings)))
        for heading, text in zip_longest(self._headings, plan.headings):
            heading.flag("hidden", not text)
            heading.text(text or "")
        for view, turn in zip_longest(self._turns, plan.turns):
            view.show(turn)
        # Only a card in hand is announced, or every turn of the stock would be talked over.
        self._shift.text(plan.shift if plan.shifted else "")
        self._spoken.text(plan.spoken if plan.shifted else f"{plan.spoken} {plan.shift}")


class _TurnView:
    def __init__(self) -> None:
        self._beneath = [Node(make("span")) for _place in range(_MOST_DRAWN - 1)]
        self._tops = [Node(make("span")) for _row in range(_PASSES)]
        beneath = make("div", *(card.element for card in self._beneath), class_="beneath")
        tops = make("div", *(card.element for card in self._tops), class_="tops")
        self.holder, self.words = Node(make("div", beneath, tops, class_="turn")), Node(make("li"))

    def show(self, turn: PlannedTurn | None) -> None:
        self.holder.flag("hidden", turn is None)
        self.words.flag("hidden", turn is None)
        self.holder.flag("data-made", bool(turn and turn.made))
        if turn is None:
            return
        self.holder.flag("data-split", bool(turn.later))
        *beneath, top = turn.cards
        for chip, planned in zip_longest(reversed(self._beneath), reversed(beneath)):
            _show_card(chip, planned)
        tops = top, *turn.later
        for row, (chip, planned) in enumerate(zip_longest(self._tops, tops)):
            chip.flag("hidden", row >= len(tops))
            _show_card(chip, planned)
        self.words.text(listed(planned.name for planned in reversed(turn.cards)))


def _show_card(chip: Node, planned: PlannedCard | None) -> None:
    card, playable = planned or PlannedCard()
    chip.text(rank_label(card) if card else "?" if planned else "")
    chip.attribute("data-suit", card[1] if card else None)
    chip.flag("data-playable", playable)

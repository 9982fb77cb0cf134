"""Klondike's side of the presenter contract."""

from engine.klondike.position import Klondike
from ui.table.presenter import Presenter, Puzzles
from ui.text.language import N_
from ui.variants.klondike import (
    chores,
    coaching,
    handling,
    layout,
    mistakes,
    narration,
    passes,
    planner,
    reasons,
)


def _turned_up(start: Klondike, position: Klondike, in_reach: bool) -> bool:
    return position.hidden != start.hidden


_TURN_1: Presenter[Klondike] = Presenter(
    N_("Tap or drag a card. Tap the corner pile for more."),
    layout.lay_out,
    handling,
    coaching,
    reasons,
    narration,
    mistakes.why_not,
    news=narration.news,
    chores=chores,
    passes=passes,
    puzzles=Puzzles("k3", N_("Turn up a card in any column. The obvious play fails."), _turned_up),
)
_TURN_3 = _TURN_1._replace(plan=planner.plan, has_planner=True)

PRESENTERS = {"k3": _TURN_3._replace(tour="tour"), "k1": _TURN_1, "v3": _TURN_3, "v1": _TURN_1}

"""Pyramid's side of the presenter contract."""

from engine.pyramid.position import Pyramid
from ui.table.presenter import Presenter, Puzzles
from ui.text.language import N_
from ui.variants.pyramid import (
    coaching,
    handling,
    layout,
    mistakes,
    narration,
    passes,
    planner,
    reasons,
)


def _cleared(start: Pyramid, position: Pyramid, in_reach: bool) -> bool:
    return position.won


_PYRAMID: Presenter[Pyramid] = Presenter(
    N_("Tap two free cards that add up to 13: J is 11, Q is 12, and K, 13, goes alone."),
    layout.lay_out,
    handling,
    coaching,
    reasons,
    narration,
    mistakes.why_not,
    passes=passes,
    plan=planner.plan,
    puzzles=Puzzles("py", N_("Clear the pyramid from here. The obvious play fails."), _cleared),
    always_picks=True,
)

PRESENTERS = {"py": _PYRAMID}

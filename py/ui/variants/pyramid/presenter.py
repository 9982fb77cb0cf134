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
    N_("Tap pairs that make 13: Jack 11, Queen 12, King alone."),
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

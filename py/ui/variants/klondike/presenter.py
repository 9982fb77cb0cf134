"""Klondike's side of the presenter contract."""

from collections.abc import Collection

from engine.cards import Card
from engine.klondike.position import Klondike
from engine.position import Move
from ui.table.presenter import Presenter, Puzzles, Why
from ui.text.language import N_
from ui.variants.klondike import (
    chores,
    coaching,
    handling,
    layout,
    narration,
    passes,
    planner,
    reasons,
)


def _turned_up(start: Klondike, position: Klondike, in_reach: bool) -> bool:
    return position.hidden != start.hidden


def _why_not(
    position: Klondike, move: Move, better: tuple[Move, ...], seen: Collection[Card]
) -> Why | None:
    from ui.variants.klondike.mistakes import why_not  # not needed to start

    return why_not(position, move, better, seen)


_TURN_1: Presenter[Klondike] = Presenter(
    N_("Tap or drag a card. Tap the corner pile for more."),
    layout.lay_out,
    handling,
    coaching,
    reasons,
    narration,
    _why_not,
    news=narration.news,
    chores=chores,
    passes=passes,
    puzzles=Puzzles("k3", N_("Turn up a card in any column. The obvious play fails."), _turned_up),
)
_TURN_3 = _TURN_1._replace(plan=planner.plan, has_planner=True)

PRESENTERS = {"k3": _TURN_3._replace(tour="tour"), "k1": _TURN_1, "v3": _TURN_3, "v1": _TURN_1}

"""FreeCell's side of the presenter contract."""

from engine.freecell.position import FreeCell
from ui.table.presenter import Presenter, Puzzles
from ui.text.language import N_
from ui.variants.freecell import chores, coaching, handling, layout, mistakes, narration, reasons


def _found(start: FreeCell, position: FreeCell, in_reach: bool) -> bool:
    return in_reach and position.arrangement != start.arrangement


_FREECELL: Presenter[FreeCell] = Presenter(
    N_("Build each suit from Ace to King. Cells hold one card."),
    layout.lay_out,
    handling,
    coaching,
    reasons,
    narration,
    mistakes.why_not,
    chores=chores,
    puzzles=Puzzles("fc", N_("Only one move still wins. Find it."), _found),
    tour="freecell-tour",
    sends_safe_cards=True,
)
PRESENTERS = {"fc": _FREECELL}

"""TriPeaks' side of the presenter contract."""

from engine.tripeaks.position import TriPeaks
from ui.table.presenter import Presenter
from ui.text.language import N_
from ui.variants.tripeaks import coaching, handling, layout, mistakes, narration, reasons

_TRIPEAKS: Presenter[TriPeaks] = Presenter(
    N_("Tap a card one higher or lower than the pile's card."),
    layout.lay_out,
    handling,
    coaching,
    reasons,
    narration,
    mistakes.why_not,
    tour="tripeaks-tour",
)
PRESENTERS = {"tp": _TRIPEAKS}

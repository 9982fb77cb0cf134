"""Spider's side of the presenter contract."""

from engine.spider.position import Spider
from ui.table.presenter import Presenter
from ui.text.language import N_
from ui.variants.spider import coaching, handling, layout, mistakes, narration, reasons

_SPIDER: Presenter[Spider] = Presenter(
    N_("Tap cards to build King to Ace in one suit."),
    layout.lay_out,
    handling,
    coaching,
    reasons,
    narration,
    mistakes.why_not,
    tour="spider-tour",
)
PRESENTERS = dict.fromkeys(("s1", "s2", "s4"), _SPIDER)

"""TriPeaks' `FairView`, put together from the other files here."""

from engine.position import Move
from engine.tripeaks.position import TriPeaks
from engine.tripeaks.seen import as_seen, shown
from solver.fair.view import Effort, FairView, Tuning, Way
from solver.tripeaks.fair.estimates import odds, promise
from solver.tripeaks.fair.playout import play_out
from solver.tripeaks.fair.view import PeaksSample, PeaksSpot, PeaksView
from solver.tripeaks.fair.ways import find_ways
from solver.tripeaks.search import search


class TriPeaksView(PeaksView, FairView[TriPeaks, PeaksSpot, PeaksSample]):
    TUNING = Tuning(
        budget=30_000,
        early_samples=40,
        odds_samples=500,
        promise_samples=200,
        few_unseen=2,
        quick_look=Effort(choosing=1000, samples=30, checking=200, defending=0),
        close_look=Effort(choosing=8000, samples=300, checking=1500, defending=24_000),
    )

    shown = staticmethod(shown)
    as_seen = staticmethod(as_seen)
    ways = find_ways
    promise = promise
    play_out = staticmethod(play_out)
    odds = odds
    search = staticmethod(search)

    def line(self, way: Way[PeaksSpot]) -> tuple[Move, ...]:
        return way.steps

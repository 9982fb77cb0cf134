"""Klondike's `FairView`, put together from the other files here."""

from collections.abc import Hashable
from dataclasses import replace

from engine.cards import Cards
from engine.klondike.causes import is_free_flip
from engine.klondike.position import Klondike
from engine.klondike.seen import as_seen, shown
from solver.fair.view import Effort, FairView, Tuning
from solver.klondike.best_first import find_win
from solver.klondike.fair.odds import odds
from solver.klondike.fair.playout import play_out
from solver.klondike.fair.promise import promise
from solver.klondike.fair.view import MaskSpot, MaskView, Sample
from solver.klondike.fair.ways import find_ways, write_way
from solver.klondike.masks import BIT, CARD
from solver.klondike.search import Task, search
from solver.klondike.stock import offer
from solver.klondike.table import MaskTable
from solver.klondike.weights import QUICK
from solver.verdict import Answer, Resumable


class KlondikeView(MaskView, FairView[Klondike, MaskSpot, Sample]):
    TUNING = Tuning(
        budget=10_000,
        early_samples=10,
        odds_samples=150,
        promise_samples=30,
        few_unseen=5,
        quick_look=Effort(choosing=800, samples=16, checking=60, defending=0),
        close_look=Effort(choosing=6000, samples=120, checking=400, defending=18_000),
    )

    shown = staticmethod(shown)
    as_seen = staticmethod(as_seen)
    ways = find_ways
    line = write_way
    promise = promise
    play_out = staticmethod(play_out)
    odds = odds
    search = staticmethod(search)
    # Playouts miss long lines. One that can still be played, with a card more known, is not lost.
    is_harmless = staticmethod(is_free_flip)

    def dealt(self, later: Klondike, sample: Sample) -> Klondike:
        def real(cards: Cards) -> Cards:
            return tuple(CARD[sample.cards.get(BIT[card], BIT[card])] for card in cards)

        return replace(
            later,
            stock=real(later.stock),
            waste=real(later.waste),
            hidden=tuple(map(real, later.hidden)),
            columns=tuple(map(real, later.columns)),
        )

    @classmethod
    def decide(cls, position: Klondike, budget: int) -> Resumable[Answer]:
        win = Task(find_win(MaskTable(position), QUICK[position.draw]))
        used = yield from win.run(budget)
        if not win.done:
            return Answer("unknown", used)
        return Answer("unwinnable" if win.result is None else "winnable", used)

    def prospects(self, later: Klondike) -> Hashable:
        unmoved, up, row, waste, _ = self.spot(later)
        return unmoved, up, offer(row, waste, later.draw)

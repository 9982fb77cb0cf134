"""What the fair player knows of a position, and the guesses that it makes at the rest."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.cards import DECK, RANK, Card
from engine.seen import UNSEEN
from engine.tripeaks.position import PLACES, TriPeaks
from solver.fair.view import shuffled
from solver.tripeaks.masks import Mask, cards_by_place, fitting, free_of

# The rank in each place of the peaks, and then those of the stock from the bottom up.
Ranks = list[int]


class PeaksSpot(NamedTuple):
    left: Mask
    free: Mask
    stock: int  # cards in it
    top: int  # the rank on the waste; 0 for a card just turned that has not been looked at


class PeaksSample(NamedTuple):
    ranks: Ranks
    fits: list[Mask]  # by rank, the places whose cards go on it


class PeaksView:
    """Stand-ins take the unseen cards' places, in the order of a new deck."""

    def __init__(self, seen: TriPeaks) -> None:
        slots = [*seen.cards, *seen.stock]
        known = {*slots, *seen.waste}
        self.stand_ins = [card for card in DECK if card not in known]
        self.unseen = sum(1 << DECK.index(card) for card in self.stand_ins)
        self.blanks = [slot for slot, card in enumerate(slots) if card == UNSEEN]
        self.hidden = sum(1 << slot for slot in self.blanks if slot < PLACES)
        self.face_down = self.hidden.bit_count()
        self.ranks: Ranks = [RANK[card] if card and card != UNSEEN else 0 for card in slots]
        self.unseen_ranks = [RANK[card] for card in self.stand_ins]
        self.position = self._filled(seen, self.stand_ins)
        self.cards = {at: card for at, card in cards_by_place(seen).items() if card != UNSEEN}
        self.fits = fitting(self.ranks)

    def spot(self, later: TriPeaks) -> PeaksSpot:
        left, top = sum(cards_by_place(later)), later.waste[-1]
        rank = 0 if top in self.stand_ins else RANK[top]
        return PeaksSpot(left, free_of(left), len(later.stock), rank)

    def sample(self, chance: Random) -> PeaksSample:
        ranks = self.ranks.copy()
        for slot, rank in zip(self.blanks, shuffled(self.unseen_ranks, chance), strict=True):
            ranks[slot] = rank
        return PeaksSample(ranks, fitting(ranks))

    def dealt(self, later: TriPeaks, sample: PeaksSample) -> TriPeaks:
        """Suits mean nothing here, so any unseen card of the right rank will do."""
        by_rank = sorted(self.stand_ins, key=RANK.__getitem__)
        slots = sorted(range(len(by_rank)), key=lambda index: sample.ranks[self.blanks[index]])
        real = {self.stand_ins[index]: card for index, card in zip(slots, by_rank, strict=True)}
        return TriPeaks(
            tuple(card and real.get(card, card) for card in later.cards),
            tuple(real.get(card, card) for card in later.stock),
            tuple(real.get(card, card) for card in later.waste),
        )

    @staticmethod
    def _filled(seen: TriPeaks, stand_ins: list[Card]) -> TriPeaks:
        spare = iter(stand_ins)
        cards = tuple(next(spare) if card == UNSEEN else card for card in seen.cards)
        stock = tuple(next(spare) if card == UNSEEN else card for card in seen.stock)
        return replace(seen, cards=cards, stock=stock)

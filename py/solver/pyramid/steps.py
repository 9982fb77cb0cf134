"""The steps that the search tries from a position, and those that it need not."""

from itertools import pairwise
from typing import NamedTuple

from engine.pyramid.position import PLACES
from solver.pyramid.layout import PASS, PYRAMID, Mask, MaskLayout, members, uncovered


class _Removal(NamedTuple):
    """One or two free cards leave the pyramid. Talon masks here start at bit 0."""

    gone: Mask
    partners: Mask  # the talon cards of which one must go too; none for two pyramid cards
    family: Mask  # the talon cards of both ranks
    needed: int  # how many of those the pyramid needs afterwards


class Steps:
    """A deal has at most 1,430 shapes of pyramid, so what follows from a shape is kept."""

    def __init__(self, layout: MaskLayout) -> None:
        self._layout = layout
        self._removals: dict[Mask, list[_Removal]] = {}
        self._neighbours: dict[Mask, list[tuple[Mask, int, Mask]]] = {}
        self._needs = {0: 0}

    def is_hopeless(self) -> bool:
        """Whether some family starts with fewer cards in the talon than the pyramid needs."""
        families = {self._layout.family(index) for index in self._layout.ranks}
        return any(
            self._needed(cards & PYRAMID) > (cards >> PLACES).bit_count() for cards in families
        )

    def after(self, cards: Mask, time: int) -> list[tuple[Mask, int]]:
        """The cards left and the time after each step. Some of the times may be too late.

        A talon card is taken at its first chance, since the same cards sooner are no worse.
        """
        pyramid, talon = cards & PYRAMID, cards >> PLACES
        this_pass = time - time % PASS
        waste_top = time % PASS - 1
        steps = []
        for gone, partners, family, needed in self._from_pyramid(pyramid):
            spare = (talon & family).bit_count() - needed
            if not partners:
                if spare >= 0:
                    steps.append((cards ^ gone, time))
            elif spare > 0:
                for index in members(partners & talon):
                    start = this_pass + PASS if index < waste_top else this_pass
                    cursor = (talon & (1 << index) - 1).bit_length()
                    steps.append((cards ^ gone ^ 1 << PLACES + index, start + cursor))
        for gone, index, family in self._from_talon(talon):
            if (talon & family >> PLACES).bit_count() - 2 >= self._needed(pyramid & family):
                start = this_pass + PASS if index < waste_top else this_pass
                steps.append((cards ^ gone, start + (talon & (1 << index) - 1).bit_length()))
        return steps

    def with_open_talon(self, cards: Mask) -> list[Mask]:
        """The cards left after each step of an easier game, where any talon card can be taken.

        Only the number of talon cards of each rank matters then, so the first partner will do.
        Pairs from the talon alone only use up partners, and are left out.
        """
        talon = cards >> PLACES
        steps = []
        for gone, partners, family, needed in self._from_pyramid(cards & PYRAMID):
            left = partners & talon
            partner = left & -left
            if (partner or not partners) and ((talon ^ partner) & family).bit_count() >= needed:
                steps.append(cards ^ gone ^ partner << PLACES)
        return steps

    def _from_pyramid(self, pyramid: Mask) -> list[_Removal]:
        if pyramid not in self._removals:
            layout = self._layout
            free = uncovered(pyramid)
            self._removals[pyramid] = [
                *(self._removal(pyramid, a, 1 << a | 1 << b, 0) for a, b in layout.pairs(free)),
                *(
                    self._removal(pyramid, a, 1 << a, partners)
                    for a in free
                    if (partners := layout.partners(a) >> PLACES)
                ),
            ]
        return self._removals[pyramid]

    def _removal(self, pyramid: Mask, place: int, gone: Mask, partners: Mask) -> _Removal:
        family = self._layout.family(place)
        return _Removal(gone, partners, family >> PLACES, self._needed((pyramid ^ gone) & family))

    def _from_talon(self, talon: Mask) -> list[tuple[Mask, int, Mask]]:
        """Neighbours that add to 13: both cards, the index of the first, and their family."""
        if talon not in self._neighbours:
            layout = self._layout
            self._neighbours[talon] = [
                (1 << a | 1 << b, a - PLACES, layout.family(a))
                for a, b in pairwise(members(talon << PLACES))
                if layout.partners(a) >> b & 1
            ]
        return self._neighbours[talon]

    def _needed(self, places: Mask) -> int:
        """How many talon cards it takes, at least, to empty these places of one family.

        Their cards leave in twos or with a talon card each, and never before those that lie over
        them. Trying every such order, as if no other card were in the way and the talon always to
        hand, cannot find too high a number. So a step that leaves fewer in the talon loses.
        """
        if places not in self._needs:
            free = uncovered(places)
            self._needs[places] = min(
                [1 + self._needed(places ^ 1 << place) for place in free]
                + [self._needed(places ^ 1 << a ^ 1 << b) for a, b in self._layout.pairs(free)]
            )
        return self._needs[places]

"""A test that finds many lost positions without a search."""

from collections.abc import Sequence

from solver.klondike.masks import ALL, KINGS, Mask, fitting, foundations, room
from solver.klondike.stock import out_of_reach
from solver.klondike.table import MaskTable


def deadlocked(
    table: MaskTable, unmoved: Mask, up: Mask, row: Sequence[Mask], offered: Mask
) -> bool:
    """Whether some card can never be reached.

    RULE deadlock. Collect everything that might ever happen, as if no move had a price: a card
    that could once stand in a column stays there as a parent, one that could once go home stays
    there too, and a card that is moved takes up no room. Only the cards already built hold on to
    their room, until they could go home. By induction over any real line, each of its moves is
    collected. So if a face-down or stock card is never reached here, no line reaches it.
    """
    beneath = table.beneath
    stock = front = unmoved & table.stock
    shut = stock & ~offered
    piled = unmoved ^ stock
    built = up & ~unmoved
    home = ALL ^ (unmoved | up)
    bared = standing = up
    while shut or piled & ~bared:
        stuck = built & ~home
        roomy = room(standing, stuck)
        pinned = piled & bared
        fits = fitting(roomy, pinned | stuck & KINGS)
        at_hand = stock ^ shut

        going_home = foundations(home)[0] & (at_hand | bared & roomy)
        home |= going_home
        placed = (at_hand | home) & fits & ~standing
        leaving = pinned & (fits | home)
        if not (going_home or placed or leaving):
            return True

        standing |= placed
        piled ^= leaving
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            bared |= beneath[card]
        standing |= bared
        if shut and (taken := (going_home | placed) & front):
            front, beyond = out_of_reach(row, taken)
            shut &= beyond
    return False

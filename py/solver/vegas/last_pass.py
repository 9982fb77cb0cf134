"""Two rules for the last pass, in which the waste is a pile that only ever opens from the top."""

from collections.abc import Sequence

from solver.klondike.best_first import steps_from
from solver.klondike.masks import ALL, KINGS, Mask, fitting, foundations, room
from solver.klondike.table import MaskTable


def steps_on_last_pass(
    table: MaskTable, unmoved: Mask, up: Mask, row: Sequence[Mask], waste: int, offered: Mask
) -> list[tuple[Mask, bool]]:
    """The steps worth trying, each as a card and whether it goes home.

    RULE never turn past a safe card. On the last pass, taking a card does not change which cards
    the later turns bring up, and it is one fewer to dig through. No win needs a safe card in a
    column. So a win that turns past one, or leaves one on top of the waste, can send it home first.
    """
    if safe := foundations(ALL ^ (unmoved | up))[1] & offered:
        first = next(index for index, card in enumerate(row) if card & safe)
        if first == waste - 1:
            return [(row[first], True)]
        offered &= sum(row[: first + 1])
    return steps_from(table, unmoved, up, offered)


def buried(table: MaskTable, unmoved: Mask, up: Mask, row: Sequence[Mask], turned: int) -> bool:
    """Whether some card can never be reached. The first `turned` cards of the row are the waste.

    RULE buried in the waste. As in the deadlock test, collect all that might happen if no move had
    a price, but keep time: turn the stock only when nothing more can be collected, and take a card
    off the waste only while it is on top. By induction over any real line, whatever that has done
    by some turn is collected by the same turn. The waste here then holds only cards that the real
    one holds, in the same order. So a card that is never reached here is reached by no line.
    """
    beneath, draw, size = table.beneath, table.draw, len(row)
    waste = [0, *row[:turned]]  # on a card that fits nowhere, so that it always has a top
    piled = unmoved & ~table.stock
    built = up & ~unmoved
    home = ALL ^ (unmoved | up)
    bared = standing = up
    at_hand = 0
    while waste[-1] or turned < size or piled & ~bared:
        stuck = built & ~home
        roomy = room(standing, stuck)
        pinned = piled & bared
        fits = fitting(roomy, pinned | stuck & KINGS)
        wanted = foundations(home)[0]
        welcome = fits | wanted
        while waste[-1] & welcome:
            at_hand |= waste.pop()

        going_home = wanted & (at_hand | bared & roomy)
        home |= going_home
        placed = (at_hand | home) & fits & ~standing
        leaving = pinned & (fits | home)
        if not (going_home or placed or leaving):
            while not waste[-1] & welcome:
                if turned >= size:
                    return True
                waste += row[turned : turned + draw]
                turned += draw

        standing |= placed
        piled ^= leaving
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            bared |= beneath[card]
        standing |= bared
    return False

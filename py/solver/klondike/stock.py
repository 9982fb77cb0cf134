"""The stock and waste as one row of cards, so that turning them is never a step of the search.

The row runs from the bottom of the waste to the bottom of the stock. Turning moves only the
boundary, `waste`: the number of cards before it. Taking the card at `index` leaves it at `index`.
"""

from collections.abc import Sequence

from solver.klondike.masks import Mask


def offer(row: Sequence[Mask], waste: int, draw: int) -> Mask:
    """The cards that turning alone brings to the top of the waste, on this pass or a later one."""
    if not row:
        return 0
    cards = sum(row[draw - 1 :: draw]) | row[-1]
    return cards | sum(row[waste - 1 :: draw]) if waste % draw else cards


def this_pass(row: Sequence[Mask], waste: int, draw: int) -> Mask:
    """The cards on offer without a recycle."""
    return sum(row[(waste or draw) - 1 :: draw]) | row[-1] if row else 0


def turns(size: int, waste: int, index: int, draw: int) -> int:
    """The draws and recycles that bring up the offered card at `index`."""
    depth = index + 1
    if depth >= waste and (depth == size or not (depth - waste) % draw):
        return (depth - waste + draw - 1) // draw
    return (size - waste + draw - 1) // draw + 1 + depth // draw


def out_of_reach(row: Sequence[Mask], taken: Mask) -> tuple[Mask, Mask]:
    """The cards before the first one taken, and those of them that taking cannot have brought up.

    RULE the front of the stock. Taking a card shifts the cards after it and uncovers the one just
    before it. Any earlier card keeps its place in the row, and so comes up only if it did already.
    """
    front = previous = 0
    for card in row:
        if card & taken:
            return front, front ^ previous
        front |= card
        previous = card
    return front, front

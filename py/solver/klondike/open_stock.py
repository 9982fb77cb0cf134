"""Proofs of loss from an easier game, which has far fewer positions than the real one.

RULE open stock. In the easier game a stock card may be taken at any time, unless the rule for the
front of the stock shuts it in. Every real line is legal there, so a loss there is a real loss. In
Turn 1 it is the real game.

RULE stock cards wait. Call a stock card *idle* if taking it opens no other. An idle card loses
nothing by staying in the stock: it takes no room there, and can still go wherever it could have
gone. So a win can put off taking it until the very step that needs it, either as a parent (or a
twin to hop to), or on the foundation under a higher card. Such cards move as part of that step.
"""

from collections.abc import Iterator

from solver.klondike.deadlock import deadlocked
from solver.klondike.masks import (
    ALL,
    KINGS,
    PAIR,
    PARENTS,
    SUIT_MASKS,
    Mask,
    each,
    fitting,
    foundations,
    room,
)
from solver.klondike.stock import out_of_reach
from solver.klondike.table import MaskTable
from solver.verdict import Resumable


def prove_loss(table: MaskTable) -> Resumable[bool]:
    """True if even the easier game is lost. Pauses before it expands each position."""
    stack = [_settle(table, table.unmoved, table.up)]
    seen = set(stack)
    while stack:
        unmoved, up = stack.pop()
        at_hand, idle = _stock_cards(table, unmoved)
        if not unmoved & ~(up | at_hand):
            return False
        yield
        if deadlocked(table, unmoved, up, table.row, at_hand):
            continue
        found = {_settle(table, *state) for state in _successors(table, unmoved, up, at_hand, idle)}
        found -= seen
        seen |= found
        # The sooner a win turns up, the sooner the real search has the budget to itself.
        stack += sorted(found, key=lambda state: _distance(table, *state), reverse=True)
    return True


def _distance(table: MaskTable, unmoved: Mask, up: Mask) -> tuple[int, int, Mask, Mask]:
    """Piled cards, then built ones. The masks break ties alike on every platform."""
    return (unmoved & ~table.stock).bit_count(), (up & ~unmoved).bit_count(), unmoved, up


def _stock_cards(table: MaskTable, unmoved: Mask) -> tuple[Mask, Mask]:
    """Those that may be taken, and those of them that are idle."""
    stock = unmoved & table.stock
    front, beyond = out_of_reach(table.row, table.stock ^ stock)
    shut = beyond & ~table.offered
    return stock ^ shut, stock & ~front if shut else stock


def _settle(table: MaskTable, unmoved: Mask, up: Mask) -> tuple[Mask, Mask]:
    """Safe cards go home from the stock too, since here taking one never shuts another in."""
    while True:
        unmoved, up = table.settle(unmoved, up)
        safe = foundations(ALL ^ (unmoved | up))[1] & unmoved & table.stock
        if not (safe and (safe := safe & _stock_cards(table, unmoved)[0])):
            return unmoved, up
        unmoved ^= safe


def _successors(
    table: MaskTable, unmoved: Mask, up: Mask, at_hand: Mask, idle: Mask
) -> Iterator[tuple[Mask, Mask]]:
    home = ALL ^ (unmoved | up)
    pinned = up & unmoved
    roomy = room(up, up ^ pinned)
    fits = fitting(roomy, pinned | up & KINGS)
    opening = at_hand ^ idle

    for suit in SUIT_MASKS:
        waiting = suit & ~(home | idle)
        card = waiting & -waiting
        if card & (up | opening):
            rest = unmoved & ~(suit & card - 1)
            bare = card & (roomy | opening)
            for helpers in [0] if bare else _supports(PAIR[card], idle, fits):
                yield table.after(rest ^ helpers, up | helpers, card, True)

    # A King may be needed as a support at any step, so a column is emptied whenever none is empty.
    movers = pinned & ~table.bottoms if fits & KINGS else pinned
    for card in each(movers | opening | foundations(home)[2]):
        for helpers in [0] if card & fits else _supports(PARENTS[card], idle, fits):
            yield table.after(unmoved ^ helpers, up | helpers, card, False)


def _supports(pair: Mask, idle: Mask, fits: Mask) -> list[Mask]:
    """The runs of idle cards that can be built to give room to a pair that has none."""
    runs = [0]
    while cards := pair & idle:
        runs = [run | card for run in runs for card in each(cards)]
        if pair & fits:
            return runs
        pair = PARENTS[cards & -cards]
    return []

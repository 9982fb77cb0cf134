"""Plays one sample out quickly, by rules of thumb. This loop is where the time goes."""

from collections.abc import Iterator
from typing import TypeAlias

from solver.klondike.fair.view import MaskSpot, Sample, Stock
from solver.klondike.masks import (
    ALL,
    KINGS,
    RANK_BITS,
    WIDTH,
    Mask,
    each,
    foundations,
    pairs_of,
    room,
)

PATIENCE = 50  # positions without a flip
EASY_STOCK = {1: 24, 3: 8}  # with no card face down, a stock of so few cards is as good as won
_LOW_PAIRS = ALL // 15 * 3

Steps: TypeAlias = Iterator[tuple[Mask, bool]]


def play_out(sample: Sample, spot: MaskSpot, limit: int) -> tuple[bool | None, int]:
    """Between flips this is a depth-first search.

    A flip is never taken back, so no choice leans on a face-down card, and what follows a flip is
    the same whichever way it was reached.
    """
    cards, beneath, layers, bottoms, stock, outcomes = sample
    unmoved, up, row, waste, turning = spot
    bottom_kings = bottoms & KINGS
    if turning:
        up |= cards[turning]
        unmoved ^= cards[turning] & bottom_kings
    draw, place, piled = stock.draw, stock.place, ALL ^ stock.cards
    top = row[waste - 1] if waste else 0
    offered = stock.offer(unmoved, place[cards.get(top, top)] + 1 if top else 0)
    easy = EASY_STOCK[draw]

    passed = []
    stack: list[tuple[Steps, Mask, Mask, Mask]] = []
    tried: dict[tuple[Mask, Mask], Mask] = {}
    used = patience = 0
    flipped = True
    while True:
        wanted, safe, returnable = foundations(ALL ^ (unmoved | up))
        if ready := safe & (up | offered if draw == 1 else up):
            card, home = ready & -ready, True
        else:
            if flipped:
                flipped, patience, stack, tried = False, used + PATIENCE, [], {}
                if (won := outcomes.get(key := (unmoved, up, offered))) is not None:
                    break
                passed.append(key)
            if not unmoved & piled & ~up and (unmoved & ~up).bit_count() <= easy:
                won = True
                break
            if used >= limit:
                return None, used
            if used >= patience:
                won = False
                break
            card = 0
            before = tried.get((unmoved, up))
            if before is None or offered & ~before:
                used += 1
                pinned = up & unmoved
                roomy = room(up, up ^ pinned)
                fits = roomy >> RANK_BITS
                if (pinned | up & KINGS).bit_count() < WIDTH:
                    fits |= KINGS
                homeward = wanted & (up & roomy | offered)
                waiting = pinned & ~bottoms
                if flips := waiting & (fits | homeward):
                    for layer in layers:
                        if card := flips & layer:
                            break
                    card &= -card
                    home = not card & fits
                else:
                    tried[unmoved, up] = offered | (before or 0)
                    feet = pinned ^ waiting
                    steps = _steps(stock, offered, waiting, feet, fits, homeward, safe, returnable)
                    stack.append((steps, unmoved, up, offered))
            while not card and stack:
                steps, unmoved, up, offered = stack[-1]
                for card, home in steps:  # noqa: B007 (cheaper than `next`)
                    break
                else:
                    stack.pop()
            if not card:
                won = False
                break

        if card & unmoved:
            unmoved ^= card
            if not card & up:
                offered = stock.offer(unmoved, place[card])
            elif under := beneath[card]:
                up |= under
                unmoved ^= under & bottom_kings
                flipped = True
        up = up & ~card if home else up | card

    for key in passed:
        outcomes[key] = won
    return won, used


def _steps(
    stock: Stock,
    offered: Mask,
    waiting: Mask,
    feet: Mask,
    fits: Mask,
    homeward: Mask,
    safe: Mask,
    returnable: Mask,
) -> Steps:
    """Where nothing can be turned up: the steps that lead that way first, and then the rest.

    `waiting` cards lie on face-down ones, and `feet` are the cards that lie on nothing.
    """
    building = offered & fits
    returnable &= fits
    parents = pairs_of(waiting) << RANK_BITS
    if chosen := building & parents:
        building ^= chosen
        yield from _from_the_back(stock, chosen, 0)
    if chosen := homeward & one_lower(waiting):
        homeward ^= chosen
        for card in each(chosen):
            yield card, True
    if building and (chosen := building & pairs_of(parents & offered) << RANK_BITS):
        building ^= chosen
        yield from _from_the_back(stock, chosen, 0)
    if chosen := returnable & parents:
        returnable ^= chosen
        for card in each(chosen):
            yield card, False
    if KINGS & (waiting | offered) & ~fits:
        for card in each(feet & (fits | homeward)):
            yield card, not card & fits
        homeward &= ~feet | fits
    if chosen := homeward & offered & safe:
        homeward ^= chosen
        building &= ~chosen
        yield from _from_the_back(stock, 0, chosen)
    if building or homeward & offered:
        yield from _from_the_back(stock, building, homeward & offered)
    for card in each(homeward & ~offered):
        yield card, True
    for card in each(returnable & pairs_of(offered) << RANK_BITS):
        yield card, False


def _from_the_back(stock: Stock, building: Mask, homeward: Mask) -> list[tuple[Mask, bool]]:
    """Taking a stock card shifts only those after it, so the last ones go first."""
    both = building | homeward
    cards = [both]
    if both & both - 1:
        cards = sorted(each(both), key=stock.place.__getitem__, reverse=True)
    steps = []
    for card in cards:
        if card & building:
            steps.append((card, False))
        if card & homeward:
            steps.append((card, True))
    return steps


def one_lower(cards: Mask) -> Mask:
    """For each card, the one that goes home just before it."""
    cards >>= RANK_BITS
    return (cards & _LOW_PAIRS) << 2 | cards >> 2 & _LOW_PAIRS

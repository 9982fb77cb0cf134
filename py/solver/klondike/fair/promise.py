"""How promising a way looks before any sample is played. tools/fit_fair.py fits the weights."""

from operator import mul
from typing import NamedTuple

from solver.klondike.fair.view import MaskSpot, MaskView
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
from solver.klondike.stock import offer


class Signs(NamedTuple):
    """What a spot has to recommend it. A *waiting* card lies on a face-down one."""

    looks: float  # 1 if the new card is the stock's, and no card is turned up
    depth: float  # face-down cards in the pile that is opened
    stock: float  # stock cards left, times the share of the deal's face-down cards still unseen
    shiftable: float  # stock cards from the first that can be played now to the back
    in_play: float  # 1 if any stock card can be played now
    wanted: float  # stock cards that have somewhere to go,
    near: float  # and those of them that come up now, or once one card has been taken
    kept_parents: float  # stock cards that an unseen card could be built on
    home_parents: float  # cards at home that an unseen or waiting card could be built on
    unseen_fit: float  # unseen cards, Kings aside, that a column would take
    unseen_home: float  # unseen cards that would go home
    feet: float  # columns with nothing face down that have not been emptied
    flips: float  # face-down cards under the waiting cards that can move now
    helped: float  # other waiting cards that a near stock card would take
    hoping: float  # other waiting cards with a parent anywhere in the stock
    stuck: float  # face-down cards under the waiting cards that have none there


def signs(view: MaskView, spot: MaskSpot) -> Signs:
    unmoved, up, row, waste, turning = spot
    draw, unseen, depth = view.table.draw, view.unseen, view.depth
    home = ALL ^ (unmoved | up)
    pinned = up & unmoved
    fits = room(up, up ^ pinned) >> RANK_BITS
    if (pinned | up & KINGS | turning).bit_count() < WIDTH:
        fits |= KINGS
    wanted = foundations(home)[0]
    welcome = fits | wanted
    waiting = pinned & ~view.table.bottoms
    blocked = waiting & ~welcome
    stock = sum(row) & ~unseen

    near = offered = offer(row, waste, draw)
    places = [index for index, card in enumerate(row) if card & offered & welcome & stock]
    if draw > 1:
        for index in places:
            near |= offer(row[:index] + row[index + 1 :], index, draw)
    near &= stock

    def under(cards: Mask) -> int:
        return sum(map(depth.__getitem__, each(cards)))

    return Signs(
        looks=not turning,
        depth=depth[turning] + 1 if turning else 0,
        stock=len(row) * view.face_down / 21,
        shiftable=len(row) - places[0] if places else 0,
        in_play=bool(places),
        wanted=(stock & welcome).bit_count(),
        near=(near & welcome).bit_count(),
        kept_parents=(stock & _parents(unseen)).bit_count(),
        home_parents=(home & _parents(unseen | waiting)).bit_count(),
        unseen_fit=(unseen & fits & ~KINGS).bit_count(),
        unseen_home=(unseen & wanted).bit_count(),
        feet=(pinned ^ waiting).bit_count(),
        flips=under(waiting & welcome),
        helped=(blocked & _children(near & fits)).bit_count(),
        hoping=(blocked & _children(stock)).bit_count(),
        stuck=under(blocked & ~_children(stock)),
    )


def promise(view: MaskView, spot: MaskSpot) -> float:
    points: float = sum(map(mul, WEIGHTS[view.table.draw], signs(view, spot)))
    return points


def _parents(cards: Mask) -> Mask:
    return pairs_of(cards) << RANK_BITS


def _children(cards: Mask) -> Mask:
    return pairs_of(cards) >> RANK_BITS


# By the number of cards drawn.
WEIGHTS = {
    1: Signs(0.00, 1.00, 1.80, -0.21, 1.23, -0.10, -0.10, 1.82,
             0.54, 0.81, 0.37, 2.69, 0.56, 2.22, -1.17, -0.95),
    3: Signs(0.86, 1.17, 1.46, 0.45, 1.93, -0.32, 0.76, 1.90,
             1.26, 1.94, 1.31, 3.22, 1.18, 2.30, -2.66, -0.64),
}  # fmt: skip

"""Why a Pyramid move loses: the pair of a winning line that it breaks up.

Removing a pair early never hurts, so a losing move either gives a card the wrong partner or
covers the waste's card.
"""

from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias, get_args

from engine.cards import KING, RANK, Card
from engine.position import TURNS, Move
from engine.pyramid.position import COVERS, Pyramid, cards_of

# The most telling first.
LossKind: TypeAlias = Literal[
    "last",  # `used` was the only partner that `card`, in the pyramid, could ever have
    "needed",  # the line pairs `used` with `card`, in the pyramid
    "clears",  # the same, where `card` is in the stock or the waste
    "passes",  # of a turn: `used` was on top of the waste, and the line pairs it with `card` first
    "passes king",  # the same, where it goes alone
]


class PyramidCause(NamedTuple):
    habit: str  # stored, so a name never changes
    loss: LossKind
    used: Card
    card: Card | None
    frees: Card | None  # in the pyramid, when the line makes that pair


class _PlannedPair(NamedTuple):
    cards: tuple[Card, ...]
    frees: Card | None

    def partner(self, card: Card) -> Card | None:
        return next((other for other in self.cards if other != card), None)


def cause_of(
    position: Pyramid, move: Move, better: tuple[Move, ...], seen: Collection[Card] | None = None
) -> PyramidCause | None:
    """It names only cards that are face up or among those seen."""
    unseen = set(position.stock[:-1]).difference(seen or ())
    if move in TURNS:
        causes = _of_turning(position, better)
    else:
        causes = _of_removing(position, cards_of(move), better)
    named = [cause for cause in causes if cause.card not in unseen]
    return min(named, key=lambda cause: get_args(LossKind).index(cause.loss), default=None)


def _of_turning(position: Pyramid, better: tuple[Move, ...]) -> Iterator[PyramidCause]:
    before_turning = tuple(takewhile(lambda move: move not in TURNS, better))
    for removal in _removals(position, before_turning):
        for used in set(position.waste[-1:]).intersection(removal.cards):
            card = removal.partner(used)
            yield PyramidCause(
                "waste", "passes" if card else "passes king", used, card, removal.frees
            )


def _of_removing(
    position: Pyramid, gone: tuple[Card, ...], better: tuple[Move, ...]
) -> Iterator[PyramidCause]:
    habit = "pair" if any(card in position.cards for card in gone) else "spare"
    for removal in _removals(position, better):
        shared = [card for card in removal.cards if card in gone]
        if len(shared) == 1 and (card := removal.partner(used := shared[0])):
            if card not in position.cards:
                yield PyramidCause(habit, "clears", used, card, removal.frees)
            elif _partners(position, card) == [used]:
                yield PyramidCause("partner", "last", used, card, removal.frees)
            else:
                yield PyramidCause(habit, "needed", used, card, removal.frees)


def _removals(position: Pyramid, line: tuple[Move, ...]) -> Iterator[_PlannedPair]:
    for move in line:
        before, position = position, position.after(move)
        if move not in TURNS:
            freed = (card for card in position.free_cards() if card not in before.free_cards())
            yield _PlannedPair(
                cards_of(move), next((c for c in freed if c in position.cards), None)
            )


def _partners(position: Pyramid, card: Card) -> list[Card]:
    """A card can never be paired with one that lies over or under it."""
    left = (*filter(None, position.cards), *position.stock, *position.waste)
    return [
        other
        for other in left
        if RANK[card] + RANK[other] == KING
        and other not in _over(position, card)
        and card not in _over(position, other)
    ]


def _over(position: Pyramid, card: Card) -> set[Card | None]:
    """The cards that must go before this one is free."""
    places = {position.cards.index(card)} if card in position.cards else set()
    over: set[int] = set()
    while places := {cover for place in places for cover in COVERS[place]}:
        over |= places
    return {position.cards[place] for place in over}

"""A line as a plan: which card goes where, whatever turns of the stock and columns that takes.

Positions here are as the player has seen them, and an unseen card is never built on.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.cards import Card
from engine.klondike.position import COLUMNS, Klondike, to_column, to_foundation
from engine.piles import FOUNDATIONS
from engine.position import TURNS, Move
from engine.seen import UNSEEN


class CardStep(NamedTuple):
    card: Card
    source: str  # its pile
    home: bool
    onto: Card | None  # None at home, and in an empty column
    flips: bool


class CardPlan(NamedTuple):
    steps: tuple[CardStep, ...]
    end: Klondike
    looks: bool  # it ends by turning the stock to a new card


def step_of(position: Klondike, move: Move) -> CardStep:
    moved, *flipped = position.play(move)[1]
    assert moved.source and moved.target
    home = moved.target in FOUNDATIONS
    beneath = () if home else position.columns[COLUMNS.index(moved.target)]
    return CardStep(
        moved.cards[0], moved.source, home, beneath[-1] if beneath else None, bool(flipped)
    )


def plan_of(position: Klondike, line: Sequence[Move]) -> CardPlan:
    """As far as the first new card, since what follows may depend on it."""
    steps = []
    for move in line:
        if move not in TURNS:
            steps.append(step_of(position, move))
        position = position.after(move)
        if UNSEEN in position.waste or (UNSEEN,) in position.columns:
            break
    return CardPlan(tuple(steps), position, looks=UNSEEN in position.waste)


def places(position: Klondike, card: Card) -> list[int]:
    """The columns that the card fits."""
    known = (c for c, cards in enumerate(position.columns) if UNSEEN not in cards)
    return [column for column in known if position.fits_column(card, column)]


def playable(position: Klondike, card: Card) -> bool:
    """Whether it has somewhere to go, if it were free."""
    return position.fits_foundation(card) or bool(places(position, card))


def turning(position: Klondike) -> Iterator[Klondike]:
    """This position, and each other that turning the stock leads to."""
    met = set()
    while len(position.waste) not in met:
        met.add(len(position.waste))
        yield position
        if turn := position.turn():
            position = position.after(turn)


def coming_up(position: Klondike) -> list[Card]:
    """The seen cards that turning alone brings to the top of the waste, soonest first."""
    tops = (card for turned in turning(position) for card in turned.waste[-1:])
    return [card for card in tops if card != UNSEEN]


def follow(position: Klondike, steps: Sequence[CardStep]) -> tuple[Klondike, int]:
    """Where the steps lead from another position than their own, and how many could be taken."""
    for count, step in enumerate(steps):
        after = _taken(position, step)
        if after is None:
            return position, count
        position = after
    return position, len(steps)


def _taken(position: Klondike, step: CardStep) -> Klondike | None:
    card = step.card
    if card in position.stock or card in position.waste:
        turned = next((p for p in turning(position) if p.waste[-1:] == (card,)), None)
        if turned is None:
            return None
        position = turned
    if _is_done(position, step):
        return position
    for ready in (position, *_cleared(position, step)):
        if after := _moved(ready, step):
            return after
    return None


def _is_done(position: Klondike, step: CardStep) -> bool:
    if step.home:
        return step.card in position.foundation(step.card[1])
    for hidden, cards in zip(position.hidden, position.columns, strict=True):
        if step.card in cards:
            index = cards.index(step.card)
            if index:
                # Either parent will do, unless the step is a hop from one to the other.
                return cards[index - 1] == step.onto or not places(position, step.card)
            return step.onto is None and not hidden
    return False


def _moved(position: Klondike, step: CardStep) -> Klondike | None:
    lifted = position.lift(step.card)
    if lifted is None:
        return None
    if step.home:
        fits = len(lifted[1]) == 1 and position.fits_foundation(step.card)
        return position.after(to_foundation(step.card)) if fits else None
    columns = places(position, step.card)
    columns.sort(key=lambda column: position.columns[column][-1:] != (step.onto,))
    return position.after(to_column(step.card, columns[0])) if columns else None


def _cleared(position: Klondike, step: CardStep) -> Iterator[Klondike]:
    """The positions after one move that mends what is in the step's way."""
    wanted = step.card if step.home else step.onto
    if wanted is None:
        return
    movers = [cards[cards.index(wanted) + 1] for cards in position.columns if wanted in cards[:-1]]
    if not step.home:
        movers += position.foundation(step.card[1])[-1:] if step.source in FOUNDATIONS else ()
        movers += (wanted,) if position.foundation(wanted[1])[-1:] == (wanted,) else ()
    for card in movers:
        for column in places(position, card):
            yield position.after(to_column(card, column))
        if position.fits_foundation(card) and (card,) in (c[-1:] for c in position.columns):
            yield position.after(to_foundation(card))

"""What a better plan gains, from the step that a Klondike move would spoil."""

from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card
from engine.klondike.plans import CardPlan
from engine.piles import FOUNDATIONS

GainKind: TypeAlias = Literal[
    # What the line makes of the card that was lost:
    "flips",  # moving it turns up a card
    "digs",  # the same, in a deeper pile than the move's
    "holds",  # `card` is put on it
    "holds to flip",  # and that turns up a card
    "leads",  # later the card under `card` is turned up
    "wins",
    "fills",  # it goes to an empty column
    "lands",  # it goes onto `card`
    "home",
    # What the line does instead:
    "down",  # `card` comes back from its foundation to hold `other`
    "other flip",  # the card under `card` is turned up
    "looks",  # more of the stock is seen
]


class Gain(NamedTuple):
    kind: GainKind
    card: Card | None = None
    other: Card | None = None


def gain_of(plan: CardPlan, count: int) -> Gain | None:
    """`count` steps come before the one at stake."""
    if count == len(plan.steps):
        return _instead(plan)
    step, *later = plan.steps[count:]
    flip = next((other for other in later if other.flips), None)
    held = next((other for other in later if other.onto == step.card), None)
    if step.flips:
        return Gain("flips")
    if held and held == flip:
        return Gain("holds to flip", held.card)
    if flip:
        return Gain("leads", flip.card)
    if plan.end.won:
        return Gain("wins")
    if held:
        return Gain("holds", held.card)
    if step.home:
        return Gain("home")
    return Gain("lands", step.onto) if step.onto else Gain("fills")


def _instead(plan: CardPlan) -> Gain | None:
    if flip := next((step for step in plan.steps if step.flips), None):
        return Gain("other flip", flip.card)
    return Gain("looks") if plan.looks else None


def coming_down(plan: CardPlan, count: int) -> Gain | None:
    """A card that the plan brings back to hold another, on its way to the flip at stake."""
    steps = plan.steps
    flip = next((index for index in range(count, len(steps)) if steps[index].flips), count)
    brought = set()
    for step in steps[: flip + 1]:
        if step.onto in brought:
            return Gain("down", step.onto, step.card)
        if step.source in FOUNDATIONS:
            brought.add(step.card)
    return None

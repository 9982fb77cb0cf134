"""What a Klondike move costs, next to a better plan.

The plan is tried again after the move, and the first card that cannot follow it is the loss. If
every card can, the loss is a card that the move has left worse off.
"""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import ACE, DECK, KING, RANK, Card, is_red
from engine.klondike.plans import CardPlan, CardStep, coming_up, follow, places, playable, step_of
from engine.klondike.position import Klondike
from engine.piles import FOUNDATIONS, builds_on
from engine.position import TURNS, Move
from engine.seen import UNSEEN

LossKind: TypeAlias = Literal[
    "buries",  # taking the moved card shifts the stock, and `card` does not come up
    "passes",  # of a turn: `card` was on top of the waste, and does not come up again
    "delays",  # the same, but it does, on a pass that cannot be spared
    "place",  # the moved card takes the place that `card` needs
    "column",  # the same, where that is an empty column
    "covers",  # it lies on `card`, which cannot go home
    "strands",  # it has gone home, and `card` fits no column
    "locks",  # it has gone home on top of `card`, which cannot come back down
    "spends",  # it could have waited in the stock, to shift the other cards when that is needed
    # What it risks, for cards that have not been seen:
    "blind shift",  # it shifts them in the stock
    "blind place",  # it lies on `card`, the only place for one of them
    "blind column",  # it takes the last empty column from a King
    "blind home",  # it has gone home, and was the only place for one of them
]


class Loss(NamedTuple):
    kind: LossKind
    card: Card | None = None


def loss_of(
    position: Klondike, move: Move, plan: CardPlan, seen: Collection[Card]
) -> tuple[Loss | None, int]:
    """And the index of the plan's step that is at stake, which is past the end if none is."""
    made = None if move in TURNS else step_of(position, move)
    after, count = follow(position.after(move), plan.steps)
    if made is None:
        return _of_turning(position, plan, after, count)
    if made.source in FOUNDATIONS:
        return None, count  # the card can go straight back
    if count < len(plan.steps):
        return _obstacle(made, plan.steps[count], after), count
    unseen = [card for card in DECK if card not in seen]
    return next(_leftovers(made, plan, after, unseen), None), count


def _of_turning(
    position: Klondike, plan: CardPlan, after: Klondike, count: int
) -> tuple[Loss | None, int]:
    """A turn can lose nothing but the card that was on top of the waste."""
    if not position.waste:
        return None, count
    passed, cards = position.waste[-1], [step.card for step in plan.steps]
    if count == len(cards):
        lost = passed in coming_up(plan.end) and passed not in coming_up(after)
        return Loss("passes", passed) if lost else None, count
    if passed in cards[:count]:
        return Loss("delays", passed), cards.index(passed)
    return Loss("passes", passed) if passed == cards[count] else None, count


def _obstacle(made: CardStep, step: CardStep, stuck: Klondike) -> Loss | None:
    """What the move has to do with a step that cannot be taken."""
    card = step.card
    if card in stuck.waste + stuck.stock and card not in coming_up(stuck):
        return Loss("buries", card) if made.source == "waste" else None
    if made.home:
        if not step.home and builds_on(card, made.card):
            return Loss("strands", card)
        return Loss("locks", card) if card in stuck.foundation(made.card[1])[:-1] else None
    if step.home:
        # The move lies on the card, or has left its rival nowhere else to lie.
        covered = any(card in cards[:-1] for cards in stuck.columns)
        return Loss("covers", card) if covered and builds_on(made.card, card) else None
    return _rivalry(card) if _are_rivals(card, made.card) else None


def _leftovers(
    made: CardStep, plan: CardPlan, after: Klondike, unseen: list[Card]
) -> Iterator[Loss]:
    """What the end of the plan allows, and does not if the move came first. The surest first."""
    end = plan.end
    buried = [card for card in _buried(end, after) if card != made.card and made.source == "waste"]
    yield from (Loss("buries", card) for card in buried if playable(end, card))
    for card in (*_in_the_way(end), *coming_up(end)):
        if _is_shut_out(card, made, end, after):
            yield Loss("strands", card) if made.home else _rivalry(card)
    yield from (Loss("buries", card) for card in buried)
    if plan.looks and made.source == "waste" and end.draw > 1:
        yield Loss("blind shift")
    for card in (*end.waste, *end.stock):
        if card != UNSEEN and _is_shut_out(card, made, end, after):
            yield Loss("strands", card) if made.home else _rivalry(card)
    if any(_is_shut_out(card, made, end, after) for card in unseen):
        if made.home:
            yield Loss("blind home")
        else:
            yield Loss("blind place", made.onto) if made.onto else Loss("blind column")
    if end.draw > 1 and made.card in coming_up(end) and playable(end, made.card):
        yield Loss("spends")


def _in_the_way(position: Klondike) -> list[Card]:
    """The seen cards that lie on face-down ones."""
    piles = zip(position.hidden, position.columns, strict=True)
    return [cards[0] for hidden, cards in piles if hidden and cards[0] != UNSEEN]


def _buried(end: Klondike, after: Klondike) -> list[Card]:
    """The cards that come up only at `end`, and could be played there or hold one in the way."""
    still_up, waiting = coming_up(after), _in_the_way(end)
    return [
        card
        for card in coming_up(end)
        if card not in still_up
        and (playable(end, card) or any(builds_on(other, card) for other in waiting))
    ]


def _is_shut_out(card: Card, made: CardStep, end: Klondike, after: Klondike) -> bool:
    """Whether the move took away the card's last place."""
    if made.home:
        # The moved card may still be able to come back down.
        concerned = builds_on(card, made.card) and not places(after, made.card)
    else:
        concerned = _are_rivals(card, made.card)
    had_one = concerned and RANK[card] != ACE and bool(places(end, card))
    return had_one and not playable(after, card)


def _are_rivals(card: Card, other: Card) -> bool:
    """Whether they fit the same places."""
    alike = RANK[card] == KING or is_red(card) == is_red(other)
    return card != other and RANK[card] == RANK[other] and alike


def _rivalry(card: Card) -> Loss:
    return Loss("column" if RANK[card] == KING else "place", card)

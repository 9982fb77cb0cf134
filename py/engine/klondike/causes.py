"""Why a Klondike move was worse than a better line: what it cost, and what the line gains.

The better line is tried again after the move, and the first card that cannot follow it is the
cause. If every card can, the cause is a seen card that the move has left worse off.
"""

from collections.abc import Collection, Iterator
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import DECK, KING, RANK, Card, is_red
from engine.klondike.plans import Plan, Step, coming_up, follow, places, plan_of, playable, step_of
from engine.klondike.position import COLUMNS, FOUNDATIONS, Klondike, builds_on
from engine.klondike.seen import UNSEEN, as_seen, shown
from engine.position import TURNS, Move

LossKind: TypeAlias = Literal[
    "buries",  # taking the moved card shifts the stock, and `card` does not come up
    "passes",  # of a turn: `card` was on top of the waste, and does not come up again
    "place",  # the moved card takes the place that `card` needs
    "column",  # the same, where that is an empty column
    "covers",  # it lies on `card`, which cannot go home
    "strands",  # it has gone home, and `card` has nowhere to go
    "locks",  # it has gone home on top of `card`, which cannot come back down
    "blind shift",  # it shifts cards of the stock that have not been seen
    "blind place",  # it takes a place that an unseen card fits
    "blind home",  # it has gone home, and an unseen card fits on it
]
GainKind: TypeAlias = Literal[
    # What the line makes of the card that was lost:
    "flips",  # moving it turns up a card
    "digs",  # the same, in a deeper pile than the move's
    "holds",  # `card` is put on it
    "holds to flip",  # and that turns up a card
    "leads",  # later the card under `card` is turned up
    "wins",
    "fills",  # it goes to an empty column
    "home",
    # What the line does instead:
    "other flip",  # the card under `card` is turned up
    "looks",  # more of the stock is seen
]


class Loss(NamedTuple):
    kind: LossKind
    card: Card | None = None


class Gain(NamedTuple):
    kind: GainKind
    card: Card | None = None


class Cause(NamedTuple):
    habit: str  # stored, so a name never changes
    loss: Loss
    gain: Gain

    @property
    def about_stock(self) -> bool:
        return self.loss.kind in ("buries", "passes", "blind shift")


def cause_of(
    position: Klondike,
    move: Move,
    better: tuple[Move, ...],
    seen: Collection[Card] | None = None,
) -> Cause | None:
    """None if no seen card shows a difference. By default, `seen` is what the line relies on."""
    position = as_seen(position, _relied_on(position, better) if seen is None else seen)
    plan = plan_of(position, better)
    made = None if move in TURNS else step_of(position, move)
    after, count = follow(position.after(move), plan.steps)
    if count < len(plan.steps):
        loss = _obstacle(after, made, plan.steps[count])
    else:
        loss = next(_leftovers(position, after, made, plan), None)
    if loss is None:
        return None
    habit = _habit(position, made, loss, plan.steps[: count + 1])
    gain = _gain(habit, plan, count)
    return Cause(habit, loss, gain) if gain else None


def _relied_on(position: Klondike, line: tuple[Move, ...]) -> frozenset[Card]:
    passed = shown(accumulate(line[:-1], Klondike.after, initial=position))
    return passed.difference(*position.hidden)


def _obstacle(stuck: Klondike, made: Step | None, step: Step) -> Loss | None:
    """What the move has to do with a step that cannot be taken."""
    card = step.card
    if step.source == "waste" and card not in coming_up(stuck):
        if made is None:
            return Loss("passes", card)
        return Loss("buries", card) if made.source == "waste" and card != made.card else None
    if made is None:
        return None
    if made.home:
        if step.source in FOUNDATIONS and card[1] == made.card[1] and card != made.card:
            return Loss("locks", card)
        return Loss("strands", card) if step.onto == made.card else None
    if step.home:
        return Loss("covers", card) if card == made.onto else None
    return _rivalry(card) if _are_rivals(card, made.card) else None


def _leftovers(
    position: Klondike, after: Klondike, made: Step | None, plan: Plan
) -> Iterator[Loss]:
    """What is possible at the end of the plan, and is not if the move came first."""
    end, still_up = plan.end, coming_up(after)
    gone = [card for card in coming_up(end) if card not in still_up]
    if made is None:
        yield from (Loss("passes", card) for card in gone if (card,) == position.waste[-1:])
        return
    gone = [card for card in gone if card != made.card and made.source == "waste"]
    yield from (Loss("buries", card) for card in gone if playable(end, card))
    piles = zip(end.hidden, end.columns, strict=True)
    waiting = [*(cards[0] for hidden, cards in piles if hidden), *end.waste, *end.stock]
    for card in waiting:
        if card not in (UNSEEN, made.card) and places(end, card) and not places(after, card):
            if made.home and builds_on(card, made.card):
                yield Loss("strands", card)
            elif not made.home and _are_rivals(card, made.card):
                yield _rivalry(card)
    if plan.looks:
        yield from _blind(position, made)
    yield from (Loss("buries", card) for card in gone)


def _blind(position: Klondike, made: Step) -> Iterator[Loss]:
    """What the move risks while some of the stock is unseen."""
    if made.source == "waste" and position.draw > 1:
        yield Loss("blind shift")
    seen = shown([position]).union(position.stock, *position.hidden)
    for card in (card for card in DECK if card not in seen):
        if made.home and builds_on(card, made.card):
            yield Loss("blind home")
        elif not made.home and _are_rivals(card, made.card):
            yield Loss("blind place")


def _are_rivals(card: Card, other: Card) -> bool:
    """Whether they fit the same places."""
    alike = RANK[card] == KING or is_red(card) == is_red(other)
    return card != other and RANK[card] == RANK[other] and alike


def _rivalry(card: Card) -> Loss:
    return Loss("column" if RANK[card] == KING else "place", card)


def _habit(position: Klondike, made: Step | None, loss: Loss, steps: tuple[Step, ...]) -> str:
    """`steps` are the plan's, as far as the one that fails."""
    if made is None:
        return "take"
    if loss.card is None:
        return "look"
    if loss.kind == "buries":
        return _stock_habit(position, loss.card, steps)
    if any(step.source in FOUNDATIONS for step in steps):
        return "down"
    if loss.kind in ("strands", "covers"):
        return "landing" if loss.kind == "strands" else "cover"
    in_stock = loss.card in position.stock or loss.card in position.waste
    if made.source in COLUMNS and in_stock:
        return "look"
    if made.source in COLUMNS and _depth(position, loss.card) > _depth(position, made.card):
        return "deeper"
    if loss.kind == "column":
        return "king"
    return "table" if made.source == "waste" and not in_stock else "twin"


def _stock_habit(position: Klondike, buried: Card, steps: tuple[Step, ...]) -> str:
    row = position.waste + position.stock[::-1]
    taken = [row.index(step.card) for step in steps if step.source == "waste"]
    if len(taken) > 1 and taken == sorted(taken, reverse=True) and row[taken[-1]] == buried:
        return "back"
    one_taken = position.stock and (len(position.waste) + 1) % position.draw == 0
    return "few" if one_taken else "skip"


def _depth(position: Klondike, card: Card) -> int:
    """The face-down cards that moving this one digs into."""
    piles = zip(position.hidden, position.columns, strict=True)
    return sum(len(hidden) for hidden, cards in piles if cards[:1] == (card,))


def _gain(habit: str, plan: Plan, count: int) -> Gain | None:
    if count == len(plan.steps):
        return _instead(plan)
    step, *later = plan.steps[count:]
    flip = next((other for other in later if other.flips), None)
    held = next((other for other in later if other.onto == step.card), None)
    if step.flips:
        return Gain("digs" if habit == "deeper" else "flips")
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
    return Gain("fills") if step.onto is None else _instead(plan)


def _instead(plan: Plan) -> Gain | None:
    if flip := next((step for step in plan.steps if step.flips), None):
        return Gain("other flip", flip.card)
    return Gain("looks") if plan.looks else None

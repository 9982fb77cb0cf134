"""Why a Klondike move was worse than a better line: the loss, the gain and the habit at fault."""

from collections.abc import Collection
from itertools import accumulate
from typing import NamedTuple

from engine.cards import Card
from engine.klondike.gains import Gain, coming_down, gain_of
from engine.klondike.losses import Loss, loss_of
from engine.klondike.plans import CardPlan, CardStep, plan_of, step_of
from engine.klondike.position import COLUMNS, Klondike
from engine.klondike.seen import as_seen, shown
from engine.position import TURNS, Move


class Cause(NamedTuple):
    habit: str  # stored, so a name never changes
    loss: Loss
    gain: Gain

    @property
    def about_stock(self) -> bool:
        return self.loss.kind in ("buries", "passes", "spends", "blind shift")


def cause_of(
    position: Klondike,
    move: Move,
    better: tuple[Move, ...],
    seen: Collection[Card] | None = None,
) -> Cause | None:
    """None if the cards show no difference. By default, `seen` is what the line relies on."""
    known = frozenset(_relied_on(position, better) if seen is None else seen) | shown([position])
    position = as_seen(position, known)
    plan = plan_of(position, better)
    loss, count = loss_of(position, move, plan, known)
    if loss is None:
        return None
    made = None if move in TURNS else step_of(position, move)
    habit = _habit(position, made, loss, plan, count)
    gain = coming_down(plan, count) if habit == "down" else gain_of(plan, count)
    if habit == "deeper" and gain == Gain("flips"):
        gain = Gain("digs")
    return Cause(habit, loss, gain) if gain else None


def is_free_flip(
    position: Klondike, move: Move, line: tuple[Move, ...], seen: Collection[Card]
) -> bool:
    """Whether the move turns up a card at no cost, and leaves all of the line to be played."""
    position = as_seen(position, seen)
    if move in TURNS or not step_of(position, move).flips:
        return False
    plan = plan_of(position, line)
    return loss_of(position, move, plan, frozenset(seen)) == (None, len(plan.steps))


def _relied_on(position: Klondike, line: tuple[Move, ...]) -> frozenset[Card]:
    passed = shown(accumulate(line[:-1], Klondike.after, initial=position))
    return passed.difference(*position.hidden)


def _habit(
    position: Klondike, made: CardStep | None, loss: Loss, plan: CardPlan, count: int
) -> str:
    if plan.looks and not plan.steps:
        return "look"
    if loss.kind == "buries":
        return _stock_habit(position, loss, plan)
    if loss.kind == "spends":
        return "few"
    if count < len(plan.steps) and coming_down(plan, count):
        return "down"
    if made is None:
        return "take"
    if loss.card is None or loss.kind == "blind place":
        return "look" if plan.looks else "wait"
    if loss.kind in ("strands", "locks", "covers"):
        return "cover" if loss.kind == "covers" else "landing"
    in_stock = loss.card in position.stock + position.waste
    if made.source in COLUMNS and in_stock:
        return "look"
    if made.source in COLUMNS and _depth(position, loss.card) > _depth(position, made.card):
        return "deeper"
    if loss.kind == "column":
        return "king"
    return "table" if made.source == "waste" and not in_stock else "twin"


def _stock_habit(position: Klondike, buried: Loss, plan: CardPlan) -> str:
    row = position.waste + position.stock[::-1]
    takes = [step.card for step in plan.steps if step.source == "waste"]
    from_the_back = takes[:1]
    for card in takes[1:]:
        if row.index(card) > row.index(from_the_back[-1]):
            break
        from_the_back.append(card)
    later = from_the_back[1:]
    if buried.card in from_the_back and (buried.card in later or position.waste[-1] in later):
        return "back"
    # One card short of whole threes: the stock has been shifted already, and that was enough.
    one_taken = position.stock and len(position.waste) % position.draw == position.draw - 1
    return "few" if one_taken else "skip"


def _depth(position: Klondike, card: Card) -> int:
    """The face-down cards that moving this one digs into."""
    piles = zip(position.hidden, position.columns, strict=True)
    return sum(len(hidden) for hidden, cards in piles if cards[:1] == (card,))

"""Klondike's `FairPlayer`."""

from collections.abc import Generator, Sequence

from engine.cards import Card
from engine.klondike.position import Klondike
from engine.klondike.seen import as_seen, shown
from engine.position import Move
from solver.fair import judge as judging
from solver.fair import player
from solver.fair import review as reviewing
from solver.fair.contract import Advice, Glimpses, Judgement, Review
from solver.fair.stretch import Stretch, stretches
from solver.verdict import Resumable

BUDGET = player.DEFAULT_BUDGET


def advise(
    positions: Sequence[Klondike], also_seen: frozenset[Card], budget: int
) -> Generator[Advice | None, None, Advice]:
    advice = yield from player.advise(as_seen(positions[-1], shown(positions) | also_seen), budget)
    return advice._replace(hopeless=not advice.line and advice.positions < budget)


def review(
    positions: Sequence[Klondike], moves: Sequence[Move], glimpses: Glimpses
) -> Generator[Review | None, None, Review]:
    return (yield from reviewing.review((yield from stretches(positions, moves, glimpses))))


def judge(
    positions: Sequence[Klondike], also_seen: frozenset[Card], tried: Sequence[Move]
) -> Resumable[Judgement]:
    stretch = Stretch(len(positions) - 1, as_seen(positions[-1], shown(positions) | also_seen))
    for move in tried:
        stretch.add(move)
        if stretch.shows_card:
            break
        yield
    return (yield from judging.judge(stretch))

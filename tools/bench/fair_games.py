"""Whole games by the fair player, for its benchmarks and for fitting."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from engine.cards import Card
from engine.deals import read_deal
from engine.klondike.position import Klondike
from engine.klondike.seen import as_seen, shown
from engine.position import Move
from solver.fair.contract import Advice
from solver.fair.player import advise
from solver.klondike.best_first import find_win
from solver.klondike.search import Task
from solver.klondike.table import MaskTable
from solver.klondike.weights import QUICK
from solver.verdict import Verdict, completed

Line: TypeAlias = tuple[Move, ...]
Player: TypeAlias = Callable[[Klondike], Line]  # is handed what has been seen

# Where there is only one line, its odds are worked out one time in so many: the rest of that work
# would change no move.
ODDS_EVERY = 8


def dealt(deal: str) -> Klondike:
    position = read_deal(deal).start()
    assert isinstance(position, Klondike)
    return position


def positions_of(deal: str, moves: list[Move]) -> list[Klondike]:
    positions = [dealt(deal)]
    for move in moves:
        positions.append(positions[-1].play(move)[0])
    return positions


def lines(
    position: Klondike, player: Player, seen: frozenset[Card] = frozenset()
) -> Iterator[tuple[Line, Klondike]]:
    """Each line that the player gives, and the real position after it."""
    seen |= shown([position])
    while line := player(as_seen(position, seen)):
        for move in line:
            position = position.play(move)[0]
        seen |= shown([position])
        yield line, position


def wins(position: Klondike, player: Player) -> bool:
    return any(after.won for _, after in lines(position, player))


def verdict(position: Klondike, budget: int) -> Verdict:
    """The all-seeing solver's, without the work of writing out a win."""
    win = Task(find_win(MaskTable(position), QUICK[position.draw]))
    completed(win.run(budget))
    return "unknown" if not win.done else "unwinnable" if win.result is None else "winnable"


class Forecast(NamedTuple):
    seen: Klondike
    early: Advice
    last: Advice
    weight: int  # the number of answers that it stands for


class FairPlayer:
    """Keeps a record of one game's answers. Unless `turn` is given, it keeps no odds."""

    def __init__(self, budget: int, turn: int | None = None) -> None:
        self._budget, self._turn = budget, turn
        self.forecasts: list[Forecast] = []
        self.positions: list[int] = []
        self.choices = 0  # decisions among two ways or more

    def __call__(self, seen: Klondike) -> Line:
        advice = self._advice(seen)
        self.positions.append(advice.positions)
        return advice.line

    def _advice(self, seen: Klondike) -> Advice:
        work = advise(seen, self._budget)
        try:
            while (early := next(work)) is None:
                pass
        except StopIteration as end:
            certain: Advice = end.value
            return certain
        self.choices += not early.settled
        if self._turn is None:
            return early if early.settled else completed(work)
        self._turn += early.settled
        if early.settled and self._turn % ODDS_EVERY:
            return early
        last = completed(work)
        self.forecasts.append(Forecast(seen, early, last, ODDS_EVERY if early.settled else 1))
        return last

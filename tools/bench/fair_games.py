"""Whole games by the fair player, for its benchmarks and for fitting."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from engine.deals import read_deal
from engine.klondike.position import Klondike
from engine.klondike.seen import as_seen, shown
from engine.position import Move
from solver.fair.player import Advice, advise
from solver.verdict import completed

# Is handed what has been seen, and gives the next line.
Player: TypeAlias = Callable[[Klondike], tuple[Move, ...]]

# Where there is only one line, its odds are worked out one time in so many: the rest of the work
# would change no move.
ODDS_EVERY = 8


class Game(NamedTuple):
    deal: str
    moves: list[Move]
    won: bool


class Forecast(NamedTuple):
    odds: float
    weight: int  # the number of answers that it stands for


def play(deal: str, player: Player) -> Game:
    start = read_deal(deal).start()
    assert isinstance(start, Klondike)
    position, seen = start, shown([start])
    moves: list[Move] = []
    while line := player(as_seen(position, seen)):
        for move in line:
            position = position.play(move)[0]
        seen |= shown([position])
        moves += line
    return Game(deal, moves, position.won)


class FairPlayer:
    """Keeps a record of one game's answers."""

    def __init__(self, budget: int, turn: int = 0) -> None:
        self._budget, self._turn = budget, turn
        self.forecasts: list[Forecast] = []
        self.positions: list[int] = []

    def __call__(self, seen: Klondike) -> tuple[Move, ...]:
        work, weight = advise(seen, self._budget), 1
        try:
            while (advice := next(work)) is None:
                pass
        except StopIteration as end:
            certain: Advice = end.value
            self.positions.append(certain.positions)
            return certain.line
        if advice.settled:
            self._turn, weight = self._turn + 1, ODDS_EVERY
        if weight == 1 or not self._turn % ODDS_EVERY:
            advice = completed(work)
            self.forecasts.append(Forecast(advice.odds, weight))
        self.positions.append(advice.positions)
        return advice.line

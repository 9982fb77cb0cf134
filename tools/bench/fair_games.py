"""Whole games by the fair player, for its benchmarks and for fitting."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from engine.catalogue import FAIR_VARIANTS
from engine.deals import read_deal
from engine.position import Move, Position
from solver.catalogue import methods_of
from solver.fair.contract import Advice, FairPlayer, Review
from solver.fair.player import SamplingPlayer
from solver.verdict import Verdict, completed

Line: TypeAlias = tuple[Move, ...]
Player: TypeAlias = Callable[[Sequence[Position]], Line]  # is handed the game so far

# Where there is only one line, its odds are worked out one time in so many: the rest of that work
# would change no move.
ODDS_EVERY = 8
SAMPLED_VARIANTS = tuple(
    code for code in FAIR_VARIANTS if isinstance(methods_of(code).fair, SamplingPlayer)
)


def fair_player(variant: str) -> FairPlayer[Any]:
    player = methods_of(variant).fair
    assert player
    return player


def sampling_player(variant: str) -> SamplingPlayer:
    player = fair_player(variant)
    assert isinstance(player, SamplingPlayer)
    return player


def variant_of(deal: str) -> str:
    return deal.partition("-")[0]


def positions_of(deal: str, moves: Sequence[Move] = ()) -> list[Any]:
    positions = [read_deal(deal).start()]
    for move in moves:
        positions.append(positions[-1].after(move))
    return positions


def lines(game: Sequence[Position], player: Player) -> Iterator[tuple[Line, Position]]:
    """Each line that the player gives from the end of the game so far, and where it leads."""
    positions = list(game)
    while line := player(positions):
        for move in line:
            positions.append(positions[-1].after(move))
        yield line, positions[-1]


def fair_lines(deal: str, budget: int) -> Iterator[Line]:
    return (
        line for line, _ in lines(positions_of(deal), RecordingPlayer(variant_of(deal), budget))
    )


def wins(game: Sequence[Position], player: Player) -> bool:
    return any(after.won for _, after in lines(game, player))


def reviewed(deal: str, moves: Sequence[Move]) -> Review:
    return completed(fair_player(variant_of(deal)).review(positions_of(deal, moves), moves, {}))


def verdict(variant: str, position: Position, budget: int) -> Verdict:
    """The all-seeing solver's, without the work of writing out a win."""
    return completed(sampling_player(variant).kind.decide(position, budget)).verdict


class Forecast(NamedTuple):
    positions: Sequence[Position]
    early: Advice
    last: Advice
    weight: int  # the number of answers that it stands for


class RecordingPlayer:
    """Keeps a record of one game's answers. Unless `turn` is given, it keeps no odds."""

    def __init__(self, variant: str, budget: int, turn: int | None = None) -> None:
        self._player, self._budget, self._turn = fair_player(variant), budget, turn
        self.forecasts: list[Forecast] = []
        self.positions: list[int] = []
        self.choices = 0  # decisions among two ways or more

    def __call__(self, game: Sequence[Position]) -> Line:
        advice = self._advice(game)
        self.positions.append(advice.positions)
        return advice.line

    def _advice(self, game: Sequence[Position]) -> Advice:
        work = self._player.advise(game, frozenset(), self._budget)
        try:
            while (early := next(work)) is None:
                pass
        except StopIteration as end:
            only: Advice = end.value
            if self._turn is not None and 0 < (only.odds or 0) < 1:  # Spider samples nothing
                self.forecasts.append(Forecast(game[:], only, only, 1))
            return only
        self.choices += not early.settled
        if self._turn is None:
            return early if early.settled else completed(work)
        self._turn += early.settled
        if early.settled and self._turn % ODDS_EVERY:
            return early
        last = completed(work)
        self.forecasts.append(Forecast(game[:], early, last, ODDS_EVERY if early.settled else 1))
        return last

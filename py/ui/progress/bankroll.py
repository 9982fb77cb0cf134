"""The sum of all Vegas games since the player last started afresh.

Games come from several devices, whose clocks may have been wrong. So a game is after a reset if it
ended under that reset, before it if it was known at the time, and otherwise goes by the clock.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.catalogue import VARIANTS
from ui.stored.facts import BANKROLL, MOST_EARNED
from ui.stored.game import Game
from ui.stored.outcomes import result_of
from ui.stored.records import DamagedError, write_record
from ui.stored.result_log import ResultLog
from ui.stored.results import ASSISTED, Result
from ui.stored.saved_games import SavedGames
from ui.stored.settings import Preferences
from ui.stored.store import Store

_RESET = "bankroll:"  # and its id, which is the setting `bankroll_from` while it is in force
_CLOCKS_DIFFER_MS = 24 * 3600 * 1000  # a result from further ahead was dated by a wrong clock


class _Reset(NamedTuple):
    time: int
    earlier: list[object]  # the ids of games before it that the clock alone would put after it
    replaced: int  # the id of the reset before it, or 0


class _Others(NamedTuple):
    key: tuple[str, int]  # the game on the table, and the reset in force
    total: int
    game_counts: bool  # false for a deal that has been won already


def earnings(result: Result) -> int:
    """Moves made for the player earn nothing. An earlier release did not note which those were."""
    unknown = result.outcome == ASSISTED and MOST_EARNED.name not in result.facts
    return min(result.score, 0 if unknown else result.fact(MOST_EARNED))


class Bankroll:
    def __init__(self, store: Store, preferences: Preferences, now: Callable[[], int]) -> None:
        self._store = store
        self._preferences = preferences
        self._now = now
        self._others: _Others | None = None

    @property
    def can_undo(self) -> bool:
        return self._reset() is not None

    def games(self, results: list[Result]) -> list[Result]:
        """Those of the results that are in it."""
        reset_id, reset = self._preferences.settings.bankroll_from, self._reset()
        vegas = [result for result in results if VARIANTS[result.variant].banked]
        if reset is None:  # an earlier release stored only a place in the order of results
            return [result for result in vegas if result.order > reset_id]
        under = {result.id: result.ended for result in vegas if result.fact(BANKROLL) == reset_id}
        # If the clock was fast at the reset, the first game after it says so.
        since, until = min([reset.time, *under.values()]), self._now() + _CLOCKS_DIFFER_MS
        return [
            result
            for result in vegas
            if result.id in under
            or (since < result.ended < until and result.id not in reset.earlier)
        ]

    def total(self, results: list[Result]) -> int:
        return sum(map(earnings, self.games(results)))

    def with_game(self, game: Game, score: int) -> int:
        """As it would be if this game ended now. All other games are added up only once."""
        reset_id = self._preferences.settings.bankroll_from
        if self._others is None or self._others.key != (game.id, reset_id):
            from ui.progress.statistics import counted  # not needed to start

            own = result_of(game, self._now())
            results = (r for r in ResultLog(self._store).results() if r.id != game.id)
            kept = counted([*results, own])
            total = self.total([result for result in kept if result is not own])
            self._others = _Others((game.id, reset_id), total, game_counts=kept[-1] is own)
        counts = self._others.game_counts and game.fact(BANKROLL) == reset_id
        return self._others.total + (game.payout(score) if counts else 0)

    def catch_up(self) -> None:
        """Results have come from elsewhere."""
        self._others = None

    def start_afresh(self) -> None:
        now, replaced = self._now(), self._preferences.settings.bankroll_from
        results, saved = ResultLog(self._store).results(), set(SavedGames(self._store).ids())
        # A game that is still saved may be played on, and end again later.
        earlier = [
            result.id
            for result in results
            if VARIANTS[result.variant].banked and (result.ended >= now or result.id in saved)
        ]
        reset_id = max(now, replaced + 1, *(result.order for result in results[-1:]))
        while self._store.get(f"{_RESET}{reset_id}"):  # one that was undone
            reset_id += 1
        record = write_record(time=now, earlier=earlier, replaced=replaced)
        self._store.put(f"{_RESET}{reset_id}", record)
        self._preferences.change("bankroll_from", reset_id, now)

    def undo(self) -> None:
        if reset := self._reset():
            self._preferences.change("bankroll_from", reset.replaced, self._now())

    def _reset(self) -> _Reset | None:
        record = self._store.record(f"{_RESET}{self._preferences.settings.bankroll_from}")
        if record is None:
            return None
        try:
            return _Reset(record.number("time"), record.items("earlier"), record.number("replaced"))
        except DamagedError:
            return None

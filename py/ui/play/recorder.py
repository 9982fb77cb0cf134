"""Records the result of the game on the table, by the rules of stored/outcomes.py, and tidies."""

from contextlib import suppress

from engine.errors import InputError
from engine.position import Position
from ui.host import Host
from ui.stored import outcomes
from ui.stored.facts import DEAD_END, NO_FACTS, PAR, Facts, lasting
from ui.stored.game import Game, Mark
from ui.stored.result_log import REPLAYS_KEPT, ResultLog
from ui.stored.results import Result
from ui.stored.saved_games import SavedGames
from ui.stored.saves import Save, game_of
from ui.stored.store import Store
from ui.text.language import _, ngettext

_REPLAYS_WHEN_FULL = (REPLAYS_KEPT, 50, 10)


class ResultRecorder:
    def __init__(self, host: Host, store: Store) -> None:
        self.result: Result | None = None  # of the game on the table, if it has ended
        self._host = host
        self._store = store
        self._saved_games = SavedGames(store)
        self._result_log = ResultLog(store)
        self._ended_in: Position | None = None  # if the game is given up or lost
        self._facts: Facts = NO_FACTS
        self._made_room = False
        self._mended = False

    def open(self, game: Game) -> None:
        """This game is now on the table. That alone changes no result."""
        self._ended_in, self._facts = _ending_of(game), game.facts
        self._made_room = False
        ended = self._ended_in is not None or Mark.WON in game.marks
        self.result = self._result_log.find(game.id) if ended else None
        if self.result and self.result.won:
            game.count_win(self.result)
            if game.fact(PAR) and not self.result.fact(PAR):
                # An earlier release's tab won it, and passed on no such fact.
                self._facts = NO_FACTS

    def update(self, game: Game) -> None:
        """Call before saving the game. A result is stored under its game's id, so never twice."""
        if (ended_in := _ending_of(game)) is not self._ended_in:
            self._ended_in, self._made_room, self.result = ended_in, False, None
            if ended_in is None:
                self._result_log.withdraw_loss(game.id)
            elif outcomes.is_loss(game):
                self._record_loss(game)
        if game.won and not game.win and outcomes.counts(game):
            self._made_room = False
            self._record(game)
        if self.result and game.facts is not self._facts:
            self._result_log.note(game.id, lasting(game.facts))
        self._facts = game.facts

    def make_room(self) -> None:
        """When storage is full, drop the moves of old results. Tried once per game and result."""
        if not self._made_room:
            self._made_room = True
            for replays in _REPLAYS_WHEN_FULL:
                if self._store.trouble == "full":
                    self._result_log.pack(replays)

    def tidy(self, keep: set[str]) -> str:
        """Returns what the player should be told, if anything."""
        won = [save for save in self._saved_games.finished() if Mark.WON in save.marks]
        for save in reversed(won):
            self._record_missed_win(save)
        self._saved_games.tidy(
            keep | {save.id for save in won if not self._result_log.is_stored(save.id)}
        )
        saved, self._mended = None if self._mended else self._result_log.mend(), True
        self._result_log.tidy()
        if saved is None:
            return ""
        if not saved:
            return _("A record of your past games was damaged, and could not be recovered.")
        return ngettext(
            "A record of your past games was damaged. We could recover {n} result from it.",
            "A record of your past games was damaged. We could recover {n} results from it.",
            saved,
        )

    def _record_loss(self, game: Game) -> None:
        self.result = self._result_log.find(game.id) if game.fact(DEAD_END) else None
        if not (self.result and outcomes.is_still_the_ending(self.result, game)):
            self._record(game)

    def _record(self, game: Game) -> None:
        self.result = self._result_log.add(outcomes.result_of(game, self._host.now()))
        if self.result.won:
            game.count_win(self.result)

    def _record_missed_win(self, save: Save) -> None:
        """Full storage may have saved the game as won, and then refused its result."""
        found = self._result_log.find(save.id)
        if not (found and found.won):
            with suppress(InputError):
                game = game_of(save, self._host.ticks)
                game.history.go_to(len(game.history.moves))
                if game.won and outcomes.counts(game):
                    self._result_log.add(
                        outcomes.result_of(game, min(save.updated, self._host.now()))
                    )


def _ending_of(game: Game) -> Position | None:
    return game.history.position if Mark.GIVEN_UP in game.marks else None

"""Enters games in the ledger, by the rules of stored/outcomes.py, and keeps storage in order."""

from contextlib import suppress

from engine.errors import InputError
from ui.host import Host
from ui.stored import outcomes
from ui.stored.facts import NO_FACTS, Facts, lasting
from ui.stored.game import Game, Mark
from ui.stored.ledger import REPLAYS_KEPT, Ledger
from ui.stored.results import Result
from ui.stored.saves import Save, game_of
from ui.stored.shelf import Shelf
from ui.stored.store import Store
from ui.text.language import _, ngettext

_REPLAYS_WHEN_FULL = (REPLAYS_KEPT, 50, 10)


class Books:
    def __init__(self, host: Host, store: Store) -> None:
        self.result: Result | None = None  # of the game on the table, if it has ended
        self._host = host
        self._store = store
        self._shelf = Shelf(store)
        self._ledger = Ledger(store)
        self._given_up = False
        self._facts: Facts = NO_FACTS
        self._made_room = False
        self._mended = False

    def open(self, game: Game) -> None:
        """This game is now on the table. That alone changes no result."""
        self._given_up, self._facts = Mark.GIVEN_UP in game.marks, game.facts
        self._made_room = False
        ended = self._given_up or Mark.WON in game.marks
        self.result = self._ledger.find(game.id) if ended else None
        if self.result and self.result.won:
            game.count_win(self.result)

    def enter(self, game: Game) -> None:
        """Called before the game is saved. Results are filed by id, so no reload makes one two."""
        if (given_up := Mark.GIVEN_UP in game.marks) != self._given_up:
            self._given_up, self._made_room, self.result = given_up, False, None
            if outcomes.is_loss(game):
                self._record(game)
            elif not given_up:
                self._ledger.withdraw_loss(game.id)
        if game.won and not game.win and outcomes.counts(game):
            self._made_room = False
            self._record(game)
        if self.result and game.facts is not self._facts:
            self._ledger.note(game.id, lasting(game.facts))
        self._facts = game.facts

    def make_room(self) -> None:
        """The moves of old games give way to the game in hand. Tried once for each occasion."""
        if not self._made_room:
            self._made_room = True
            for replays in _REPLAYS_WHEN_FULL:
                if self._store.trouble == "full":
                    self._ledger.pack(replays)

    def tidy(self, keep: set[str]) -> str:
        """Returns what the player should be told, if anything."""
        won = [save for save in self._shelf.saves() if Mark.WON in save.marks]
        for save in reversed(won):
            self._record_lost_win(save)
        self._shelf.tidy(keep | {save.id for save in won if not self._ledger.is_safe(save.id)})
        saved, self._mended = None if self._mended else self._ledger.mend(), True
        self._ledger.tidy()
        if saved is None:
            return ""
        if not saved:
            return _("A record of your past games was damaged, and could not be recovered.")
        return ngettext(
            "A record of your past games was damaged. We could recover {n} result from it.",
            "A record of your past games was damaged. We could recover {n} results from it.",
            saved,
        )

    def _record(self, game: Game) -> None:
        self.result = self._ledger.add(outcomes.result_of(game, self._host.now()))
        if self.result.won:
            game.count_win(self.result)

    def _record_lost_win(self, save: Save) -> None:
        """Full storage may have taken the mark and refused the result."""
        found = self._ledger.find(save.id)
        if not (found and found.won):
            with suppress(InputError):
                game = game_of(save, self._host.ticks)
                game.history.go_to(len(game.history.moves))
                if game.won and outcomes.counts(game):
                    self._ledger.add(outcomes.result_of(game, min(save.updated, self._host.now())))

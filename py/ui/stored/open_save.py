"""The save of the game on this tab's table. It notices when another tab has changed that save."""

from engine.errors import InputError
from ui.host import Host
from ui.stored.facts import NO_FACTS, keep_facts, load_facts
from ui.stored.game import Game, unfinished
from ui.stored.records import LARGEST, DamagedError, NewerVersionError, base36
from ui.stored.saved_games import GAME_FACTS, SavedGames, key_for
from ui.stored.saves import Save, game_of, leads_to, save_of, write_save
from ui.stored.store import DAMAGED, Store
from ui.text.language import _


class OpenSave:
    def __init__(self, store: Store, host: Host) -> None:
        self.known: Save | None = None  # the game on the table, as this tab last saw it stored
        self._store = store
        self._saved_games = SavedGames(store)
        self._host = host
        self._key = ""
        self._text: str | None = None
        self._latest: int | None = None  # the highest timestamp met, so that saves are scanned once

    def new_id(self) -> str:
        return base36(36**8 + self._host.random_below(35 * 36**8))

    def load(self, game_id: str) -> Game:
        """Raises NewerVersionError, or DamagedError if nothing of the game can be salvaged."""
        try:
            save = self._saved_games.read(game_id)
            game = game_of(save, self._host.ticks)
        except NewerVersionError:
            raise
        except InputError:
            salvaged = self.set_aside(game_id)
            if salvaged is None:
                raise DamagedError(_("It was damaged, and has been set aside.")) from None
            save = salvaged
            game = game_of(save, self._host.ticks)
        if self._saved_games.key_of(game_id) != key_for(save):
            self._saved_games.put(save)
        self.known, self._key = save, key_for(save)
        self._text = self._store.get(self._key)
        return game

    def put(self, game: Game) -> bool:
        """Save the game. False, with nothing written, if this tab and another have both moved."""
        known = self.known if self.known and self.known.id == game.id else None
        save = save_of(game, self._timestamp(game, known), known.unknown if known else NO_FACTS)
        if known and self.changed_elsewhere():
            stored = self._saved_games.peek(game.id)
            if save.progress in (known.progress, stored and stored.progress):
                return True
            if self._saved_games.has(game.id):
                return False
            known = None
        if save.facts != (known.facts if known else NO_FACTS):
            key = GAME_FACTS + game.id
            keep_facts(self._store, key, {**load_facts(self._store, key), **save.facts})
        if not known:
            self._key = key_for(save)
        self.known, self._text = save, write_save(save)
        self._store.put(self._key, self._text)
        return True

    def stored_ms(self) -> int:
        """The time on the save's clock, which an import or another tab may have put forward."""
        if not self.known or self._store.get(self._key) == self._text:
            return 0
        stored = self._saved_games.peek(self.known.id)
        return stored.ms if stored else 0

    def changed_elsewhere(self) -> bool:
        if not self.known or self._store.get(self._key) == self._text:
            return False
        stored = self._saved_games.peek(self.known.id)
        return not (stored and stored.progress == self.known.progress)

    def holds_unsaved_moves(self) -> bool:
        """Whether moves that storage refused would be lost by following another tab."""
        if not (self.known and self._store.overtaken(self._key)):
            return False
        stored = self._saved_games.peek(self.known.id)
        return stored is not None and not leads_to(self.known.played, stored.moves)

    def set_aside(self, game_id: str) -> Save | None:
        """Keep a damaged save's text under another key, and store what can be read of it."""
        key, aside = self._saved_games.key_of(game_id), DAMAGED + self.new_id()
        save = self._saved_games.salvaged(game_id)
        self._store.put(aside, self._store.get(key) or "")
        # If storage had no room for the copy, the damaged original must not be overwritten.
        if not self._store.waiting(aside):
            self._store.put(key, write_save(save) if save else None)
        return save

    def _timestamp(self, game: Game, known: Save | None) -> int:
        """The time of this save. Old games are tidied away by it, so it never goes backwards."""
        if known and (unfinished(game.marks) or game.marks == known.marks):
            latest = known.updated
        else:
            if self._latest is None:
                newest = next(self._saved_games.latest_first(), None)
                self._latest = newest.updated if newest else 0
            latest = self._latest = max(self._latest, self.known.updated if self.known else 0)
        return max(self._host.now(), min(latest + 1, LARGEST))

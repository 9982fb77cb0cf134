"""The saved games, one to a key, shared with other tabs."""

from engine.errors import InputError
from ui.host import Host
from ui.stored.game import Game, unfinished
from ui.stored.records import DamagedError, NewerVersionError, base36, read_id, read_record
from ui.stored.saves import Save, game_of, read_save, salvage, save_of, write_save
from ui.stored.store import Store
from ui.text.language import _

GAME = "game:"
_DAMAGED = "damaged:"
_FINISHED_KEPT = 10  # so that New game can be taken back, and another tab can still reload


class Shelf:
    def __init__(self, store: Store, host: Host) -> None:
        self._store = store
        self._host = host
        self._known: Save | None = None  # the game on the table, as this tab last saw it stored
        self._known_text: str | None = None

    def new_id(self) -> str:
        return base36(36**8 + self._host.random_below(35 * 36**8))

    def ids(self) -> list[str]:
        return [key.removeprefix(GAME) for key in self._store.names(GAME)]

    def has(self, game_id: str) -> bool:
        return self._store.get(GAME + game_id) is not None

    def saves(self) -> list[Save]:
        """Every save that this release can read, the latest first."""
        found = filter(None, map(self._peek, self.ids()))
        return sorted(found, key=lambda save: -save.updated)

    def take(self, game_id: str) -> Game:
        """The game, for the table. Raises NewerVersionError, or DamagedError if nothing is left."""
        text = self._store.get(GAME + game_id) or ""
        try:
            save = _read(text, game_id)
            game = game_of(save, self._host.ticks)
        except NewerVersionError:
            raise
        except InputError:
            save = self._set_aside(game_id, text)
            game = game_of(save, self._host.ticks)
        self._known, self._known_text = save, self._store.get(GAME + game_id)
        return game

    def put(self, game: Game) -> bool:
        """Save the game. False, with nothing written, if this tab and another have both moved."""
        save = save_of(game, self._host.now())
        if self.changed_elsewhere(game):
            return self._known is not None and save.progress == self._known.progress
        self._known, self._known_text = save, write_save(save)
        self._store.put(GAME + game.id, self._known_text)
        return True

    def changed_elsewhere(self, game: Game) -> bool:
        text = self._store.get(GAME + game.id)
        if text is None or text == self._known_text:
            return False
        stored = self._peek(game.id)
        return not (stored and self._known and stored.progress == self._known.progress)

    def tidy(self, keep: set[str]) -> None:
        spare = [s for s in self.saves() if not unfinished(s.marks) and s.id not in keep]
        for save in spare[_FINISHED_KEPT:]:
            self._store.put(GAME + save.id, None)

    def _peek(self, game_id: str) -> Save | None:
        text = self._store.get(GAME + game_id) or ""
        try:
            return _read(text, game_id)
        except NewerVersionError:
            return None
        except InputError:
            return salvage(text, game_id)

    def _set_aside(self, game_id: str, text: str) -> Save:
        self._store.put(_DAMAGED + self.new_id(), text)
        save = salvage(text, game_id)
        # Where the copy found no room, the original is all there is.
        if not self._store.trouble:
            self._store.put(GAME + game_id, write_save(save) if save else None)
        if save is None:
            raise DamagedError(_("It was damaged, and has been set aside."))
        return save


def _read(text: str, game_id: str) -> Save:
    return read_save(read_record(text))._replace(id=read_id(game_id))

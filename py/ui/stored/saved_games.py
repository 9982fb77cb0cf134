"""The saved games, one to a key, shared with other tabs."""

from engine.errors import InputError
from ui.stored.facts import keep_facts, load_facts
from ui.stored.game import unfinished
from ui.stored.records import NewerVersionError, read_id, read_record
from ui.stored.saves import Save, read_save, salvage, write_save
from ui.stored.store import Store

GAME = "game:"
GAME_2 = "game2:"  # for those that the first release would delete, or count
GAME_FACTS = "game-facts:"

_FINISHED_KEPT = 10  # so that New game can be taken back


def key_for(save: Save) -> str:
    return (GAME if save.suits_first_release else GAME_2) + save.id


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def ids(self) -> list[str]:
        keys = (key for key in self._store.names() if key.startswith((GAME, GAME_2)))
        return list(dict.fromkeys(key.partition(":")[2] for key in keys))

    def key_of(self, game_id: str) -> str:
        return (GAME if self._store.get(GAME_2 + game_id) is None else GAME_2) + game_id

    def has(self, game_id: str) -> bool:
        return self._store.get(self.key_of(game_id)) is not None

    def all(self) -> list[Save]:
        """Every save that this release can read, the latest first."""
        found = filter(None, map(self.peek, self.ids()))
        return sorted(found, key=lambda save: -save.updated)

    def read(self, game_id: str) -> Save:
        """Raises NewerVersionError, or another InputError if it is damaged."""
        save = read_save(read_record(self._store.get(self.key_of(game_id)) or ""))
        return self._with_facts(save._replace(id=read_id(game_id)))

    def peek(self, game_id: str) -> Save | None:
        """As much of the save as can be read, without raising or changing anything."""
        try:
            return self.read(game_id)
        except NewerVersionError:
            return None
        except InputError:
            return self.salvaged(game_id)

    def salvaged(self, game_id: str) -> Save | None:
        save = salvage(self._store.get(self.key_of(game_id)) or "", game_id)
        return save and self._with_facts(save)

    def put(self, save: Save) -> None:
        keep_facts(self._store, GAME_FACTS + save.id, save.facts)
        before = self.key_of(save.id)
        self._store.put(key_for(save), write_save(save))
        if before != key_for(save) and not self._store.waiting(key_for(save)):
            self._store.put(before, None)

    def tidy(self, keep: set[str]) -> None:
        """Remove old finished games, but none of those with an id in `keep`."""
        finished = [s for s in self.all() if not unfinished(s.marks) and s.id not in keep]
        for save in finished[_FINISHED_KEPT:]:
            self._store.put(self.key_of(save.id), None)
        # The first release leaves facts behind when it tidies, too.
        wanted = {GAME_FACTS + game_id for game_id in (*self.ids(), *keep)}
        for key in set(self._store.names(GAME_FACTS)) - wanted:
            self._store.put_unless_newer(key, None)

    def _with_facts(self, save: Save) -> Save:
        return save._replace(facts=load_facts(self._store, GAME_FACTS + save.id))

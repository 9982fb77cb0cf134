"""The saved games, one to a key, shared with other tabs."""

import re
from collections.abc import Callable, Iterator

from engine.errors import InputError
from ui.stored.facts import keep_facts, load_facts
from ui.stored.game import OVER, Mark, unfinished
from ui.stored.records import NewerVersionError, read_id, read_record
from ui.stored.saves import Save, read_save, salvage, write_save
from ui.stored.store import Store

GAME = "game:"
GAME_2 = "game2:"  # for those that the first release would delete, or count
GAME_FACTS = "game-facts:"

# What a save's text must have in it, for a quick look that spares reading it.
_MOVED = f'"{Mark.MOVED}"'
_OVER = "|".join(f'"{mark}"' for mark in sorted(OVER))
_UPDATED = r'"updated":\s*([0-9]{1,16})'

_FINISHED_KEPT = 10  # so that New game can be taken back


def key_for(save: Save) -> str:
    return (GAME if save.suits_first_release else GAME_2) + save.id


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def ids(self) -> list[str]:
        keys = (*self._store.names(GAME), *self._store.names(GAME_2))
        return list(dict.fromkeys(key.partition(":")[2] for key in keys))

    def key_of(self, game_id: str) -> str:
        return (GAME if self._store.get(GAME_2 + game_id) is None else GAME_2) + game_id

    def has(self, game_id: str) -> bool:
        return self._store.get(self.key_of(game_id)) is not None

    def all(self) -> list[Save]:
        """Every save that this release can read, the latest first."""
        return list(self.latest_first())

    def latest_first(self, *holding: str) -> Iterator[Save]:
        """There may be hundreds, so each is read only when it is reached.

        If any texts are given, a save that has none of them in it is passed over.
        """
        return self._read_in_order(re.compile("|".join(map(re.escape, holding))).search)

    def finished(self) -> Iterator[Save]:
        """Those that are not games in progress, the latest first."""
        is_over = re.compile(_OVER).search
        saves = self._read_in_order(lambda text: _MOVED not in text or is_over(text))
        return (save for save in saves if not unfinished(save.marks))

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
        finished = [save for save in self.finished() if save.id not in keep]
        for save in finished[_FINISHED_KEPT:]:
            self._store.put(self.key_of(save.id), None)
        # The first release leaves facts behind when it tidies, too.
        wanted = {GAME_FACTS + game_id for game_id in (*self.ids(), *keep)}
        for key in set(self._store.names(GAME_FACTS)) - wanted:
            self._store.put_unless_newer(key, None)

    def _read_in_order(self, wanted: Callable[[str], object]) -> Iterator[Save]:
        texts, updated = self._store.texts(GAME) | self._store.texts(GAME_2), re.compile(_UPDATED)
        times = {
            key.partition(":")[2]: int(found[1]) if (found := updated.search(text)) else 0
            for key, text in texts.items()
            if wanted(text)
        }
        yield from filter(None, map(self.peek, sorted(times, key=times.__getitem__, reverse=True)))

    def _with_facts(self, save: Save) -> Save:
        return save._replace(facts=load_facts(self._store, GAME_FACTS + save.id))

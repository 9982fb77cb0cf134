"""Every finished game. Nothing is counted in storage, since tabs would race for a counter.

A new result gets a key of its own. Older ones are packed into archives that never change, so a
race can at worst store a result twice, and reading keeps one for each game.
"""

from collections.abc import Iterable
from contextlib import suppress

from engine.errors import InputError
from ui.host import StorageError
from ui.stored.archives import ARCHIVE, is_as_written, pack, unpack
from ui.stored.facts import ORDER, Facts, keep_facts, load_facts
from ui.stored.outcomes import can_be_withdrawn, standing
from ui.stored.records import NewerVersionError, read_record, write_record
from ui.stored.results import Result, read_result, read_row, rows_in, write_result
from ui.stored.saved_games import SavedGames
from ui.stored.store import DAMAGED, Draft, Store

REPLAYS_KEPT = 100
RESULT = "result:"
RESULT_FACTS = "result-facts:"
LATEST = "latest"  # the highest order so far, so that a win need not read every result

_PACKED_AT_ONCE = 50


class ResultLog:
    def __init__(self, store: Store) -> None:
        self._store = store

    def results(self) -> list[Result]:
        """One for each game, the oldest first."""
        return self._standing([*self._archived(), *self.recent()])

    def recent(self) -> list[Result]:
        """Those that still have their moves, in no order."""
        return list(filter(None, map(self._recent_one, self._store.names(RESULT))))

    def find(self, game_id: str) -> Result | None:
        """What is on record for one game."""
        recent = self._recent_one(RESULT + game_id)
        if recent and recent.won:
            return recent
        found = [result for result in self._archived(f"{game_id},") if result.id == game_id]
        return next(iter(standing([*found, recent] if recent else found)), None)

    def is_stored(self, game_id: str) -> bool:
        """False while this game's result waits in memory because storage refused it."""
        return not self._store.waiting(RESULT + game_id)

    def add(self, result: Result) -> Result:
        """Record a game that has just ended. Returns the result that stands."""
        before = self.find(result.id)
        if before and before.won:
            return before
        order = max(result.ended, self._latest() + 1)
        facts = {**(before.facts if before else {}), **result.facts, ORDER.name: order}
        if order == result.ended:
            del facts[ORDER.name]
        result = result._replace(facts=facts)
        self._put(result)
        self._store.put_unless_newer(LATEST, write_record(order=order))
        return result

    def note(self, game_id: str, facts: Facts) -> None:
        """Add to what is known of a result."""
        if facts and (result := self.find(game_id)):
            keep_facts(self._store, RESULT_FACTS + game_id, {**result.facts, **facts})

    def withdraw_loss(self, game_id: str) -> None:
        """An archived loss cannot be removed, but is not counted while its game is in progress."""
        stored = self._recent_one(RESULT + game_id)
        if stored and can_be_withdrawn(stored):
            self._store.put(RESULT + game_id, None)
            self._store.put_unless_newer(RESULT_FACTS + game_id, None)

    def merge(self, incoming: Iterable[Result]) -> int:
        """Take in results from elsewhere. Returns how many change the statistics."""
        ours = {result.id: result for result in self.results()}
        merged = self._standing([*ours.values(), *incoming])
        changed = [r for r in merged if r.id not in ours or r.summary != ours[r.id].summary]
        with_new_facts = [r for r in merged if r.id in ours and r.facts != ours[r.id].facts]
        if changed or with_new_facts:
            self._write(standing([*self.recent(), *changed, *with_new_facts]), REPLAYS_KEPT)
            self._store.put_unless_newer(LATEST, write_record(order=merged[-1].order))
        return len(changed)

    def tidy(self) -> None:
        if len(self._store.names(RESULT)) >= REPLAYS_KEPT + _PACKED_AT_ONCE:
            self.pack(REPLAYS_KEPT)

    def pack(self, replays: int) -> None:
        """Archive all results but the latest `replays`. This works even when storage is full."""
        draft = Draft(self._store)
        ResultLog(Store(draft))._write(
            standing([*self._archived_without_facts(), *self.recent()]), replays
        )
        with suppress(StorageError):
            draft.commit()

    def mend(self) -> int | None:
        """Set damaged records aside. Returns how many results they gave; None if all is well."""
        saved = None
        for key in (*self._store.names(ARCHIVE), *self._store.names(RESULT)):
            text = self._store.get(key) or ""
            if not _is_damaged(key, text):
                continue
            results, newer_rows, *_flags = unpack(text)
            saved = (saved or 0) + len(results)
            changes = {key: None, DAMAGED + key: text}
            with suppress(StorageError):  # without room it stays, and is salvaged at each reading
                mended = [pack(results, newer_rows)] if results or newer_rows else []
                self._store.put_all(changes | dict(mended))
        return saved

    def holds_newer(self, key: str) -> bool:
        """Whether this result or archive comes from a newer release."""
        text = self._store.get(key) or ""
        if key.startswith(ARCHIVE):
            return unpack(text).newer
        try:
            read_result(read_record(text))
        except InputError as error:
            return isinstance(error, NewerVersionError)
        return False

    def _standing(self, results: list[Result]) -> list[Result]:
        """Only the saves of games that were given up can matter, so no others are read."""
        saved_games = SavedGames(self._store)
        given_up = {result.id for result in results if not result.won}
        ids = given_up.intersection(saved_games.ids()) if given_up else ()
        return standing(results, filter(None, map(saved_games.peek, ids)))

    def _latest(self) -> int:
        record = self._store.record(LATEST)
        order = record.fields.get("order") if record else None
        if type(order) is int:
            return order
        return max((result.order for result in self.recent()), default=0)

    def _put(self, result: Result) -> None:
        if not self.holds_newer(RESULT + result.id):
            self._store.put(RESULT + result.id, write_result(result))
            keep_facts(self._store, RESULT_FACTS + result.id, result.facts)

    def _write(self, results: list[Result], replays: int) -> None:
        """The latest `replays` get a key each and keep their moves. The rest are archived."""
        kept = {result.id for result in [r for r in results if r.deal][-replays:]}
        # A row has no place for the fields of a newer version.
        kept |= {result.id for result in results if result.unknown}
        if packed := [result.without_moves() for result in results if result.id not in kept]:
            self._store.put(*pack(packed))
        loose = {*self._store.names(RESULT), *self._store.names(RESULT_FACTS)}
        for result in results:
            if result.id in kept:
                self._put(result)
                continue
            if RESULT + result.id in loose and not self.holds_newer(RESULT + result.id):
                self._store.put(RESULT + result.id, None)
            if RESULT_FACTS + result.id in loose:
                self._store.put_unless_newer(RESULT_FACTS + result.id, None)

    def _recent_one(self, key: str) -> Result | None:
        text = self._store.get(key)
        if text is None:
            return None
        try:
            return self._with_facts(read_result(read_record(text)))
        except NewerVersionError:
            return None
        except InputError:
            with suppress(InputError, IndexError):
                return self._with_facts(read_row(rows_in(text)[0]))
        return None

    def _archived(self, holding: str = "") -> list[Result]:
        """Only archives whose text has `holding` in it are unpacked."""
        texts = (self._store.get(key) or "" for key in self._store.names(ARCHIVE))
        results = [r for text in texts if holding in text for r in unpack(text).results]
        loose = set(self._store.names(RESULT_FACTS)) if results else set()
        return [self._with_facts(r) if RESULT_FACTS + r.id in loose else r for r in results]

    def _archived_without_facts(self) -> list[Result]:
        """Results that the first release has archived, leaving their facts in separate keys."""
        ids = {key.removeprefix(RESULT_FACTS) for key in self._store.names(RESULT_FACTS)}
        ids -= {key.removeprefix(RESULT) for key in self._store.names(RESULT)}
        return [result for result in self._archived() if result.id in ids] if ids else []

    def _with_facts(self, result: Result) -> Result:
        facts = load_facts(self._store, RESULT_FACTS + result.id)
        return result._replace(facts={**result.facts, **facts}) if facts else result


def _is_damaged(key: str, text: str) -> bool:
    if key.startswith(ARCHIVE):
        return not is_as_written(key, text) and unpack(text).damaged
    try:
        read_row(read_record(text).text("row"))
    except InputError as error:
        return not isinstance(error, NewerVersionError)
    return False

"""Every finished game. Nothing is counted in storage, since tabs would race for a counter.

A new result gets a key of its own. Older ones are packed into archives that never change, so a
race can at worst store a result twice, and reading keeps one for each game.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from zlib import crc32

from engine.errors import InputError
from ui.host import StorageError
from ui.stored.records import base36, write_record
from ui.stored.results import Result, read_result, read_row, write_result, write_row
from ui.stored.store import Store

REPLAYS_KEPT = 100

_RESULT = "result:"
_ARCHIVE = "archive:"
_PACKED_AT_ONCE = 50


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, result: Result) -> None:
        stored = self._recent_one(_RESULT + result.id)
        if not (stored and stored.won):
            self._store.put_unless_newer(_RESULT + result.id, write_result(result))

    def withdraw_loss(self, game_id: str) -> None:
        stored = self._recent_one(_RESULT + game_id)
        if stored and not stored.won:
            self._store.put(_RESULT + game_id, None)

    def results(self) -> list[Result]:
        """One for each game, the oldest first."""
        return _merged([*self._archived(), *self._recent()])

    def tidy(self) -> None:
        if len(self._store.names(_RESULT)) >= REPLAYS_KEPT + _PACKED_AT_ONCE:
            with suppress(StorageError):
                self._store.put_all(self._filed(self._recent(), []))

    def changes_to_add(self, incoming: Iterable[Result]) -> tuple[dict[str, str | None], int]:
        """The writes that would merge these results in, and how many of them are news."""
        ours = {result.id: result for result in self.results()}
        news = [
            result
            for result in _merged(incoming)
            if result.id not in ours or (result.won and not ours[result.id].won)
        ]
        return (self._filed(self._recent(), news) if news else {}), len(news)

    def _filed(self, recent: list[Result], news: list[Result]) -> dict[str, str | None]:
        results = _merged([*recent, *news])
        kept = [result for result in results if result.deal][-REPLAYS_KEPT:]
        kept_ids = {result.id for result in kept}
        rows = " ".join(write_row(result) for result in results if result.id not in kept_ids)

        changes: dict[str, str | None] = {}
        if rows:
            name = rows.partition(",")[0] + base36(crc32(rows.encode()))
            changes[_ARCHIVE + name] = write_record(rows=rows)
        for result in kept:
            if result not in recent and not self._store.holds_newer(_RESULT + result.id):
                changes[_RESULT + result.id] = write_result(result)
        changes |= {_RESULT + result.id: None for result in recent if result.id not in kept_ids}
        return changes

    def _recent(self) -> list[Result]:
        return list(filter(None, map(self._recent_one, self._store.names(_RESULT))))

    def _recent_one(self, key: str) -> Result | None:
        record = self._store.record(key)
        try:
            return read_result(record) if record else None
        except InputError:
            return None

    def _archived(self) -> Iterator[Result]:
        for record in filter(None, map(self._store.record, self._store.names(_ARCHIVE))):
            rows = record.fields.get("rows")
            for row in rows.split() if isinstance(rows, str) else ():
                try:
                    yield read_row(row)
                except InputError:
                    continue


def _merged(results: Iterable[Result]) -> list[Result]:
    """A game that was given up and then won after all counts as won."""
    best: dict[str, Result] = {}
    for result in results:
        other = best.get(result.id)
        if other is None or (result.won, bool(result.deal)) > (other.won, bool(other.deal)):
            best[result.id] = result
    return sorted(best.values(), key=lambda result: (result.ended, result.id))

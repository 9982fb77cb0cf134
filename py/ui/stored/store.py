"""The browser's storage, with a fallback in memory for the writes that it refuses."""

from typing import NamedTuple

from ui.host import Storage, StorageError, Trouble
from ui.stored.records import DamagedError, NewerVersionError, Record, read_record

DAMAGED = "damaged:"


class _Refused(NamedTuple):
    text: str | None
    replaces: str | None  # the stored text at the time of the refusal
    trouble: Trouble


class Store:
    """What the backend refuses is held in memory, so play goes on, and is tried again later.

    It is dropped once another tab has written to the same key: a stale write replaces nothing.
    """

    def __init__(self, backend: Storage) -> None:
        self._backend = backend
        self._refused: dict[str, _Refused] = {}
        self._overtaken: set[str] = set()

    @property
    def trouble(self) -> Trouble | None:
        return next(iter(self._refused.values())).trouble if self._refused else None

    def get(self, key: str) -> str | None:
        return self._refused[key].text if self._refused and self.waiting(key) else self._stored(key)

    def waiting(self, key: str) -> bool:
        """Whether a write to this key is still held in memory."""
        if key in self._refused and self._refused[key].replaces != self._stored(key):
            del self._refused[key]
            self._overtaken.add(key)
        return key in self._refused

    def overtaken(self, key: str) -> bool:
        """Whether another tab's write replaced ours while it waited. True only once for each."""
        dropped = key in self._overtaken
        self._overtaken.discard(key)
        return dropped

    def names(self, prefix: str = "") -> list[str]:
        try:
            keys = set(self._backend.names(prefix))
        except StorageError:
            keys = set()
        held = self._held(prefix)
        return sorted(keys.difference(held).union(key for key in held if held[key] is not None))

    def texts(self, prefix: str) -> dict[str, str]:
        try:
            stored = self._backend.texts(prefix)
        except StorageError:
            stored = {}
        return _changed(stored, self._held(prefix))

    def put(self, key: str, text: str | None) -> None:
        self._try(key, text)
        if self._refused:
            self._retry(but=key)

    def put_all(self, changes: dict[str, str | None]) -> None:
        """Make every change, or make none and raise StorageError. Removals make room first."""
        before: dict[str, str | None] = {}
        try:
            for key, text in sorted(changes.items(), key=lambda change: change[1] is not None):
                old = self._backend.get(key)
                self._backend.put(key, text)
                before[key] = old
        except StorageError:
            held = dict(self._refused)
            for key, old in reversed(before.items()):
                self._try(key, old)
            self._refused |= held
            raise
        for key in changes:
            self._refused.pop(key, None)
        self._retry()

    def record(self, key: str) -> Record | None:
        """The record under this key, unless it is missing, damaged or too new."""
        text = self.get(key)
        try:
            return read_record(text) if text else None
        except (DamagedError, NewerVersionError):
            return None

    def holds_newer(self, key: str) -> bool:
        try:
            read_record(self.get(key) or "{}")
        except (DamagedError, NewerVersionError) as error:
            return isinstance(error, NewerVersionError)
        return False

    def put_unless_newer(self, key: str, text: str | None) -> None:
        if not self.holds_newer(key):
            self.put(key, text)

    def _held(self, prefix: str) -> dict[str, str | None]:
        return {key: self.get(key) for key in list(self._refused) if key.startswith(prefix)}

    def _stored(self, key: str) -> str | None:
        try:
            return self._backend.get(key)
        except StorageError:
            return None

    def _try(self, key: str, text: str | None) -> None:
        try:
            self._backend.put(key, text)
        except StorageError as error:
            self._refused[key] = _Refused(text, self._stored(key), error.trouble)
        else:
            self._refused.pop(key, None)

    def _retry(self, but: str = "") -> None:
        for key in list(self._refused):
            if key != but and self.waiting(key):
                self._try(key, self._refused[key].text)


def _changed(texts: dict[str, str], changes: dict[str, str | None]) -> dict[str, str]:
    if not changes:
        return texts
    return {key: text for key, text in (texts | changes).items() if text is not None}


class MemoryStorage:
    """A storage that lasts only as long as this object."""

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def put(self, key: str, text: str | None) -> None:
        if text is None:
            self._texts.pop(key, None)
        else:
            self._texts[key] = text

    def names(self, prefix: str) -> list[str]:
        return list(self.texts(prefix))

    def texts(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self._texts.items() if key.startswith(prefix)}


class Draft:
    """A storage that only notes changes to a store, so that they can be made all or none."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._changes: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        return self._changes[key] if key in self._changes else self._store.get(key)

    def put(self, key: str, text: str | None) -> None:
        self._changes[key] = text

    def names(self, prefix: str) -> list[str]:
        return list(_changed(dict.fromkeys(self._store.names(prefix), ""), self._under(prefix)))

    def texts(self, prefix: str) -> dict[str, str]:
        return _changed(self._store.texts(prefix), self._under(prefix))

    def _under(self, prefix: str) -> dict[str, str | None]:
        return {key: text for key, text in self._changes.items() if key.startswith(prefix)}

    def commit(self) -> None:
        """Raises StorageError."""
        self._store.put_all(self._changes)

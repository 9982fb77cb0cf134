"""Keys and values that outlast the page, or at least the refusal of the browser to keep them."""

from ui.host import Storage, StorageError, Trouble
from ui.stored.records import DamagedError, NewerVersionError, Record, read_record


class Store:
    """What the backend refuses is held in memory, so play goes on, and is tried again later."""

    def __init__(self, backend: Storage) -> None:
        self._backend = backend
        self._unsaved: dict[str, str | None] = {}
        self.trouble: Trouble | None = None

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._backend.get(key)
        except StorageError:
            return None

    def names(self, prefix: str) -> list[str]:
        try:
            stored = self._backend.names()
        except StorageError:
            stored = []
        keys = {key for key in (*stored, *self._unsaved) if key.startswith(prefix)}
        return sorted(key for key in keys if self._unsaved.get(key, "") is not None)

    def put(self, key: str, text: str | None) -> None:
        self._unsaved[key] = text
        self.trouble = None
        for waiting, value in list(self._unsaved.items()):
            try:
                self._backend.put(waiting, value)
            except StorageError as error:
                self.trouble = error.trouble
            else:
                del self._unsaved[waiting]

    def put_all(self, changes: dict[str, str | None]) -> None:
        """Make every change, in order, or make none and raise StorageError."""
        before: dict[str, str | None] = {}
        try:
            for key, text in changes.items():
                old = self._backend.get(key)
                self._backend.put(key, text)
                before[key] = old
        except StorageError:
            for key, old in reversed(before.items()):
                self._backend.put(key, old)
            raise
        for key in changes:
            self._unsaved.pop(key, None)

    def record(self, key: str) -> Record | None:
        """The record under this key, unless it is missing, damaged or too new."""
        try:
            return read_record(self.get(key) or "")
        except (DamagedError, NewerVersionError):
            return None

    def holds_newer(self, key: str) -> bool:
        try:
            read_record(self.get(key) or "")
        except (DamagedError, NewerVersionError) as error:
            return isinstance(error, NewerVersionError)
        return False

    def put_unless_newer(self, key: str, text: str) -> None:
        if not self.holds_newer(key):
            self.put(key, text)

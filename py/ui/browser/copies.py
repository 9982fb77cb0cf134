"""Second copies of games. IndexedDB reaches the disk at once; localStorage can take a minute."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from ui.browser.dom import Event, bridge, guarded, set_timeout

_write_all = bridge.writeAll
_COPIES = "copies"
_WRITE_AFTER_MS = 200  # once the move has been drawn


class IndexedCopies:
    """Nothing waits for it, so play goes on where it is blocked or silent.

    Safari drops the connection of a hidden page, so a copy waits until it is known to be written.
    """

    def __init__(self) -> None:
        self._database: Any = None
        self._waiting: dict[str, Callable[[], str] | None] = {}
        self._writes = 0  # how many have been begun
        self._writing: int | None = None  # the number of the write that has all that waits
        self._due = self._opening = self._may_retry = False
        self._loaded: Callable[[list[str]], None] | None = None
        self._on_time = guarded(self._write)
        self._on_upgrade = guarded(lambda event: event.target.result.createObjectStore(_COPIES))
        self._on_open = guarded(self._opened)
        self._on_read = guarded(self._read)
        self._on_refused = guarded(self._refused)
        self._on_written = guarded(self._written)
        self._on_abort = guarded(self._aborted)
        self._on_close = guarded(self._close)

    def load(self, loaded: Callable[[list[str]], None]) -> None:
        self._loaded = loaded
        set_timeout(guarded(self._open), 0)

    def keep(self, name: str, text: Callable[[], str] | None) -> None:
        self._waiting[name] = text
        self._writing, self._may_retry = None, True
        if not self._due:
            self._due = True
            set_timeout(self._on_time, _WRITE_AFTER_MS)

    def forget(self, name: str) -> None:
        self.keep(name, None)

    def _open(self) -> None:
        if self._opening:
            return
        with suppress(JsException, AttributeError):
            request = window.indexedDB.open(window.turnThree.prefix + _COPIES)
            request.onupgradeneeded, request.onsuccess = self._on_upgrade, self._on_open
            request.onerror = self._on_refused
            self._opening = True

    def _refused(self, _event: Event) -> None:
        self._opening = False

    def _opened(self, event: Event) -> None:
        self._opening = False
        database = self._database = event.target.result
        database.onversionchange = self._on_close
        with suppress(JsException):
            if self._loaded:
                database.transaction(_COPIES).objectStore(
                    _COPIES
                ).getAll().onsuccess = self._on_read
        self._write()

    def _read(self, event: Event) -> None:
        loaded, self._loaded = self._loaded, None
        if loaded:
            loaded([text for text in event.target.result if isinstance(text, str)])

    def _write(self) -> None:
        self._due = False
        if not self._waiting or self._writing is not None:
            return
        if self._database is None:
            self._open()
            return
        self._writing = self._writes = self._writes + 1
        changes = json.dumps({name: text and text() for name, text in self._waiting.items()})
        try:
            _write_all(
                self._database, _COPIES, changes, self._writing, self._on_written, self._on_abort
            )
        except JsException:
            self._failed()

    def _written(self, number: int) -> None:
        if number == self._writing:
            self._writing = None
            self._waiting.clear()

    def _aborted(self, error: str | None) -> None:
        if error == "QuotaExceededError":
            window.turnThree.makeRoom()
        self._failed()

    def _failed(self) -> None:
        """Tries once more, and after that at the next move: a full disk would fail for ever."""
        self._writing = None
        self._close()
        if self._may_retry:
            self._may_retry = False
            self._open()

    def _close(self, *_event: Event) -> None:
        database, self._database = self._database, None
        if database is not None:
            database.close()

"""IndexedDB as the spare place. It reaches the disk at once; localStorage can take a minute."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from ui.browser.dom import Event, guarded

_COPIES = "copies"
_WRITE_AFTER_MS = 200  # once the move has been drawn


class IndexedSpare:
    """Nothing waits for it, so play goes on where it is blocked or silent."""

    def __init__(self) -> None:
        self._database: Any = None
        self._waiting: dict[str, Callable[[], str] | None] = {}
        self._due = False
        self._loaded: Callable[[list[str]], None] | None = None
        self._on_time = guarded(self._write)
        self._on_upgrade = guarded(lambda event: event.target.result.createObjectStore(_COPIES))
        self._on_open = guarded(self._opened)
        self._on_read = guarded(self._read)
        self._on_close = guarded(self._close)

    def load(self, loaded: Callable[[list[str]], None]) -> None:
        self._loaded = loaded
        window.setTimeout(guarded(self._open), 0)

    def keep(self, name: str, text: Callable[[], str] | None) -> None:
        self._waiting[name] = text
        if self._database is not None and not self._due:
            self._due = True
            window.setTimeout(self._on_time, _WRITE_AFTER_MS)

    def forget(self, name: str) -> None:
        self.keep(name, None)

    def _open(self) -> None:
        with suppress(JsException, AttributeError):
            request = window.indexedDB.open(window.turnThree.prefix + _COPIES)
            request.onupgradeneeded, request.onsuccess = self._on_upgrade, self._on_open

    def _opened(self, event: Event) -> None:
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
        if self._database is None or not self._waiting:
            return
        try:
            copies = self._database.transaction(_COPIES, "readwrite").objectStore(_COPIES)
            for name, text in self._waiting.items():
                if text:
                    copies.put(text(), name)
                else:
                    copies.delete(name)
        except JsException as error:
            self._close()
            if error.name == "InvalidStateError":  # Safari drops the connection of a hidden page
                self._open()
        self._waiting.clear()

    def _close(self, *_event: Event) -> None:
        database, self._database = self._database, None
        if database is not None:
            database.close()

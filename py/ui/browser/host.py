"""The browser as a host: storage, time and the solver's worker."""

import json
from collections.abc import Callable
from datetime import date
from functools import cached_property
from os import urandom
from time import monotonic, time
from typing import Any

from pyodide.ffi import JsException, jsnull
from pyscript import window

from ui.browser.copies import IndexedCopies
from ui.browser.dom import bridge, clear_timeout, guarded, set_timeout
from ui.browser.installer import BrowserInstaller
from ui.host import StorageError

_get_item, _set_item = bridge.getItem, bridge.setItem


class WebStorage:
    """Our keys in localStorage or sessionStorage, which other apps on the origin share."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._list = window.turnThree.stored
        self._prefix: str = window.turnThree.prefix

    def get(self, key: str) -> str | None:
        text = self._use(lambda: _get_item(self._area, self._prefix + key))
        return None if text is jsnull else str(text)

    def put(self, key: str, text: str | None) -> None:
        self._use(lambda: _set_item(self._area, self._prefix + key, text))

    def names(self, prefix: str) -> list[str]:
        names: list[str] = json.loads(self._use(lambda: self._list.names(self._area, prefix)))
        return names

    def texts(self, prefix: str) -> dict[str, str]:
        texts: dict[str, str] = json.loads(self._use(lambda: self._list.texts(self._area, prefix)))
        return texts

    @cached_property
    def _area(self) -> Any:
        return getattr(window, self._name)  # if it is blocked this throws, or in Firefox is null

    def _use(self, action: Callable[[], Any]) -> Any:
        try:
            return action()
        except JsException as error:
            if full := "quota" in str(error).lower():
                window.turnThree.makeRoom()
            raise StorageError("full" if full else "blocked") from None


def _ticks() -> float:
    return monotonic() * 1000


class Timeout:
    """Every move puts several of these off, so that alone does not call into JavaScript."""

    def __init__(self) -> None:
        self._action: Callable[[], None] | None = None
        self._due = self._rings = 0.0
        self._handle = 0
        self._ring = guarded(self._rang)

    def start(self, ms: float, action: Callable[[], None]) -> None:
        self._due = _ticks() + ms
        if self._action is None or self._due < self._rings - 1:
            self.cancel()
            self._rings, self._handle = self._due, set_timeout(self._ring, ms)
        self._action = action

    def cancel(self) -> None:
        if self._action:
            self._action = None
            clear_timeout(self._handle)

    def _rang(self) -> None:
        action, self._action = self._action, None
        if action and self._due > self._rings + 1:
            self.start(self._due - _ticks(), action)
        elif action:
            action()


class SolverWorker:
    """Holds messages until the worker is there."""

    def __init__(self, replied: Callable[[str], None], died: Callable[[], None]) -> None:
        self._worker: Any = None
        self._waiting: list[dict[str, object]] = []
        self._stopped = False
        self._on_message = guarded(lambda event: None if self._stopped else replied(event.data))
        self._on_error = guarded(lambda _: None if self._stopped else died())
        window.turnThree.startSolver().then(guarded(self._started), self._on_error)

    def post(self, message: dict[str, object]) -> None:
        self._waiting.append(message)
        self._send()

    def stop(self) -> None:
        self._stopped = True
        if self._worker:
            self._worker.terminate()

    def _started(self, worker: Any) -> None:
        self._worker = worker
        if self._stopped:
            worker.terminate()
            return
        worker.addEventListener("message", self._on_message)
        worker.addEventListener("error", self._on_error)
        self._send()

    def _send(self) -> None:
        while self._worker and self._waiting:
            self._worker.postMessage(json.dumps(self._waiting.pop(0)))


class BrowserHost:
    def __init__(self) -> None:
        self.storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage")
        self.copies = IndexedCopies()
        self.installer = BrowserInstaller()
        self._puzzles: dict[str, str] = {}

    def ticks(self) -> float:
        return _ticks()

    def now(self) -> int:
        return max(int(time() * 1000), 0)

    def today(self) -> date:
        now = window.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def random_below(self, limit: int) -> int:
        return int.from_bytes(urandom(12)) % limit  # `random` takes long to import

    def timer(self) -> Timeout:
        return Timeout()

    def start_worker(
        self, replied: Callable[[str], None], died: Callable[[], None]
    ) -> SolverWorker:
        return SolverWorker(replied, died)

    def load_puzzles(self, game: str, loaded: Callable[[str], object]) -> None:
        def arrived(text: str) -> None:
            self._puzzles[game] = text
            loaded(text)

        if text := self._puzzles.get(game):
            loaded(text)
        else:
            window.turnThree.puzzles(game).then(guarded(arrived))


def site() -> str:
    """This page's address, for links."""
    return f"{window.location.origin}{window.location.pathname.removesuffix('index.html')}"

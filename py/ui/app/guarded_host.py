"""The host as the state sees it: its timers and its answers come in by the door, as intents do."""

from collections.abc import Callable
from datetime import date

from ui.host import CopyStore, Host, Timer, Worker

Door = Callable[[Callable[[], object]], None]


class GuardedHost:
    def __init__(self, host: Host, enter: Door) -> None:
        self.shut_out = False  # once its state has been replaced
        self._host = host
        self._door = enter
        self.storage = host.storage
        self.tab_storage = host.tab_storage
        self.installer = host.installer
        self.copies = _GuardedCopies(host.copies, self._enter)

    def _enter(self, change: Callable[[], object]) -> None:
        if not self.shut_out:
            self._door(change)

    def ticks(self) -> float:
        return self._host.ticks()

    def now(self) -> int:
        return self._host.now()

    def today(self) -> date:
        return self._host.today()

    def random_below(self, limit: int) -> int:
        return self._host.random_below(limit)

    def timer(self) -> Timer:
        return _GuardedTimer(self._host.timer(), self._enter)

    def start_worker(self, replied: Callable[[str], None], died: Callable[[], None]) -> Worker:
        return self._host.start_worker(
            lambda text: self._enter(lambda: replied(text)), lambda: self._enter(died)
        )

    def load_puzzles(self, game: str, loaded: Callable[[str], object]) -> None:
        self._host.load_puzzles(game, lambda text: self._enter(lambda: loaded(text)))


class _GuardedCopies:
    def __init__(self, copies: CopyStore, enter: Door) -> None:
        self._copies = copies
        self._enter = enter

    def keep(self, name: str, text: Callable[[], str]) -> None:
        self._copies.keep(name, text)

    def forget(self, name: str) -> None:
        self._copies.forget(name)

    def load(self, loaded: Callable[[list[str]], None]) -> None:
        self._copies.load(lambda texts: self._enter(lambda: loaded(texts)))


class _GuardedTimer:
    def __init__(self, timer: Timer, enter: Door) -> None:
        self._timer = timer
        self._enter = enter

    def start(self, ms: float, action: Callable[[], None]) -> None:
        self._timer.start(ms, lambda: self._enter(action))

    def cancel(self) -> None:
        self._timer.cancel()

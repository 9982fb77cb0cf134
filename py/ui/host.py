"""What the interface needs from the world: the browser provides it, and so do the tests."""

from collections.abc import Callable
from datetime import date
from typing import Protocol

from ui.stored.store import Backend


class Timer(Protocol):
    def start(self, ms: float, action: Callable[[], None]) -> None:
        """Do this once, later, in place of whatever this timer was going to do."""

    def cancel(self) -> None: ...


class Worker(Protocol):
    def post(self, message: dict[str, object]) -> None: ...

    def stop(self) -> None: ...


class Host(Protocol):
    @property
    def storage(self) -> Backend:
        """Shared by all tabs, and kept."""

    @property
    def tab_storage(self) -> Backend:
        """This tab's own; it outlasts a reload."""

    def ticks(self) -> float:
        """Milliseconds on a clock that nobody can set."""

    def now(self) -> int:
        """Milliseconds since 1970."""

    def today(self) -> date:
        """The local date."""

    def random_below(self, limit: int) -> int: ...

    def timer(self) -> Timer: ...

    def start_worker(self, replied: Callable[[str], None], died: Callable[[], None]) -> Worker: ...

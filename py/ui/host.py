"""What the interface needs from the world: the browser provides it, and so do the tests."""

from collections.abc import Callable
from datetime import date
from typing import Literal, Protocol, TypeAlias

Trouble: TypeAlias = Literal["full", "blocked"]
# By the browser's own question; by hand, as on an iPhone; or done, with storage apart from it.
Installing: TypeAlias = Literal["asking", "by-hand", "done-apart"]


class StorageError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble: Trouble = trouble


class Storage(Protocol):
    """Each of these may raise StorageError."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> None:
        """None removes the key."""

    def names(self, prefix: str) -> list[str]:
        """The keys that begin so."""

    def texts(self, prefix: str) -> dict[str, str]:
        """Those keys with their texts. It is much quicker than getting each."""


class CopyStore(Protocol):
    """Where the second copies of games go. It is slow, and may fail or never answer."""

    def keep(self, name: str, text: Callable[[], str]) -> None:
        """The text is made and written soon, but not during the player's move."""

    def forget(self, name: str) -> None: ...

    def load(self, loaded: Callable[[list[str]], None]) -> None:
        """Hands over, later, every text that was there before this page wrote any."""


class Installer(Protocol):
    def way(self) -> Installing | None: ...

    def ask(self) -> None: ...


class Timer(Protocol):
    def start(self, ms: float, action: Callable[[], None]) -> None:
        """Do this once, later, in place of whatever this timer was going to do."""

    def cancel(self) -> None: ...


class Worker(Protocol):
    def post(self, message: dict[str, object]) -> None: ...

    def stop(self) -> None: ...


class Host(Protocol):
    @property
    def storage(self) -> Storage:
        """Shared by all tabs, and kept."""

    @property
    def tab_storage(self) -> Storage:
        """This tab's own; it outlasts a reload."""

    @property
    def copies(self) -> CopyStore: ...

    @property
    def installer(self) -> Installer: ...

    def ticks(self) -> float:
        """Milliseconds on a clock that nobody can set."""

    def now(self) -> int:
        """Milliseconds since 1970."""

    def today(self) -> date:
        """The local date."""

    def random_below(self, limit: int) -> int: ...

    def timer(self) -> Timer: ...

    def start_worker(self, replied: Callable[[str], None], died: Callable[[], None]) -> Worker: ...

    def load_puzzles(self, game: str, loaded: Callable[[str], object]) -> None:
        """Hands over this game's table of puzzles, or no text if it cannot be had."""

"""The time that a game has taken."""

from collections.abc import Callable


class Clock:
    def __init__(self, ticks: Callable[[], float], ms: int = 0) -> None:
        self._ticks = ticks
        self._earlier_ms = float(ms)
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def ms(self) -> int:
        return int(self._earlier_ms + (0 if self._since is None else self._ticks() - self._since))

    @property
    def seconds(self) -> int:
        return self.ms // 1000

    def catch_up(self, ms: int) -> None:
        """Show at least this time."""
        self._earlier_ms += max(ms - self.ms, 0)

    def run(self, running: bool) -> None:
        if running and self._since is None:
            self._since = self._ticks()
        elif not running and self._since is not None:
            self._earlier_ms, self._since = self._earlier_ms + self._ticks() - self._since, None

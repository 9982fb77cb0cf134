"""The one door: every change is an intent, after which the state settles and is drawn once."""

from collections import deque
from collections.abc import Callable
from datetime import date
from typing import Concatenate, ParamSpec

from ui.app.cues import Cues
from ui.app.settling import settle
from ui.app.state import State
from ui.app.view import Screen, Surroundings, surroundings_of, view_of
from ui.host import Host, Spare, Timer, Worker
from ui.stored.clock import Clock
from ui.table.layout import Size

P = ParamSpec("P")


class App:
    _around: Surroundings

    def __init__(self, host: Host, screen: Screen, size: Size) -> None:
        """The first intent must be `opening.start`, which puts a game on the table."""
        self._state = State(_HostAtTheDoor(host, self._enter), size)
        self._screen = screen
        self._waiting: deque[tuple[Callable[[], object], bool]] = deque()
        self._ticker = host.timer()
        self._ticking: Clock | None = None  # the clock that the ticker is set for

    @property
    def state(self) -> State:
        """To be read. Only an intent changes it."""
        return self._state

    def do(
        self, intent: Callable[Concatenate[State, P], object], *given: P.args, **named: P.kwargs
    ) -> None:
        self._enter(lambda: intent(self._state, *given, **named))

    def handle(
        self, intent: Callable[Concatenate[State, P], object], *given: P.args, **named: P.kwargs
    ) -> None:
        """For a press or a drag, which only take hold of cards, and so leave nothing to settle."""
        pauses = self._state.mode.coach.playback.playing  # a press stops a game that plays itself
        self._enter(lambda: intent(self._state, *given, **named), settles=pauses)

    def _enter(self, change: Callable[[], object], settles: bool = True) -> None:
        """Drawing can set off the page's events. Their intents wait until this one is done."""
        self._waiting.append((change, settles))
        if len(self._waiting) > 1:
            return
        try:
            while self._waiting:
                self._pass_through(*self._waiting[0])
                self._waiting.popleft()
        finally:
            self._waiting.clear()

    def _pass_through(self, change: Callable[[], object], settles: bool) -> None:
        state, held = self._state, self._state.hand.card
        change()
        if settles:
            settle(state)
        if settles or held != state.hand.card:
            self._around = surroundings_of(state)
        self._keep_ticking()
        cues, state.cues = state.cues, Cues()
        self._screen.show(view_of(state, self._around), cues)

    def _keep_ticking(self) -> None:
        """Have the page drawn again when the clock shows another second. Nothing else changes."""
        clock = self._state.game.clock
        wanted = clock if clock.running and not self._state.settings.hide_clock else None
        if wanted and wanted is not self._ticking:
            self._ticker.start(1001 - clock.ms % 1000, lambda: self._enter(self._tick, False))
        elif not wanted:
            self._ticker.cancel()
        self._ticking = wanted

    def _tick(self) -> None:
        self._ticking = None


Door = Callable[[Callable[[], object]], None]


class _HostAtTheDoor:
    """The host as the state sees it: its timers and the worker's answers come in by the door."""

    def __init__(self, host: Host, enter: Door) -> None:
        self._host = host
        self._enter = enter
        self.storage = host.storage
        self.tab_storage = host.tab_storage
        self.installer = host.installer
        self.spare = _SpareAtTheDoor(host.spare, enter)

    def ticks(self) -> float:
        return self._host.ticks()

    def now(self) -> int:
        return self._host.now()

    def today(self) -> date:
        return self._host.today()

    def random_below(self, limit: int) -> int:
        return self._host.random_below(limit)

    def timer(self) -> Timer:
        return _TimerAtTheDoor(self._host.timer(), self._enter)

    def start_worker(self, replied: Callable[[str], None], died: Callable[[], None]) -> Worker:
        return self._host.start_worker(
            lambda text: self._enter(lambda: replied(text)), lambda: self._enter(died)
        )


class _SpareAtTheDoor:
    def __init__(self, spare: Spare, enter: Door) -> None:
        self._spare = spare
        self._enter = enter

    def keep(self, name: str, text: Callable[[], str]) -> None:
        self._spare.keep(name, text)

    def forget(self, name: str) -> None:
        self._spare.forget(name)

    def load(self, loaded: Callable[[list[str]], None]) -> None:
        self._spare.load(lambda texts: self._enter(lambda: loaded(texts)))


class _TimerAtTheDoor:
    def __init__(self, timer: Timer, enter: Door) -> None:
        self._timer = timer
        self._enter = enter

    def start(self, ms: float, action: Callable[[], None]) -> None:
        self._timer.start(ms, lambda: self._enter(action))

    def cancel(self) -> None:
        self._timer.cancel()

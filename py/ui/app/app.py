"""The one door: every change is an intent, after which the state settles and is drawn once."""

from collections import deque
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from ui.app import opening
from ui.app.cues import Cues
from ui.app.guarded_host import GuardedHost
from ui.app.settling import settle
from ui.app.state import State
from ui.app.view import Screen, Surroundings, motion_of, surroundings_of, view_of
from ui.app.window import Window
from ui.host import Host
from ui.stored.clock import Clock
from ui.stored.store import Store
from ui.table.layout import Size

P = ParamSpec("P")


class App:
    _around: Surroundings

    def __init__(self, host: Host, screen: Screen, size: Size) -> None:
        """The first intent must be `opening.start`, which puts a game on the table."""
        self._host = host
        self._guarded_host = GuardedHost(host, self._enter)
        self._state = State(self._guarded_host, Store(host.storage), Window(size))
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
        sync = self._state.sync
        try:
            self._change_and_draw(change, settles)
        except Exception as error:
            if sync.not_yet_drawn is None:
                raise
            self._screen.log(error)
            self._start_again_without(sync.not_yet_drawn)
        sync.not_yet_drawn = None

    def _start_again_without(self, game_id: str) -> None:
        """A stored game could not be shown. Half an intent has run, so the state is made anew."""
        old = self._state
        old.solver.stop()
        self._guarded_host.shut_out = True
        self._guarded_host = GuardedHost(self._host, self._enter)
        self._state = state = State(self._guarded_host, old.store, old.window)
        # If a new game fails too, the fault is not the stored one's, which is then left alone.
        self._change_and_draw(lambda: opening.start_with_a_new_game(state), True)
        self._change_and_draw(lambda: opening.set_aside(state, game_id), True)

    def _change_and_draw(self, change: Callable[[], object], settles: bool) -> None:
        state = self._state
        held, marks = state.hand.card, state.hand.marks
        change()
        if settles:
            settle(state)
        self._keep_ticking()
        if not settles and marks == state.hand.marks:
            self._screen.follow(motion_of(state))
            return
        if settles or held != state.hand.card:
            self._around = surroundings_of(state)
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

"""The pace of a game that plays itself: Show me, or a replay."""

from collections.abc import Callable

from ui.host import Timer
from ui.text.language import N_
from ui.text.notice import Offer

_PACE_MS = {"slow": 1400, "normal": 850, "fast": 450, "none": 450}
_PLAY, _PAUSE = Offer(N_("Play"), "play"), Offer(N_("Pause"), "pause")
_STEP = Offer(N_("Step"), "step")


class Playback:
    """Makes a step due at a pace that can be followed, until it is paused or stopped."""

    def __init__(self, timer: Timer, speed: Callable[[], str]) -> None:
        self.playing = False
        self._due = False
        self._timer = timer
        self._speed = speed

    @property
    def active(self) -> bool:
        return self.playing or self._due

    def play(self) -> None:
        self.playing = True
        self._timer.start(_PACE_MS[self._speed()], self._tick)

    def pause(self) -> None:
        self.playing = self._due = False
        self._timer.cancel()

    def step(self) -> None:
        self.pause()
        self._due = True

    def take_step(self) -> bool:
        due, self._due = self._due, False
        return due

    def offers(self) -> tuple[Offer, ...]:
        return _PAUSE if self.playing else _PLAY, _STEP

    def _tick(self) -> None:
        self.play()
        self._due = True

"""Tells taps from drags and flicks, and a double tap from two taps."""

from math import dist
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]

_WOBBLE = 10  # pixels before a card follows the pointer
_SLIP = 24  # a quick finger that never went further was tapping, though the card stirred
_SLIP_MS = 500
_HOLD_MS = 700  # longer than a slow tap
_FLICK_MS = 400  # the whole of it
_FLICK_END_MS = 80  # over which its last speed is taken
_FLICK_SPEED = 0.4  # pixels a millisecond
_SAME_PLACE = 28
_DOUBLE_TAP_MS = 500  # from lifting the finger to putting it down again
_SECOND_PRESS_MS = 650  # the same, from putting it down
_BURST_MS = 1400  # steady tapping must not be ignored for ever


class Stroke:
    """One pointer, from its press to its release."""

    def __init__(self, point: Point, ms: float) -> None:
        self.start, self.began = point, ms
        self.point, self.ms = point, ms
        self.furthest = 0.0
        self._lately = [(point, ms)]
        self._set_off = ms  # when it was last where it began

    @property
    def offset(self) -> Point:
        return self.point[0] - self.start[0], self.point[1] - self.start[1]

    @property
    def stirred(self) -> bool:
        return self.furthest > _WOBBLE

    @property
    def left(self) -> bool:
        """Whether it has gone too far to be a tap, however soon it ends."""
        return self.furthest > _SLIP

    @property
    def is_tap(self) -> bool:
        return not self.stirred or (not self.left and self.ms - self.began <= _SLIP_MS)

    @property
    def is_hold(self) -> bool:
        return self.ms - self.began >= _HOLD_MS

    @property
    def is_flick(self) -> bool:
        """Short, outwards, and still fast as it ends."""
        earlier, then = self._lately[0]
        gained = dist(self.point, self.start) - dist(earlier, self.start)
        fast = self.ms > then and gained / (self.ms - then) >= _FLICK_SPEED
        outwards = dist(self.point, self.start) >= 0.95 * self.furthest
        return self.left and fast and outwards and self.ms - self._set_off <= _FLICK_MS

    def move(self, point: Point, ms: float) -> None:
        self.point, self.ms = point, ms
        self.furthest = max(self.furthest, dist(point, self.start))
        self._set_off = self._set_off if self.stirred else ms
        self._lately.append((point, ms))
        while ms - self._lately[1][1] >= _FLICK_END_MS:
            del self._lately[0]


class Taps:
    """Knows the second and third of a double or triple tap."""

    def __init__(self) -> None:
        self._last: Stroke | None = None
        self._burst_began = 0.0

    def is_again(self, tap: Stroke) -> bool:
        last, self._last = self._last, tap
        again = (
            last is not None
            and dist(tap.start, last.start) <= _SAME_PLACE
            and tap.began - last.ms <= _DOUBLE_TAP_MS
            and tap.began - self._burst_began <= _BURST_MS
        )
        if not again:
            self._burst_began = tap.ms
        return again

    def forget(self) -> None:
        self._last = None


class Newcomers:
    """What appears under a finger between the taps of a double tap was not aimed at."""

    def __init__(self) -> None:
        self._aimed_at = ""
        self._point: Point = (0, 0)
        self._first = self._last = float("-inf")

    def is_stray(self, thing: str, point: Point, ms: float) -> bool:
        """For each press anywhere on the page. `thing` names the table, or what a button does."""
        again = (
            dist(point, self._point) <= _SAME_PLACE
            and ms - self._last <= _SECOND_PRESS_MS
            and ms - self._first <= _BURST_MS
        )
        self._point, self._last = point, ms
        if again and thing != self._aimed_at:
            return True
        self._aimed_at, self._first = thing, ms
        return False

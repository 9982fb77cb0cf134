"""Tells taps from drags, and a double tap from two taps."""

from math import dist
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]

_WOBBLE = 10  # pixels before a card follows the pointer
_SLIP = 24  # a finger that never went further was tapping, though the card stirred
_SAME_PLACE = 28
_DOUBLE_TAP_MS = 500  # from lifting the finger to putting it down again
_BURST_MS = 1400  # steady tapping must not be ignored for ever


class Tap(NamedTuple):
    again: bool  # the second or third of a double or triple tap


class Pull(NamedTuple):
    offset: Point


class Gestures:
    """Follows one pointer at a time; a second finger is ignored."""

    def __init__(self) -> None:
        self._pointer: int | None = None
        self._start: Point = (0, 0)
        self._pressed_at = 0.0
        self._furthest = 0.0
        self._last_tap: Point | None = None
        self._last_tap_at = self._burst_began = 0.0

    def press(self, pointer: int, point: Point, ms: float) -> bool:
        if self._pointer not in (None, pointer):
            return False
        self._pointer, self._start, self._pressed_at, self._furthest = pointer, point, ms, 0
        return True

    def follows(self, pointer: int | None) -> bool:
        return pointer == self._pointer

    def move(self, point: Point) -> Pull | None:
        self._furthest = max(self._furthest, dist(point, self._start))
        if self._furthest <= _WOBBLE:
            return None
        return Pull((point[0] - self._start[0], point[1] - self._start[1]))

    def release(self, point: Point, ms: float) -> Tap | Pull:
        self._pointer = None
        if (pull := self.move(point)) and self._furthest > _SLIP:
            self._last_tap = None
            return pull
        again = (
            self._last_tap is not None
            and dist(self._start, self._last_tap) <= _SAME_PLACE
            and self._pressed_at - self._last_tap_at <= _DOUBLE_TAP_MS
            and self._pressed_at - self._burst_began <= _BURST_MS
        )
        if not again:
            self._burst_began = ms
        self._last_tap, self._last_tap_at = self._start, ms
        return Tap(again)

    def cancel(self) -> None:
        self._pointer = self._last_tap = None

"""Tells taps from drags and flicks, and a double tap from two taps."""

from collections.abc import Callable
from math import dist
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]

_WOBBLE = 10  # pixels that a finger moves without meaning to; a drag begins beyond this
_SLIP = 24  # pixels; a quick press that stays within this is a tap, even if it began a drag
_SLIP_MS = 500
_HOLD_MS = 700  # longer than a slow tap
_FLICK_MS = 400  # the longest that a flick takes
_FLICK_END_MS = 80  # its final speed is measured over this time
_FLICK_SPEED = 0.4  # pixels a millisecond
_DOUBLE_TAP_REACH = 28  # pixels between the two presses
_DOUBLE_TAP_MS = 330  # from press to press; a brisk player is only just slower
_DOUBLE_TAP_LIFT_MS = 200  # from lifting the finger to pressing again, for those who press long
_TRIPLE_TAP_MS = 800  # to the last press; later taps count however quick they are
_UNSEEN_MS = 390  # from press to press; too soon to have read a button that has just appeared
_STEADY_SHARE = 0.85  # an interval this long, as a share of those before it, keeps their rhythm


class Stroke:
    """One pointer, from its press to its release."""

    def __init__(self, point: Point, ms: float) -> None:
        self.start, self.began = point, ms
        self.point, self.ms = point, ms
        self.furthest = 0.0
        self._recent = [(point, ms)]
        self._last_still = ms  # when it was last within a wobble of its start

    @property
    def offset(self) -> Point:
        return self.point[0] - self.start[0], self.point[1] - self.start[1]

    @property
    def is_moving(self) -> bool:
        return self.furthest > _WOBBLE

    @property
    def is_drag(self) -> bool:
        """Whether it has gone too far to be a tap, however soon it ends."""
        return self.furthest > _SLIP

    @property
    def is_tap(self) -> bool:
        return not self.is_moving or (not self.is_drag and self.ms - self.began <= _SLIP_MS)

    @property
    def is_hold(self) -> bool:
        return self.ms - self.began >= _HOLD_MS

    @property
    def is_flick(self) -> bool:
        """Short, outwards, and still fast as it ends."""
        earlier, then = self._recent[0]
        gained = dist(self.point, self.start) - dist(earlier, self.start)
        fast = self.ms > then and gained / (self.ms - then) >= _FLICK_SPEED
        outwards = dist(self.point, self.start) >= 0.95 * self.furthest
        return self.is_drag and fast and outwards and self.ms - self._last_still <= _FLICK_MS

    def move(self, point: Point, ms: float) -> None:
        self.point, self.ms = point, ms
        self.furthest = max(self.furthest, dist(point, self.start))
        self._last_still = self._last_still if self.is_moving else ms
        self._recent.append((point, ms))
        while ms - self._recent[1][1] >= _FLICK_END_MS:
            del self._recent[0]


class Taps:
    """The timing of quick taps in one place."""

    def __init__(self) -> None:
        self._last: Stroke | None = None
        self._gaps: list[float] = []  # between the last presses, up to three, in ms

    def add(self, tap: Stroke) -> None:
        last, self._last = self._last, tap
        if (
            last
            and tap.began <= max(last.began + _DOUBLE_TAP_MS, last.ms + _DOUBLE_TAP_LIFT_MS)
            and dist(tap.start, last.start) <= _DOUBLE_TAP_REACH
        ):
            self._gaps = [*self._gaps[-2:], tap.began - last.began]
        else:
            self._gaps = []

    def may_repeat(self, first: Stroke) -> bool:
        """Whether the latest is quick and near enough to make a double or triple tap of `first`."""
        return bool(self._gaps and self._last and self._last.began - first.ms <= _TRIPLE_TAP_MS)

    @property
    def is_steady(self) -> bool:
        """Whether the latest is at least the fourth in a rhythm, and so no double or triple tap."""
        return len(self._gaps) == 3 and self._gaps[-1] >= _STEADY_SHARE * max(self._gaps)

    def forget(self) -> None:
        self._last = None


class DoubleTapGuard:
    """Protects a button or card that the first press of a double tap brings under the finger."""

    def __init__(self) -> None:
        self._aimed_at = ""  # by the last press that counted
        self._aim: Point = (0, 0)
        self._point: Point = (0, 0)  # of the last press, whether it counted or not
        self._counted = self._until = float("-inf")

    def ignores(self, thing: str, point: Point, ms: float, at: Callable[[Point], str]) -> bool:
        """For each press anywhere on the page. `thing` names the table, or what a button does.

        `at` names what is at a point now. It is slow, so it is asked only in doubt.
        """
        ignored = (
            thing != self._aimed_at
            and ms <= min(self._until, self._counted + _TRIPLE_TAP_MS)
            and dist(point, self._point) <= _DOUBLE_TAP_REACH
            # If the first thing is still there, the finger has moved on to a neighbour.
            and (is_same_spot(point, self._aim) or at(self._aim) != self._aimed_at)
        )
        self._point, self._until = point, ms + _UNSEEN_MS
        if not ignored:
            self._aimed_at, self._aim, self._counted = thing, point, ms
        return ignored

    def lift(self, ms: float) -> None:
        self._until = max(self._until, ms + _DOUBLE_TAP_LIFT_MS)


def is_same_spot(one: Point, other: Point) -> bool:
    """Whether two presses are too close for the second to have been aimed anew."""
    return dist(one, other) <= _WOBBLE

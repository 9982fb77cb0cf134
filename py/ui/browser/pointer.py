"""Mouse, touch and pen on the table."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from ui.browser.access import Access
from ui.browser.dom import Event, by_id, closest, guarded, on
from ui.controls import Controls
from ui.table.gestures import Point

_CLICK_FOLLOWS_MS = 700


class Pointer:
    def __init__(self, controls: Controls, access: Access) -> None:
        self._controls = controls
        self._access = access
        self._table = table = by_id("table")
        self._origin: Point = (0, 0)
        self._released_at = -float(_CLICK_FOLLOWS_MS)
        on(table, "pointerdown", self._press)
        table.addEventListener("pointermove", window.turnThree.withPoint(guarded(self._move)))
        table.addEventListener("pointerup", window.turnThree.withPoint(guarded(self._release)))
        on(table, "pointercancel", lambda event: controls.cancel(event.pointerId))
        on(window, "blur", lambda _: controls.cancel())
        on(table, "click", self._click)
        # Whatever touch-action says, Safari zooms on a double tap or a pinch, and Chrome takes a
        # quick drag for a fling and swallows the next tap on a button.
        for event in ("contextmenu", "dblclick", "gesturestart", "touchstart"):
            on(table, event, lambda event: event.preventDefault())

    def _point(self, x: float, y: float) -> Point:
        return x - self._origin[0], y - self._origin[1]

    def _press(self, event: Event) -> None:
        if event.button != 0:
            return
        event.preventDefault()
        if event.isPrimary and self._controls.pressed:
            self._controls.cancel()  # its release never came: a second finger is not primary
        bounds = self._table.getBoundingClientRect()
        self._origin = bounds.left, bounds.top
        point = self._point(event.clientX, event.clientY)
        if self._controls.press(event.pointerId, point, event.timeStamp):
            with suppress(JsException):  # the pointer may be gone already
                self._table.setPointerCapture(event.pointerId)

    def _move(self, pointer: int, x: float, y: float, _: float) -> None:
        self._controls.move(pointer, self._point(x, y))

    def _release(self, pointer: int, x: float, y: float, ms: float) -> None:
        self._access.wait_a_moment()
        self._released_at = ms
        self._controls.release(pointer, self._point(x, y), ms)

    def _click(self, event: Event) -> None:
        """A click with no pointer behind it comes from a screen reader or voice control."""
        if event.detail or event.timeStamp - self._released_at < _CLICK_FOLLOWS_MS:
            return
        if element := closest(event.target, ".card[aria-label], .slot"):
            self._controls.activate(element.id.partition("-")[2])

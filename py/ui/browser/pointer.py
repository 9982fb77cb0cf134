"""Mouse, touch and pen on the table."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from ui.app import controls
from ui.app.app import App
from ui.browser.dom import Event, by_id, closest, guarded, on
from ui.table.gestures import Point

_CLICK_FOLLOWS_MS = 700


class Pointer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._finger = finger = controls.Finger()
        self._table = table = by_id("table")
        self._origin: Point = (0, 0)
        self._released_at = -float(_CLICK_FOLLOWS_MS)
        on(table, "pointerdown", self._press)
        table.addEventListener("pointermove", window.turnThree.withPoint(guarded(self._move)))
        table.addEventListener("pointerup", window.turnThree.withPoint(guarded(self._release)))
        on(table, "pointercancel", lambda event: app.do(finger.cancel, event.pointerId))
        on(window, "blur", lambda _: app.do(finger.cancel))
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
        if event.isPrimary and not self._finger.follows(None):
            self._app.do(
                self._finger.cancel
            )  # its release never came: a second finger is not primary
        bounds = self._table.getBoundingClientRect()
        self._origin = bounds.left, bounds.top
        point = self._point(event.clientX, event.clientY)
        self._app.do(self._finger.press, event.pointerId, point, event.timeStamp)
        if self._finger.follows(event.pointerId):
            with suppress(JsException):  # the pointer may be gone already
                self._table.setPointerCapture(event.pointerId)

    def _move(self, pointer: int, x: float, y: float, _: float) -> None:
        if self._finger.follows(pointer):
            self._app.do(self._finger.move, pointer, self._point(x, y))

    def _release(self, pointer: int, x: float, y: float, ms: float) -> None:
        self._released_at = ms
        self._app.do(self._finger.release, pointer, self._point(x, y), ms)

    def _click(self, event: Event) -> None:
        """A click with no pointer behind it comes from a screen reader or voice control."""
        if event.detail or event.timeStamp - self._released_at < _CLICK_FOLLOWS_MS:
            return
        if element := closest(event.target, ".card[aria-label], .slot"):
            self._app.do(controls.activate, element.id.partition("-")[2])

"""Mouse, touch and pen."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from ui.app import controls
from ui.app.app import App
from ui.app.fingers import Fingers
from ui.browser.dom import Element, Event, by_id, closest, guarded, on
from ui.table.gestures import Newcomers, Point

_CLICK_FOLLOWS_MS = 700
_LEFT, _RIGHT = 0, 2
_TABLE = "table"
_PRESSABLE = "#table > .card, #table .slot, #table, button, label, a, [data-do], dialog"


class Pointer:
    def __init__(self, app: App, pointed: Callable[[bool], None]) -> None:
        """`pointed` is told of every press, and whether it was on the table."""
        self._app = app
        self._pointed = pointed
        self._fingers = fingers = Fingers()
        self._newcomers = Newcomers()
        self._stray = False  # whether the last press is being ignored
        self._beside_another: Element | None = None  # a button pressed while another finger rests
        self._table = table = by_id("table")
        self._origin: Point = (0, 0)
        self._released_at = -float(_CLICK_FOLLOWS_MS)
        document.addEventListener("pointerdown", guarded(self._press), True)
        self._swallow = guarded(_swallow_click)
        table.addEventListener("pointermove", window.turnThree.withPoint(guarded(self._move)))
        table.addEventListener("pointerup", window.turnThree.withPoint(guarded(self._release)))
        on(table, "pointercancel", lambda event: app.do(fingers.cancel, event.pointerId))
        on(window, "blur", lambda _: app.do(fingers.cancel))
        on(table, "click", self._click)
        self._lift_beside_another = guarded(self._click_for_the_browser)
        # Whatever touch-action says, Safari zooms on a double tap or a pinch, and Chrome takes a
        # quick drag for a fling and swallows the next tap on a button.
        for event in ("contextmenu", "dblclick", "gesturestart", "touchstart"):
            on(table, event, lambda event: event.preventDefault())

    def _point(self, x: float, y: float) -> Point:
        return x - self._origin[0], y - self._origin[1]

    def _press(self, event: Event) -> None:
        element = closest(event.target, _PRESSABLE)
        name, x, y, ms = (
            element.id if element else "",
            event.clientX,
            event.clientY,
            event.timeStamp,
        )
        on_table = name.startswith((_TABLE, "card-", "slot-"))
        self._pointed(on_table)
        self._ignore(self._newcomers.is_stray(_TABLE if on_table else _deed(element), (x, y), ms))
        if on_table:
            event.preventDefault()
            if not self._stray:
                self._press_table(event, name.partition("-")[2], x, y, ms)
        elif element and event.pointerType == "touch" and not event.isPrimary:
            self._beside_another = element
            element.addEventListener("pointerup", self._lift_beside_another)

    def _press_table(self, event: Event, named: str, x: float, y: float, ms: float) -> None:
        bounds, button, pointer = self._table.getBoundingClientRect(), event.button, event.pointerId
        self._origin = bounds.left, bounds.top
        if button == _RIGHT:
            self._app.do(self._fingers.send_home, self._point(x, y))
        elif button == _LEFT:
            if self._fingers.any_down and event.isPrimary:
                self._app.do(self._fingers.cancel)  # a second finger is not primary: these are gone
            self._app.handle(self._fingers.press, pointer, self._point(x, y), ms, named)
            with suppress(JsException):  # the pointer may be gone already
                self._table.setPointerCapture(pointer)

    def _move(self, pointer: int, x: float, y: float, ms: float) -> None:
        if self._fingers.follows(pointer):
            self._app.handle(self._fingers.move, pointer, self._point(x, y), ms)

    def _release(self, pointer: int, x: float, y: float, ms: float) -> None:
        self._released_at = ms
        self._app.do(self._fingers.release, pointer, self._point(x, y), ms)

    def _click(self, event: Event) -> None:
        """A click with no pointer behind it comes from a screen reader or voice control."""
        if event.detail or event.timeStamp - self._released_at < _CLICK_FOLLOWS_MS:
            return
        if element := closest(event.target, ".card[aria-label], .slot"):
            self._app.do(controls.activate, element.id.partition("-")[2])

    def _ignore(self, stray: bool) -> None:
        """The click that follows a stray press is swallowed. No other click pays for that."""
        if stray != self._stray:
            self._stray = stray
            listen = document.addEventListener if stray else document.removeEventListener
            listen("click", self._swallow, True)

    def _click_for_the_browser(self, event: Event) -> None:
        """Browsers make no click of a tap while another finger is down."""
        element, self._beside_another = self._beside_another, None
        event.currentTarget.removeEventListener("pointerup", self._lift_beside_another)
        under = document.elementFromPoint(event.clientX, event.clientY)
        if element and element.contains(under) and not (self._stray or self._app.state.hand.offset):
            self._app.do(self._fingers.cancel)
            element.click()


def _swallow_click(event: Event) -> None:
    if event.detail:  # it is no key's
        event.preventDefault()
        event.stopPropagation()


def _deed(element: Element | None) -> str:
    """Names what a press on this would do, since one button may serve several ends."""
    if element is None:
        return ""
    return f"{element.id} {element.getAttribute('data-do')} {element.getAttribute('data-with')}"

"""Mouse, touch and pen."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from ui.app import controls
from ui.app.app import App
from ui.app.fingers import Fingers
from ui.browser.dom import Element, Event, by_id, closest, guarded, on
from ui.browser.effects import mark_ignored_tap
from ui.table.gestures import DoubleTapGuard, Point

_CLICK_FOLLOWS_MS = 700
_LEFT, _RIGHT = 0, 2
_TABLE = "table"
_ON_TABLE = (_TABLE, "card-", "slot-")  # how the ids begin
_PRESSABLE = "#table > .card, #table .slot, #table, button, label, a, [data-do], dialog"


class Pointer:
    def __init__(self, app: App, pointed: Callable[[bool], None]) -> None:
        """`pointed` is told of every press, and whether it was on the table."""
        self._app = app
        self._pointed = pointed
        self._fingers = fingers = Fingers()
        self._guard = DoubleTapGuard()
        self._ignoring = False  # the last press, as part of a double tap
        self._second_finger_on: Element | None = None  # a button pressed while another finger rests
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
        self._second_finger_up = guarded(self._click_for_second_finger)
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
        on_table = name.startswith(_ON_TABLE)
        self._pointed(on_table)
        thing = _TABLE if on_table else _purpose(element)
        self._ignore(self._guard.ignores(thing, (x, y), ms, _thing_at))
        if self._ignoring:
            mark_ignored_tap(x, y, closest(event.target, "#table, dialog") or document.body)
        if on_table:
            event.preventDefault()
            if not self._ignoring:
                self._press_table(event, name.partition("-")[2], x, y, ms)
        elif element and event.pointerType == "touch" and not event.isPrimary:
            self._second_finger_on = element
            element.addEventListener("pointerup", self._second_finger_up)

    def _press_table(self, event: Event, named: str, x: float, y: float, ms: float) -> None:
        bounds, button, pointer = self._table.getBoundingClientRect(), event.button, event.pointerId
        self._origin = bounds.left, bounds.top
        if button == _RIGHT:
            self._app.do(self._fingers.send_home, self._point(x, y))
        elif button == _LEFT:
            if self._fingers.any_down and event.isPrimary:
                # Only a first finger is primary, so the releases of the others were lost.
                self._app.do(self._fingers.cancel)
            point = self._point(x, y)
            covered = self._app.state.table.layout.hides_middle_of(named, *point)
            if covered and event.target.contains(document.elementFromPoint(x, y)):
                named = ""  # no assistive click: the card that covers it is still in flight
            self._app.handle(self._fingers.press, pointer, point, ms, named)
            with suppress(JsException):  # the pointer may be gone already
                self._table.setPointerCapture(pointer)

    def _move(self, pointer: int, x: float, y: float, ms: float) -> None:
        if self._fingers.follows(pointer):
            self._app.handle(self._fingers.move, pointer, self._point(x, y), ms)

    def _release(self, pointer: int, x: float, y: float, ms: float) -> None:
        self._released_at = ms
        self._guard.lift(ms)
        self._app.do(self._fingers.release, pointer, self._point(x, y), ms)

    def _click(self, event: Event) -> None:
        """A click with no pointer behind it comes from a screen reader or voice control."""
        if event.detail or event.timeStamp - self._released_at < _CLICK_FOLLOWS_MS:
            return
        if element := closest(event.target, ".card[aria-label], .slot"):
            self._app.do(controls.activate, element.id.partition("-")[2])

    def _ignore(self, ignoring: bool) -> None:
        """Swallow the click that follows an ignored press. Other clicks meet no listener."""
        if ignoring != self._ignoring:
            self._ignoring = ignoring
            listen = document.addEventListener if ignoring else document.removeEventListener
            listen("click", self._swallow, True)

    def _click_for_second_finger(self, event: Event) -> None:
        """Browsers make no click of a tap while another finger is down."""
        element, self._second_finger_on = self._second_finger_on, None
        event.currentTarget.removeEventListener("pointerup", self._second_finger_up)
        under = document.elementFromPoint(event.clientX, event.clientY)
        busy = self._ignoring or self._app.state.hand.offset
        if element and element.contains(under) and not busy:
            self._app.do(self._fingers.cancel)
            element.click()


def _swallow_click(event: Event) -> None:
    if event.detail:  # a click from the keyboard has none, and is let through
        event.preventDefault()
        event.stopPropagation()


def _thing_at(point: Point) -> str:
    element = closest(document.elementFromPoint(*point), _PRESSABLE)
    return _TABLE if element and element.id.startswith(_ON_TABLE) else _purpose(element)


def _purpose(element: Element | None) -> str:
    """Names what a press on this would do, since one button may be reused for another command."""
    if element is None:
        return ""
    return f"{element.id} {element.getAttribute('data-do')} {element.getAttribute('data-with')}"

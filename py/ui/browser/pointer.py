"""Mouse, touch and pen."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from ui.app import controls
from ui.app.app import App
from ui.app.fingers import Fingers
from ui.browser.dom import Element, Event, bridge, by_id, closest, guarded, listener, on
from ui.browser.effects import mark_ignored_tap
from ui.table.gestures import DoubleTapGuard, Point

_CLICK_FOLLOWS_MS = 700
_LEFT, _RIGHT = 0, 2
_TABLE = "table"
_ON_TABLE = (_TABLE, "card-", "slot-")  # how the ids begin
_PRESSABLE = "#table > .card, #table .slot, #table, button, label, a, [data-do], dialog, html"
_NAMED = ".card[aria-label], .slot"
_POINT = "pointerId clientX clientY timeStamp"
_PRESS = f"{_POINT} button isPrimary"
_corner = bridge.corner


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
        self._capture = table.setPointerCapture
        self._origin: Point = (0, 0)
        self._released_at = -float(_CLICK_FOLLOWS_MS)
        document.addEventListener("pointerdown", listener(self._press, _PRESS, _PRESSABLE), True)
        self._swallow = guarded(_swallow_click)
        table.addEventListener("pointermove", bridge.whilePressed(listener(self._move, _POINT)))
        table.addEventListener("pointerup", listener(self._release, _POINT))
        on(table, "pointercancel", lambda event: app.do(fingers.cancel, event.pointerId))
        on(window, "blur", lambda _: app.do(fingers.cancel))
        table.addEventListener("click", listener(self._click, "detail timeStamp", _NAMED))
        self._second_finger_up = guarded(self._click_for_second_finger)
        # Whatever touch-action says, Safari zooms on a double tap or a pinch, and Chrome takes a
        # quick drag for a fling and swallows the next tap on a button.
        for event in ("contextmenu", "dblclick", "gesturestart", "touchstart"):
            table.addEventListener(event, bridge.cancel, to_js({"passive": False}))

    def _point(self, x: float, y: float) -> Point:
        return x - self._origin[0], y - self._origin[1]

    def _press(
        self,
        name: str,
        command: str,
        argument: str,
        pointer: int,
        x: float,
        y: float,
        ms: float,
        button: int,
        primary: bool,
    ) -> bool:
        on_table = name.startswith(_ON_TABLE)
        self._pointed(on_table)
        self._ignore(self._guard.ignores(_thing(name, command, argument), (x, y), ms, _thing_at))
        if self._ignoring:
            mark_ignored_tap(x, y, closest(window.event.target, "#table, dialog") or document.body)
        elif on_table:
            left, top = _corner(self._table).split()
            self._origin = float(left), float(top)
            if button == _RIGHT:
                self._app.do(self._fingers.send_home, self._point(x, y))
            elif button == _LEFT:
                self._press_table(name.partition("-")[2], pointer, x, y, ms, primary)
        if not (on_table or primary) and window.event.pointerType == "touch":
            self._second_finger_on = element = window.event.target.closest(_PRESSABLE)
            element.addEventListener("pointerup", self._second_finger_up)
        return on_table

    def _press_table(
        self, named: str, pointer: int, x: float, y: float, ms: float, primary: bool
    ) -> None:
        if self._fingers.any_down and primary:
            # Only a first finger is primary, so the releases of the others were lost.
            self._app.do(self._fingers.cancel)
        point = self._point(x, y)
        covered = self._app.state.table.layout.hides_middle_of(named, *point)
        if covered and window.event.target.contains(document.elementFromPoint(x, y)):
            named = ""  # no assistive click: the card that covers it is still in flight
        self._app.handle(self._fingers.press, pointer, point, ms, named)
        with suppress(JsException):  # the pointer may be gone already
            self._capture(pointer)

    def _move(self, pointer: int, x: float, y: float, ms: float) -> None:
        if self._fingers.follows(pointer):
            self._app.handle(self._fingers.move, pointer, self._point(x, y), ms)

    def _release(self, pointer: int, x: float, y: float, ms: float) -> None:
        self._released_at = ms
        self._guard.lift(ms)
        self._app.do(self._fingers.release, pointer, self._point(x, y), ms)

    def _click(self, name: str, _command: str, _argument: str, clicks: int, ms: float) -> None:
        """A click with no pointer behind it comes from a screen reader or voice control."""
        if not clicks and ms - self._released_at >= _CLICK_FOLLOWS_MS:
            self._app.do(controls.activate, name.partition("-")[2])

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


def _thing(name: str, command: str, argument: str) -> str:
    """Names what a press would do, since one button may be reused for another command."""
    return _TABLE if name.startswith(_ON_TABLE) else f"{name} {command} {argument}"


def _thing_at(point: Point) -> str:
    element = closest(document.elementFromPoint(*point), _PRESSABLE)
    hit = (element and element.getAttribute(name) for name in ("id", "data-do", "data-with"))
    return _thing(*(value or "" for value in hit))

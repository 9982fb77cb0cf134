"""The keyboard, and keeping its focus somewhere useful."""

from pyscript import document

from ui.browser.access import Access
from ui.browser.dom import Event, by_id, closest, on
from ui.controls import Controls
from ui.table.keys import intent_of

_REPEATING = ("step", "undo", "redo")


class Keyboard:
    def __init__(self, controls: Controls, access: Access) -> None:
        self._controls = controls
        self._access = access
        self._pointed = False  # whether the focus got where it is by a click rather than by Tab
        self._in_use = False
        self._took_space = False
        on(document, "keydown", self._down)
        on(document, "keyup", self._up)
        on(document, "pointerdown", self._point)

    def rescue_focus(self) -> None:
        """Call after anything that may have hidden the focused element."""
        if not self._in_use:
            return
        active = document.activeElement
        if closest(active, "dialog[open], #update"):
            return
        if not by_id("win").hidden and not closest(active, "#win, #toolbar, #bar"):
            by_id("win").focus()
        elif active == document.body or closest(active, "[hidden], [data-empty], dialog"):
            self._access.take_focus()

    def _point(self, _: Event) -> None:
        self._pointed, self._in_use = True, False
        document.documentElement.removeAttribute("data-keyboard")

    def _down(self, event: Event) -> None:
        key = getattr(event, "key", None) or ""  # autofill sends key events without one
        if key == "Tab":
            self._use_keyboard()
        intent = intent_of(key, event.ctrlKey or event.metaKey, event.shiftKey, event.altKey)
        if intent is None or document.querySelectorAll("dialog[open]").length:
            return
        name = intent[0]
        on_button = closest(event.target, "button, a[href]") is not None
        if on_button and (name == "enter" or (key == " " and not self._pointed)):
            return
        event.preventDefault()
        self._took_space = key == " "
        if event.repeat and name not in _REPEATING:
            return
        if name in ("step", "enter", "send"):
            self._use_keyboard()
            if not by_id("win").hidden:
                document.querySelector("#win .primary").focus()  # the table has nothing left
                return
            if not closest(event.target, "#table"):
                self._access.take_focus()  # the first press shows where the keyboard is
                return
        self._controls.key(*intent)

    def _up(self, event: Event) -> None:
        if self._took_space and event.key == " ":
            self._took_space = False
            event.preventDefault()  # or Firefox would click the focused button as well

    def _use_keyboard(self) -> None:
        self._pointed, self._in_use = False, True
        document.documentElement.setAttribute("data-keyboard", "")

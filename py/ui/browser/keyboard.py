"""The keyboard, and keeping its focus somewhere useful."""

from pyscript import document

from ui.app import controls
from ui.app.app import App
from ui.browser.access import Access
from ui.browser.dom import Event, by_id, closest, on
from ui.table.keys import intent_of

_REPEATING = ("step", "undo", "redo")


class KeyboardFocus:
    def __init__(self, access: Access) -> None:
        self.to_table = access.take_focus
        self.pointed = False  # whether it got where it is by a click rather than by Tab
        self.pointed_at_table = False
        self._in_use = False

    def rescue(self) -> None:
        """Call after anything that may have hidden the focused element."""
        if not self._in_use:
            return
        active = document.activeElement
        if closest(active, "dialog[open], #update"):
            return
        if not by_id("win").hidden and not closest(active, "#win, #toolbar, #bar"):
            by_id("win").focus()
        elif active == document.body or closest(active, "[hidden], [data-empty], dialog"):
            self.to_table()

    def point(self, at_table: bool) -> None:
        self.use(keyboard=False)
        self.pointed_at_table = at_table

    def use(self, keyboard: bool) -> None:
        if keyboard != self._in_use:
            document.documentElement.toggleAttribute("data-keyboard", keyboard)
        self.pointed, self._in_use = not keyboard, keyboard


class Keyboard:
    def __init__(self, app: App, focus: KeyboardFocus) -> None:
        self._app = app
        self._focus = focus
        self._took_space = False
        on(document, "keydown", self._down)
        on(document, "keyup", self._up)

    def _down(self, event: Event) -> None:
        key = getattr(event, "key", None) or ""  # autofill sends key events without one
        if key == "Tab":
            self._focus.use(keyboard=True)
        code, command = getattr(event, "code", None) or "", event.ctrlKey or event.metaKey
        intent = intent_of(key, code, command, event.shiftKey, event.altKey)
        if intent is None or document.querySelectorAll("dialog[open]").length:
            return
        name = intent[0]
        if name == "step" and closest(event.target, "#review-slider"):
            return
        # A button that was clicked keeps the focus, but the player has long since left it.
        presses = key in ("Enter", " ") and not self._focus.pointed
        if presses and closest(event.target, "button, a[href]"):
            return
        event.preventDefault()
        self._took_space = key == " "
        if event.repeat and name not in _REPEATING:
            return
        if name in ("step", "enter", "send"):
            known = name == "enter" and self._focus.pointed and self._focus.pointed_at_table
            self._focus.use(keyboard=True)
            if not by_id("win").hidden:
                document.querySelector("#win .primary").focus()  # the table has nothing left
                return
            if not closest(event.target, "#table"):
                self._focus.to_table()
                if not known:  # the first press shows where the keyboard is
                    return
        self._app.do(controls.key, *intent)

    def _up(self, event: Event) -> None:
        if self._took_space and event.key == " ":
            self._took_space = False
            event.preventDefault()  # or Firefox would click the focused button as well

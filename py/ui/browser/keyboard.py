"""The keyboard, and keeping its focus somewhere useful."""

from pyscript import document, window

from ui.app import controls
from ui.app.app import App
from ui.browser.access import Access
from ui.browser.dom import bridge, by_id, closest, listener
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
        fields = "key code ctrlKey metaKey shiftKey altKey repeat"
        document.addEventListener("keydown", listener(self._down, fields))
        document.addEventListener("keyup", listener(self._up, "key"))

    def _down(
        self,
        key: str | None,  # autofill sends key events without one
        code: str | None,
        control: bool,
        meta: bool,
        shift: bool,
        alt: bool,
        repeat: bool,
    ) -> bool:
        """Returns whether the key is the game's."""
        if key == "Tab":
            self._focus.use(keyboard=True)
        intent = intent_of(key or "", code or "", control or meta, shift, alt)
        if intent is None or bridge.hasOpenDialog():
            return False
        name = intent[0]
        if name == "step" and _is_in("#review-slider"):
            return False
        # A button that was clicked keeps the focus, but the player has long since left it.
        if key in ("Enter", " ") and not self._focus.pointed and _is_in("button, a[href]"):
            return False
        self._took_space = key == " "
        if (name in _REPEATING or not repeat) and self._bring_focus(name):
            self._app.do(controls.key, *intent)
        return True

    def _bring_focus(self, name: str) -> bool:
        """Some keys act where the focus is on the table. Returns whether this one may act."""
        if name not in ("step", "enter", "send"):
            return True
        known = name == "enter" and self._focus.pointed and self._focus.pointed_at_table
        self._focus.use(keyboard=True)
        if not by_id("win").hidden:
            document.querySelector("#win .primary").focus()  # the table has nothing left
            return False
        if _is_in("#table"):
            return True
        self._focus.to_table()
        return known  # the first press shows where the keyboard is

    def _up(self, key: str | None) -> bool:
        """Firefox would click the focused button as well."""
        ours = self._took_space and key == " "
        self._took_space &= not ours
        return ours


def _is_in(selector: str) -> bool:
    return closest(window.event.target, selector) is not None

"""Opens one dialog at a time."""

from importlib import import_module

from ui.app import tab
from ui.app.app import App
from ui.app.cues import Cues
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Element, Event, by_id, on

_FIXED = ("keys",)  # those with nothing to fill in


class Opener:
    """The dialog "menu" is the element #menu-dialog, filled in by `MenuDialog` of menu.py."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._dialogs: dict[str, Dialog] = {}
        self._name = ""
        self._pressed_outside = False

    def perform(self, cues: Cues) -> None:
        if cues.dialog:
            self._open(cues.dialog)
        if cues.report:
            self._dialogs[self._name].report(cues.report)

    def _open(self, name: str) -> None:
        self.close()
        self._name = name
        dialog = self._element()
        if name not in self._dialogs:
            self._dialogs[name] = _class_of(name)(self._app)
            on(dialog, "pointerdown", self._pressed)
            on(dialog, "click", self._clicked)
            on(dialog, "close", self._closed)
        self._dialogs[name].fill()
        dialog.showModal()
        dialog.querySelector(".sheet").scrollTop = 0

    def close(self) -> None:
        if self._name:
            self._element().close()

    def _element(self) -> Element:
        return by_id(f"{self._name}-dialog")

    def _closed(self, _event: Event) -> None:
        self._app.do(tab.set_behind_dialog, self._element().open)  # another may have followed

    def _pressed(self, event: Event) -> None:
        self._pressed_outside = event.target == self._element()

    def _clicked(self, event: Event) -> None:
        # The backdrop closes it, but not for the second half of the double tap that opened it.
        if self._pressed_outside and event.target == self._element() and event.detail < 2:
            self.close()


def _class_of(name: str) -> type[Dialog]:
    if name in _FIXED:
        return Dialog
    found: type[Dialog] = getattr(import_module(f"{__package__}.{name}"), f"{name.title()}Dialog")
    return found

"""Cards and table. The choices are in the markup, so a new back or table needs nothing here."""

from pyscript import window

from ui.app import commands
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Event, by_id, closest, guarded, on
from ui.stored.settings import Settings
from ui.text.language import N_, _

_OWN = "own"
# By the names that web/js/pictures.js gives them.
_FAULTS = {
    "large-file": N_("That file is larger than 50 MB. Choose a smaller picture."),
    "many-pixels": N_("That picture has more than 120 megapixels. Choose a smaller one."),
    "unreadable": N_("That file is not a picture that this browser can read. Try a JPEG or PNG."),
    "not-kept": N_("This browser's storage is full or blocked, so nothing was changed."),
}


class LooksDialog(Dialog):
    def set_up(self) -> None:
        self._dialog = by_id("looks-dialog")
        self._on_kept = {
            kind: guarded(lambda fault, kind=kind: self._kept(kind, fault))
            for kind in ("back", "felt")
        }
        self._on_forgotten = {
            kind: guarded(lambda fault, kind=kind: self._forgotten(kind, fault))
            for kind in self._on_kept
        }
        for sample in self._dialog.querySelectorAll(".sample"):
            sample.append(by_id(f"card-{sample.dataset.like}").firstChild.cloneNode(True))
        on(self._dialog, "change", self._change)
        on(self._dialog, "click", self._click)

    def fill(self) -> None:
        for field in self._dialog.querySelectorAll("[type=radio]"):
            field.checked = getattr(self.state.settings, field.name) == field.value
        for kind in self._on_kept:
            self._say(kind, "")

    def _change(self, event: Event) -> None:
        field = event.target
        if field.type == "radio":
            self.do(commands.change_setting, field.name, field.value)
            self.fill()
        elif field.files.length:
            keeping = window.turnThree.pictures.keep(field.name, field.files.item(0))
            keeping.then(self._on_kept[field.name])
            field.value = ""  # so that the same file can be chosen again

    def _click(self, event: Event) -> None:
        if not (pressed := closest(event.target, "button[name]")):
            return
        kind = pressed.value
        if pressed.name == "choose":
            by_id(f"{kind}-file").click()
        else:
            pressed.previousElementSibling.focus()  # this button is about to go
            window.turnThree.pictures.forget(kind).then(self._on_forgotten[kind])

    def _kept(self, kind: str, fault: str) -> None:
        if not fault:
            self.do(commands.change_setting, kind, _OWN)
            self.fill()
        self._say(kind, fault)

    def _forgotten(self, kind: str, fault: str) -> None:
        if not fault and getattr(self.state.settings, kind) == _OWN:
            self.do(commands.change_setting, kind, getattr(Settings(), kind))
            self.fill()
        self._say(kind, fault)

    def _say(self, kind: str, fault: str) -> None:
        line = by_id(f"{kind}-fault")
        line.textContent = _(_FAULTS[fault]) if fault else ""
        if fault:
            line.scrollIntoView(False)

"""Saving the backup file, and reading one in."""

from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from engine.errors import InputError
from ui.app import tab
from ui.app.state import State
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Event, by_id, guarded, make, on
from ui.stored.backup import check_size, read_backup, write_backup
from ui.stored.merging import Imported, import_backup
from ui.text.errors import worded
from ui.text.language import N_, _, ngettext
from ui.text.words import sentences

_NO_CLIPBOARD = N_("The browser did not allow that. Use a backup file instead.")


class BackupDialog(Dialog):
    def set_up(self) -> None:
        self._url = ""
        self._loaded = guarded(lambda buffer: self._import(buffer.to_bytes()))
        self._unreadable = guarded(
            lambda _event: self._refuse(_("The browser could not read the file."))
        )
        self._copied = guarded(
            lambda _nothing: self._report(_("Copied. Now paste them in the Home Screen app."))
        )
        self._pasted = guarded(self._import_pasted)
        self._no_clipboard = guarded(lambda _error: self._report(_(_NO_CLIPBOARD), fault=True))
        on(by_id("copy-games"), "click", self._copy)
        on(by_id("paste-games"), "click", self._paste)
        on(by_id("export"), "click", self._export)
        on(by_id("import"), "click", lambda _event: by_id("import-file").click())
        on(by_id("import-file"), "change", self._chosen)

    def fill(self) -> None:
        self._report("")
        apart = self.state.host.installer.way() in ("by-hand", "done-apart")
        by_id("home-screen").hidden = not apart

    def _backup(self) -> str:
        self.do(State.tidy)  # it records any win that storage had no room for
        return write_backup(self.state.store)

    def _copy(self, _event: Event) -> None:
        if clipboard := self._clipboard():
            clipboard.writeText(self._backup()).then(self._copied, self._no_clipboard)

    def _paste(self, _event: Event) -> None:
        if clipboard := self._clipboard():
            clipboard.readText().then(self._pasted, self._no_clipboard)

    def _clipboard(self) -> Any:
        clipboard = getattr(window.navigator, "clipboard", None)
        if not clipboard:
            self._report(_(_NO_CLIPBOARD), fault=True)
        return clipboard

    def _import_pasted(self, text: str) -> None:
        if text.lstrip().startswith("{"):
            self._import(text.encode(errors="replace"))
        else:
            self._report(_("There are no games to paste. Copy them in Safari first."), fault=True)

    def _export(self, _event: Event) -> None:
        text = self._backup()
        if self._url:
            window.URL.revokeObjectURL(self._url)
        blob = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
        self._url = window.URL.createObjectURL(blob)
        name = f"turn-three-{self.state.host.today()}.json"
        make("a", href=self._url, download=name).click()
        self._report(_("Look for {file} among your downloads.", file=name))

    def _chosen(self, event: Event) -> None:
        if not event.target.files.length:
            return
        file = event.target.files.item(0)
        self._report(_("Reading…"))
        try:
            check_size(file.size)
        except InputError as error:
            self._refuse(worded(error))
        else:
            file.arrayBuffer().then(self._loaded, self._unreadable)
        event.target.value = ""  # so that choosing the same file again is heard

    def _import(self, data: bytes) -> None:
        try:
            imported = import_backup(read_backup(data), self.state.store)
        except InputError as error:
            self._refuse(worded(error))
        else:
            self.do(tab.catch_up)
            self._report(_summary(imported))

    def _refuse(self, cause: str) -> None:
        self._report(
            sentences(_("The file was not imported, and nothing has changed."), cause), fault=True
        )

    def _report(self, text: str, fault: bool = False) -> None:
        by_id("backup-report").textContent = text
        by_id("backup-report").classList.toggle("fault", fault)
        if text:
            by_id("backup-report").scrollIntoView(to_js({"block": "nearest"}))


def _summary(imported: Imported) -> str:
    results = ngettext("Imported {n} result.", "Imported {n} results.", imported.results)
    saves = ngettext(
        "Imported {n} game in progress: it is in the menu.",
        "Imported {n} games in progress: they are in the menu.",
        imported.saves,
    )
    ended = ngettext(
        "{n} of your games was finished on the other device.",
        "{n} of your games were finished on the other device.",
        imported.ended,
    )
    return sentences(
        results if imported.results else "",
        saves if imported.saves else "",
        ended if imported.ended else "",
        _("Imported your settings.") if imported.settings else "",
    ) or (
        _("Imported the rest of that file, and kept it whole.")
        if imported.others
        else _("Everything in that file is here already.")
    )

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
from ui.text.language import _, ngettext
from ui.text.words import sentences


class BackupDialog(Dialog):
    def set_up(self) -> None:
        self._url = ""
        self._loaded = guarded(self._import)
        self._unreadable = guarded(
            lambda _event: self._refuse(_("The browser could not read the file."))
        )
        on(by_id("export"), "click", self._export)
        on(by_id("import"), "click", lambda _event: by_id("import-file").click())
        on(by_id("import-file"), "change", self._chosen)

    def fill(self) -> None:
        self._report("")

    def _export(self, _event: Event) -> None:
        self.do(State.tidy)  # it records any win that storage had no room for
        text = write_backup(self.state.store)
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

    def _import(self, buffer: Any) -> None:
        try:
            imported = import_backup(read_backup(buffer.to_bytes()), self.state.store)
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

"""Saving the backup file, and reading one in."""

from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from engine.errors import InputError
from ui.app import backups
from ui.app.cues import Report
from ui.app.state import State
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Event, by_id, guarded, make, on
from ui.stored.backup import write_backup
from ui.stored.backup_reading import check_size
from ui.text.errors import worded
from ui.text.language import N_, _

_NO_CLIPBOARD = N_("The browser did not allow that. Use a backup file instead.")


class BackupDialog(Dialog):
    def set_up(self) -> None:
        self._url = ""
        self._loaded = guarded(lambda buffer: self._import(buffer.to_bytes()))
        self._unreadable = guarded(
            lambda _event: self._refuse(_("The browser could not read the file."))
        )
        self._copied = guarded(
            lambda _nothing: self._report(_("Copied. Now paste them in the other browser or app."))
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
            self._report(_("There are no games to paste. Copy them first."), fault=True)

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
        self.do(backups.import_file, data)

    def _refuse(self, cause: str) -> None:
        self.report(backups.refusal(cause))

    def _report(self, text: str, fault: bool = False) -> None:
        self.report(Report(text, fault))

    def report(self, report: Report) -> None:
        by_id("backup-report").textContent = report.text
        by_id("backup-report").classList.toggle("fault", report.fault)
        if report.text:
            by_id("backup-report").scrollIntoView(to_js({"block": "nearest"}))

"""Sharing the deal, with the result to beat once it is won."""

from pyscript import window
from pyscript.ffi import to_js

from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import by_id, guarded, on
from ui.browser.host import site
from ui.progress.sharing import message_of, replay_link
from ui.text.language import _


class ShareDialog(Dialog):
    def set_up(self) -> None:
        self._text = by_id("share-text")
        self._can_send = hasattr(window.navigator, "share")
        self._copied = guarded(lambda _done: _report(_("Copied. Paste it into a message.")))
        self._not_copied = guarded(lambda _error: self._select())
        self._not_sent = guarded(lambda error: None if error.name == "AbortError" else self._copy())
        by_id("share").textContent = _("Share") if self._can_send else _("Copy")
        on(by_id("share"), "click", lambda _event: self._share())
        on(by_id("share-replay"), "change", lambda _event: self._write())

    def fill(self) -> None:
        game = self.state.game
        by_id("share-replay").checked = False
        by_id("share-replay").closest("label").hidden = not (game.won and replay_link(game, site()))
        self._write()

    def _write(self) -> None:
        write = replay_link if by_id("share-replay").checked else message_of
        self._text.value = write(self.state.game, site())
        _report("")

    def _share(self) -> None:
        if self._can_send:
            window.navigator.share(to_js({"text": self._text.value})).catch(self._not_sent)
        else:
            self._copy()

    def _copy(self) -> None:
        if hasattr(window.navigator, "clipboard"):
            written = window.navigator.clipboard.writeText(self._text.value)
            written.then(self._copied, self._not_copied)
        else:
            self._select()

    def _select(self) -> None:
        self._text.focus()
        self._text.select()
        _report(_("This browser would not copy it. It is selected, for you to copy."))


def _report(text: str) -> None:
    by_id("share-report").textContent = text

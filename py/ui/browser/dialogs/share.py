"""Sharing the deal, with the result to beat once it is won."""

from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import by_id, on
from ui.browser.host import site
from ui.browser.sending import Sender
from ui.progress.sharing import message_of, replay_link
from ui.text.language import _


class ShareDialog(Dialog):
    def set_up(self) -> None:
        self._sender = Sender(*map(by_id, ("share", "share-text", "share-report")))
        by_id("share").textContent = _("Share") if self._sender.can_send else _("Copy")
        on(by_id("share-replay"), "change", lambda _event: self._write())

    def fill(self) -> None:
        game = self.state.game
        by_id("share-replay").checked = False
        by_id("share-replay").closest("label").hidden = not (game.won and replay_link(game, site()))
        self._write()

    def _write(self) -> None:
        write = replay_link if by_id("share-replay").checked else message_of
        self._sender.offer(write(self.state.game, site()))

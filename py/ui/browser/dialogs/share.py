"""Sharing the deal, and after a win the result and its replay."""

from pyscript import window
from pyscript.ffi import to_js

from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Element, Event, by_id, closest, guarded, on
from ui.browser.host import site
from ui.play.links import write_link
from ui.progress.sharing import replay_link, result_text
from ui.stored.game import Mark
from ui.text.language import _


class ShareDialog(Dialog):
    def set_up(self) -> None:
        self._field: Element = None
        self._copied = guarded(lambda _event: self._report(_("Copied. Paste it into a message.")))
        self._not_copied = guarded(lambda _event: self._select())
        self._not_sent = guarded(lambda error: None if error.name == "AbortError" else self._copy())
        on(by_id("share-dialog"), "click", self._click)
        for send in by_id("share-dialog").querySelectorAll("[data-share=send]"):
            send.hidden = not hasattr(window.navigator, "share")

    def fill(self) -> None:
        game = self.state.game
        own_win = game.won and Mark.WATCHED not in game.marks
        texts = {
            "share-result": result_text(game, site()) if own_win else None,
            "share-replay": replay_link(game, site()) if game.won else None,
            "share-deal": write_link(site(), game.history.deal.id),
        }
        for name, text in texts.items():
            by_id(name).value = text or ""
            by_id(name).closest("section").hidden = text is None
        for report in by_id("share-dialog").querySelectorAll("[role=status]"):
            report.textContent = ""

    def _click(self, event: Event) -> None:
        pressed = closest(event.target, "[data-share]")
        if pressed is None:
            return
        self._field = pressed.closest("section").querySelector("[readonly]")
        if pressed.dataset.share == "copy":
            self._copy()
        else:
            kind = "text" if self._field.id == "share-result" else "url"
            window.navigator.share(to_js({kind: self._field.value})).catch(self._not_sent)

    def _copy(self) -> None:
        if hasattr(window.navigator, "clipboard"):
            window.navigator.clipboard.writeText(self._field.value).then(
                self._copied, self._not_copied
            )
        else:
            self._select()

    def _select(self) -> None:
        self._field.focus()
        self._field.select()
        self._report(_("This browser would not copy it. It is selected, for you to copy."))

    def _report(self, text: str) -> None:
        self._field.closest("section").querySelector("[role=status]").textContent = text

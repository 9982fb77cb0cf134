"""The box that opens a deal by number or link."""

from engine.errors import InputError
from ui.app import opening
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Event, by_id, on
from ui.play.links import complaint, read_typed


class DealDialog(Dialog):
    def set_up(self) -> None:
        on(by_id("deal-form"), "submit", self._submit)

    def fill(self) -> None:
        by_id("deal-text").value = ""
        self._complain("")

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        try:
            link = read_typed(by_id("deal-text").value, self.state.game.variant)
        except InputError as error:
            self._complain(complaint(error))
        else:
            by_id("deal-dialog").close()
            self.do(opening.open_link, link)

    def _complain(self, text: str) -> None:
        by_id("deal-fault").textContent = text
        by_id("deal-text").setAttribute("aria-invalid", str(bool(text)).lower())

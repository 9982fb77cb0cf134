"""Hands a text to the device's share sheet, or else to the clipboard."""

from pyscript import window
from pyscript.ffi import to_js

from ui.browser.dom import Element, guarded, on
from ui.text.language import _


class Sender:
    """Where the browser allows neither, the text is shown and selected."""

    def __init__(self, button: Element, field: Element, report: Element) -> None:
        self._field, self._report = field, report
        self._copied = guarded(lambda _done: self._tell(_("Copied. Paste it into a message.")))
        self._not_copied = guarded(lambda _error: self._select())
        self._not_sent = guarded(lambda error: None if error.name == "AbortError" else self._copy())
        self.can_send = hasattr(window.navigator, "share")
        on(button, "click", lambda _event: self._send())

    def offer(self, text: str | None) -> None:
        self._field.value = text
        self._tell("")

    def _send(self) -> None:
        if self.can_send:
            window.navigator.share(to_js({"text": self._field.value})).catch(self._not_sent)
        else:
            self._copy()

    def _copy(self) -> None:
        if hasattr(window.navigator, "clipboard"):
            written = window.navigator.clipboard.writeText(self._field.value)
            written.then(self._copied, self._not_copied)
        else:
            self._select()

    def _select(self) -> None:
        self._field.hidden = False
        self._field.focus()
        self._field.select()
        self._tell(_("This browser would not copy it. It is selected, for you to copy."))

    def _tell(self, text: str) -> None:
        self._report.textContent = text

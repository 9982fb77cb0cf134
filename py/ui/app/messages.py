"""The one owner of which message shows."""

from ui.host import Trouble
from ui.text.language import N_, _
from ui.text.notice import Notice, Offer
from ui.text.words import sentences

_TROUBLES = {
    "full": N_("Your game is not being saved: this browser's storage is full. You can play on."),
    "blocked": N_("Your game is not being saved: this browser blocks site data. You can play on."),
}


class Messages:
    """The most urgent shows: why a move was refused, news, the mode, and trouble with saving."""

    def __init__(self) -> None:
        self.shown: Notice | None = None
        self._refusal = ""
        self._news: Notice | None = None
        self._remark: Notice | None = None
        self._trouble_dismissed = False
        self._showing_trouble = False
        self._status_said = ""

    def refuse(self, reason: str) -> None:
        """Why the last tap or key made no move. An empty reason clears it."""
        self._refusal = reason

    def remark(self, text: str, *offers: Offer) -> None:
        """On the last move, for when nobody has more to say."""
        self._remark = Notice(text, offers) if text else None

    def tell(self, news: Notice | None) -> None:
        self._news, self._refusal, self._remark = news, "", None

    @property
    def has_words(self) -> bool:
        return bool(self._news and self._news.text)

    def follow_with(self, news: Notice) -> None:
        """It is said after the last news, which stays whole."""
        before = self._news or Notice("")
        self._news = Notice(sentences(before.text, news.text), before.offers + news.offers)

    def clear(self) -> None:
        self.tell(None)

    def dismiss(self) -> None:
        self._trouble_dismissed |= self._showing_trouble

    def status_to_say(self, status: str) -> list[str]:
        """A screen reader hears the live status once, each time that it changes."""
        said, self._status_said = self._status_said, status
        return [status] if status and status != said else []

    def choose(
        self, of_mode: Notice | None, warning: Notice | None, trouble: Trouble | None
    ) -> Notice | None:
        """A warning about the deal takes the place of the news, whose buttons stay."""
        news = self._news
        if warning and not of_mode:
            news = warning._replace(offers=(news.offers if news else ()) + warning.offers)
        beneath = news or of_mode or self._remark
        self._showing_trouble = bool(trouble) and not (beneath or self._refusal)
        if self._refusal and beneath and beneath.stays:  # such as a lesson's task
            return beneath._replace(text=f"{self._refusal}\n{beneath.text}")
        if self._refusal:
            # The buttons stay, since they may be the way back to a game.
            return Notice(self._refusal, beneath.offers if beneath else ())
        if trouble and not (beneath or self._trouble_dismissed):
            return Notice(_(_TROUBLES[trouble]))
        return beneath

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
    """The most urgent shows: why a move was refused, news, the coach, and trouble with saving."""

    def __init__(self) -> None:
        self._refusal = ""
        self._news: Notice | None = None
        self._remark: Notice | None = None
        self._trouble_dismissed = False
        self._only_trouble = False
        self._shown: Notice | None = None

    @property
    def shown(self) -> Notice | None:
        return self._shown

    def refuse(self, reason: str) -> None:
        """Why the last tap or key made no move. An empty reason clears it."""
        self._refusal = reason

    def remark(self, text: str, *offers: Offer) -> None:
        """On the last move, for when nobody has more to say."""
        self._remark = Notice(text, offers) if text else None

    def tell(self, news: Notice | None) -> None:
        self._news, self._refusal, self._remark = news, "", None

    def add_news(self, news: Notice) -> None:
        """It takes the place of the last, whose buttons stay."""
        self._news = news._replace(offers=(self._news.offers if self._news else ()) + news.offers)

    def follow_with(self, news: Notice) -> None:
        """It is said after the last, which stays whole."""
        before = self._news.text if self._news else ""
        self.add_news(news._replace(text=sentences(before, news.text)))

    def clear(self) -> None:
        self.tell(None)

    def dismiss(self) -> None:
        self._trouble_dismissed |= self._only_trouble
        self.clear()

    def choose(self, coach: Notice | None, trouble: Trouble | None) -> None:
        beneath = self._news or coach or self._remark
        self._only_trouble = not (beneath or self._refusal)
        if self._refusal and beneath and beneath.stays:  # such as a lesson's task
            self._shown = beneath._replace(text=f"{self._refusal}\n{beneath.text}")
        elif self._refusal:
            # The buttons stay, since they may be the way back to a game.
            self._shown = Notice(self._refusal, beneath.offers if beneath else ())
        elif beneath or self._trouble_dismissed or not trouble:
            self._shown = beneath
        else:
            self._shown = Notice(_(_TROUBLES[trouble]))

"""The page as a screen."""

from collections.abc import Callable

from pyscript import window

from engine.cards import Card
from engine.events import Events
from ui.browser.access import Access
from ui.browser.host import BrowserHost
from ui.browser.panels import Panels
from ui.browser.picture import keep_picture
from ui.browser.table import TableView
from ui.table.gestures import Point
from ui.table.presenter import Table
from ui.view import View

_REST_MS = 500  # a pause in play, for the work that no move should pay for


class PageScreen:
    def __init__(
        self,
        host: BrowserHost,
        open_dialog: Callable[[str], None],
        shown: Callable[[], None],
        resting: Callable[[], None],
    ) -> None:
        """`shown` is called after each view, and `resting` when no other has come for a while."""
        self._resting = resting
        self._shown = shown
        self._table = TableView()
        self.access = Access(self._table)
        self._panels = Panels()
        self._host = host
        self._open_dialog = open_dialog
        self._rest_timer = host.timer()
        self._view: View | None = None

    def show(self, view: View) -> None:
        self._view = view
        self._table.show(view)
        self.access.show(view)
        self._panels.show(view)
        self._shown()
        self._rest_timer.start(_REST_MS, self.rest)

    def rest(self) -> None:
        self._rest_timer.cancel()
        self._take_picture()
        self._resting()

    def _take_picture(self) -> None:
        view = self._view
        if view and not any(" dragged" in card.classes for card in view.cards.values()):
            keep_picture(self._host.storage, view.game_id, self._table, self._panels)

    def show_time(self, text: str) -> None:
        self._panels.texts["time"].text(text)

    def carry(self, points: dict[Card, Point]) -> None:
        self._table.carry(points)

    def shake(self, target: str) -> None:
        still = self._view is not None and self._view.settings.speed == "none"
        self._table.shake(target, still or window.matchMedia("(prefers-reduced-motion)").matches)

    def say(self, words: str) -> None:
        self.access.say(lambda: words)

    def narrate(self, table: Table, events: Events) -> None:
        self.access.say(lambda: table.presenter.narrate(table.position, events))

    def sound(self, events: Events, won: bool) -> None:
        from ui.browser import sound

        sound.play(events, won)

    def open(self, dialog: str) -> None:
        self._open_dialog(dialog)

"""The page as a screen."""

from collections.abc import Callable

from pyscript import window

from ui.app.cues import Cues
from ui.app.view import Motion, View
from ui.browser.access import Access
from ui.browser.deck import change_deck
from ui.browser.dom import guarded
from ui.browser.effects import Effects
from ui.browser.host import BrowserHost
from ui.browser.keyboard import KeyboardFocus
from ui.browser.order import ReadingOrder
from ui.browser.panels import Panels
from ui.browser.picture import keep_picture
from ui.browser.table import TableView

_REST_MS = 900  # once the cards have landed, for the work that no move should pay for


class PageScreen:
    def __init__(self, host: BrowserHost, to_dialogs: Callable[[Cues], None]) -> None:
        self._table = TableView()
        self._access = Access(self._table)
        self._order = ReadingOrder(self._table)
        self._panels = Panels()
        self._effects = Effects(self._table)
        self.focus = KeyboardFocus(self._access)
        self._host = host
        self._to_dialogs = to_dialogs
        self._rest_timer = host.timer()
        self._view: View | None = None
        self._pictured: tuple[str, bool] | None = None
        self._asked_to_persist = False

    def show(self, view: View, cues: Cues) -> None:
        before, self._view = self._view, view
        another_game = not before or before.around.game_id != view.around.game_id
        if another_game:
            change_deck(self._table.cards, view.cards.keys())
        self._order.show(view.table.layout, another_game)
        self._table.show(view)
        self._access.show(view)
        self._panels.show(view)
        if before:
            self._effects.perform(before, view, cues)
        self._perform(cues)
        if view.dragging:
            return
        if not before or view.cards is not before.cards or view.around != before.around:
            self.focus.rescue()
            if self._order.behind or _stage(view) != self._pictured:
                self._rest_timer.start(_REST_MS, self._rest)

    def follow(self, motion: Motion) -> None:
        self._panels.texts["time"].text(motion.time)
        for card, (x, y) in motion.carried.items():
            self._table.cards[card].move_to(x, y)

    def log(self, error: Exception) -> None:
        import traceback

        window.console.error("".join(traceback.format_exception(error)))
        self._panels.draw_all_again()

    def keep_picture(self) -> None:
        """When the page is left, and once in each game in case the browser dies."""
        if (view := self._view) and not view.dragging:
            self._pictured = _stage(view)
            keep_picture(self._host.storage, view, self._table, self._order.cards, self._panels)

    def _rest(self) -> None:
        view = self._view
        if not view or view.dragging:
            return
        if self._order.behind and not view.around.win:
            self._table.rest()
            self._order.catch_up()
        if _stage(view) != self._pictured:
            self.keep_picture()
        if not view.untouched:
            self._ask_to_persist()

    def _perform(self, cues: Cues) -> None:
        for words in cues.speech:
            self._access.say(words)
        if cues.dialog or cues.report:
            self._to_dialogs(cues)

    def _ask_to_persist(self) -> None:
        """Once there is something to lose: Firefox puts the question to the player."""
        if self._asked_to_persist:
            return
        self._asked_to_persist = True
        storage = getattr(window.navigator, "storage", None)
        if storage and hasattr(storage, "persist"):
            storage.persist().catch(guarded(lambda _error: None))


def _stage(view: View) -> tuple[str, bool]:
    return view.around.game_id, view.untouched

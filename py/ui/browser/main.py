"""Where the page starts: builds the app and connects the browser's events to it."""

from pyodide.ffi import jsnull
from pyscript import document, window

from ui import commands, games
from ui.app import App
from ui.browser.dialogs.opener import Opener
from ui.browser.dom import Event, by_id, closest, guarded, on
from ui.browser.host import BrowserHost
from ui.browser.keyboard import Keyboard
from ui.browser.picture import PICTURE
from ui.browser.pointer import Pointer
from ui.browser.screen import PageScreen
from ui.controls import Controls
from ui.game import Mark


def start() -> None:
    _Page()


class _Page:
    def __init__(self) -> None:
        host = BrowserHost()
        self._table = by_id("table")
        self._dialogs = Opener(lambda: self._app)
        self._screen = PageScreen(host, self._dialogs.open, self._shown, self._ask_to_persist)
        self._app = App(host, self._screen, self._size())
        controls = Controls(self._app)
        Pointer(controls, self._screen.access)
        self._keyboard = Keyboard(controls, self._screen.access)
        self._asked_to_persist = False

        if games.start(self._app, window.location.href):
            self._forget_link()
        self._app.resize(self._size())  # the planner may have taken some of the room
        self._see()

        on(document, "click", self._click)
        on(document, "visibilitychange", lambda _: self._see())
        on(window, "pageshow", lambda _: self._see())
        on(window, "pagehide", lambda _: self._hide())
        on(window, "hashchange", self._follow)
        on(window, "storage", self._storage_changed)
        window.ResizeObserver.new(guarded(lambda *_: self._app.resize(self._size()))).observe(
            self._table
        )

    def _size(self) -> tuple[float, float]:
        return self._table.clientWidth, self._table.clientHeight

    def _click(self, event: Event) -> None:
        if pressed := closest(event.target, "[data-do]"):
            self._dialogs.close()
            argument = pressed.getAttribute("data-with") or ""
            commands.do(self._app, pressed.getAttribute("data-do"), argument)
            self._keyboard.rescue_focus()

    def _shown(self) -> None:
        self._keyboard.rescue_focus()

    def _see(self) -> None:
        if document.hidden:
            self._hide()
        else:
            self._app.catch_up()
            self._app.session.remember()
            self._app.see(True)

    def _hide(self) -> None:
        self._app.see(False)
        self._screen.rest()

    def _follow(self, event: Event) -> None:
        if games.follow(self._app, event.newURL):
            self._dialogs.close()
            self._forget_link()

    def _forget_link(self) -> None:
        """So that a reload resumes the game, and the same link can be pasted again."""
        window.history.replaceState(jsnull, "", window.location.pathname)

    def _storage_changed(self, event: Event) -> None:
        # Following a picture would take another, and two tabs would never stop.
        if not document.hidden and not str(event.key).endswith(PICTURE):
            self._app.catch_up()

    def _ask_to_persist(self) -> None:
        """Once there is something to lose: Firefox puts the question to the player."""
        if self._asked_to_persist or Mark.MOVED not in self._app.play.game.marks:
            return
        self._asked_to_persist = True
        storage = getattr(window.navigator, "storage", None)
        if storage and hasattr(storage, "persist"):
            storage.persist().catch(guarded(lambda _: None))

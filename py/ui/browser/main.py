"""Where the page starts: builds the app and turns the browser's events into intents."""

from pyodide.ffi import jsnull
from pyscript import document, window

from ui.app import commands, opening, tab
from ui.app.app import App
from ui.browser.dialogs.opener import Opener
from ui.browser.dom import Event, by_id, guarded, listener, on
from ui.browser.host import BrowserHost
from ui.browser.keyboard import Keyboard
from ui.browser.language import set_language
from ui.browser.picture import PICTURE
from ui.browser.pointer import Pointer
from ui.browser.screen import PageScreen
from ui.play.links import has_link, puzzle_game
from ui.table.layout import Size


def start() -> None:
    set_language()
    host = BrowserHost()
    # So that the first table that takes input is the puzzle's.
    if game := puzzle_game(window.location.href):
        host.load_puzzles(game, lambda _text: _Page(host))
    else:
        _Page(host)


class _Page:
    def __init__(self, host: BrowserHost) -> None:
        self._table = by_id("table")
        self._screen = PageScreen(host, lambda cues: self._dialogs.perform(cues))
        self._app = App(host, self._screen, self._size())
        self._dialogs: Opener = Opener(self._app)
        Pointer(self._app, self._screen.focus.point)
        Keyboard(self._app, self._screen.focus)

        self._app.do(opening.start, window.location.href)
        self._forget_link(window.location.href)
        self._resize()  # the planner may have taken some of the room
        self._follow_visibility()

        document.addEventListener("click", listener(self._click, within="[data-do]"))
        on(by_id("review-slider"), "input", self._slide)
        on(document, "visibilitychange", lambda _event: self._follow_visibility())
        on(window, "pageshow", lambda _event: self._follow_visibility())
        on(window, "pagehide", lambda _event: self._hide())
        on(window, "hashchange", self._follow_address)
        on(window, "storage", self._storage_changed)
        window.ResizeObserver.new(guarded(lambda *_entries: self._resize())).observe(self._table)

    def _size(self) -> Size:
        aside = window.getComputedStyle(by_id("messages")).getPropertyValue("--aside")
        return self._table.clientWidth, self._table.clientHeight, bool(aside)

    def _resize(self) -> None:
        self._app.do(tab.resize, self._size())

    def _click(self, _id: str, command: str, argument: str) -> None:
        self._dialogs.close()
        self._app.do(commands.command, command, argument)
        self._screen.focus.rescue()

    def _slide(self, event: Event) -> None:
        self._app.do(commands.command, "review-go", event.target.value)

    def _follow_visibility(self) -> None:
        if document.hidden:
            self._hide()
        else:
            self._app.do(tab.show)

    def _hide(self) -> None:
        self._app.do(tab.hide)
        self._screen.keep_picture()

    def _follow_address(self, event: Event) -> None:
        if has_link(event.newURL):
            self._dialogs.close()
            self._app.do(opening.follow, event.newURL)
            self._forget_link(event.newURL)

    def _forget_link(self, address: str) -> None:
        """So that a reload resumes the game, and the same link can be pasted again."""
        if has_link(address):
            window.history.replaceState(jsnull, "", window.location.pathname)

    def _storage_changed(self, event: Event) -> None:
        # Following a picture would take another, and two tabs would never stop.
        if not document.hidden and not str(event.key).endswith(PICTURE):
            self._app.do(tab.catch_up)

"""Sound, vibration and small animations that go with a move or a tap."""

from functools import cache, cached_property
from typing import TYPE_CHECKING

from pyscript import window
from pyscript.ffi import to_js

from ui.app.cues import Cues
from ui.app.view import View
from ui.browser.dom import Element, Node, by_id, make
from ui.browser.table import TableView
from ui.stored.settings import Settings
from ui.table.points import Points, earned
from ui.text.words import signed

if TYPE_CHECKING:
    from ui.browser.ending import EndingView

_REFUSAL = "0 0 0 3px #ff5a4d"
_FIGURES = 4  # how many scores can be rising at once
_IGNORED_MS = 450
_CONFETTI = 36
# Milliseconds of vibration and of rest, by turns.
_BUZZ_MOVE, _BUZZ_REFUSAL, _BUZZ_WIN = (8,), (12, 60, 12), (15, 70, 15, 70, 45)


class Effects:
    def __init__(self, table: TableView) -> None:
        self._table = table
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion)")
        self._ending: EndingView | None = None
        self._risen = 0

    def perform(self, before: View, view: View, cues: Cues) -> None:
        settings, win = view.around.settings, view.around.win
        another = view.around.game_id != before.around.game_id
        if cues.refused:
            self._shake(cues.refused, settings)
        if cues.ignored_tap:
            (x, y), table = cues.ignored_tap, self._table.table.element
            bounds = table.getBoundingClientRect()
            mark_ignored_tap(bounds.left + x, bounds.top + y, table)
        if cues.events and view.score != before.score and not settings.hide_score:
            for points in earned(before.table, view.table, cues.events):
                self._show_points(points)
        if self._ending and (another or not win):
            self._ending.stop()
        if (
            win
            and not before.around.win
            and cues.events is not None
            and not self._motionless(settings)
        ):
            self._celebrate(view)
        cheers = view.around.cheers and not before.around.cheers and not another
        if cheers and not self._motionless(settings):
            _throw_confetti()
        if settings.sound and cheers:
            _chime()
        elif settings.sound:
            _sound(before, view, cues, dealt=another and view.untouched)
        if (cues.events or cues.refused) and settings.vibration and can_vibrate():
            _vibrate(_BUZZ_REFUSAL if cues.refused else _BUZZ_WIN if win else _BUZZ_MOVE)

    def _motionless(self, settings: Settings) -> bool:
        return settings.speed == "none" or self._reduced_motion.matches

    def _shake(self, target: str, settings: Settings) -> None:
        frames = {"boxShadow": [_REFUSAL, _REFUSAL, "none"]}
        if not self._motionless(settings):
            frames["translate"] = ["0", "-5px", "5px", "-3px", "0"]
        self._table.node(target).element.animate(to_js(frames), 380)

    def _show_points(self, points: Points) -> None:
        """A figure is reused, and its animation restarts only under another name."""
        lap, turn = divmod(self._risen, _FIGURES)
        self._risen += 1
        figure, (x, y, width, height) = self._figures[turn], points.box
        figure.text(signed(points.amount))
        figure.flag("data-lost", points.amount < 0)
        figure.style(
            f"left:{x + width / 2}px;top:{y + 0.7 * height}px;animation-name:rise-{lap % 2}"
        )

    def _celebrate(self, view: View) -> None:
        from ui.browser.ending import EndingView

        self._ending = self._ending or EndingView()
        self._ending.start(view.table.layout)

    @cached_property
    def _figures(self) -> list[Node]:
        figures = [make("div", class_="points", aria_hidden="true") for _ in range(_FIGURES)]
        by_id("table").append(*figures)
        return [Node(figure) for figure in figures]


def mark_ignored_tap(x: float, y: float, parent: Element) -> None:
    """A ring at this point of the window. It only fades, so it suits reduced motion too.

    `parent` is the dialog or the table that was tapped, or else the body. Nothing else shows over
    a dialog, and Chromium does not let the table cancel a touch under an element outside it.
    """
    ring = _ring()
    parent.append(ring)
    ring.style.cssText = "left:0;top:0"
    box = ring.getBoundingClientRect()  # a dialog that is sliding in carries the ring with it
    left, top = x - box.x - box.width / 2, y - box.y - box.height / 2
    ring.style.cssText = f"left:{left}px;top:{top}px"
    ring.animate(to_js({"opacity": [1, 1, 0]}), _IGNORED_MS)


@cache
def _ring() -> Element:
    return make("div", id="ignored-tap", aria_hidden="true")


@cache
def can_vibrate() -> bool:
    return hasattr(window.navigator, "vibrate") and window.navigator.maxTouchPoints > 0


def _throw_confetti() -> None:
    pieces = [make("i") for _piece in range(_CONFETTI)]
    for index, piece in enumerate(pieces):
        # The golden angle spreads any number of pieces evenly.
        piece.style.cssText = (
            f"--angle:{index * 137.5}deg;--reach:{12 + 34 * index / _CONFETTI}vmin"
        )
    by_id("confetti").replaceChildren(*pieces)


def _chime() -> None:
    from ui.browser.sound import play
    from ui.table import sounds

    play(sounds.beats_of((), won=True))


def _sound(before: View, view: View, cues: Cues, dealt: bool) -> None:
    from ui.browser.sound import play
    from ui.table import sounds

    if dealt or not before.around.settings.sound:  # the switch lets the player hear what it does
        play(sounds.DEAL)
    elif cues.refused:
        play(sounds.REFUSAL)
    elif cues.events is not None and view.moves < before.moves:
        play(sounds.UNDO)
    elif cues.events is not None:
        play(sounds.beats_of(cues.events, won=view.around.win is not None))


def _vibrate(pattern: tuple[int, ...]) -> None:
    """Only under a finger: never for a key, a replay or the automatic finish."""
    if getattr(window.event, "pointerType", "") == "touch":
        window.navigator.vibrate(to_js(pattern))

"""Real mouse and key events, aimed through the page hooks alone so that any release takes them."""

import time

from engine.cards import DECK
from engine.position import TURNS
from tools.tab import Tab

_DRAG_STEPS = 4
_PRESS_SECONDS = 0.06  # A quick finger's. A page may use the time.


def tap(tab: Tab, move: str) -> None:
    if move in TURNS:
        _stroke(tab, tab.run("return probe.turner()"))
    else:
        _stroke(tab, tab.run("return probe.grip(arguments[0])", move[:2]))


def drop(tab: Tab, move: str) -> None:
    card, to = move[:2], move[2:]
    if len(to) == len("3T") and to not in DECK:  # Spider names two columns; the last card moves
        card, to = f"t{to[0]}".replace("T", "10"), to[1].replace("T", "10")
    target = to if to in DECK else f"f{card[1]}" if to == "f" else f"t{to}"
    _stroke(tab, *tab.run("return [...arguments].map(probe.grip)", card, target))


def key(tab: Tab, move: str) -> None:
    assert move in TURNS
    for kind in ("keyDown", "keyUp"):
        tab.cdp("Input.dispatchKeyEvent", type=kind, key="d")


def undo(tab: Tab, move: str) -> None:
    _stroke(tab, tab.run("return probe.middle('#undo')"))


def _stroke(tab: Tab, start: list[float], end: list[float] | None = None) -> None:
    """Without an end, a click."""

    def send(kind: str, x: float, y: float) -> None:
        tab.cdp("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    send("mousePressed", *start)
    time.sleep(_PRESS_SECONDS)
    if end:
        for step in range(1, _DRAG_STEPS + 1):
            path = zip(start, end, strict=True)
            send("mouseMoved", *(a + (b - a) * step / _DRAG_STEPS for a, b in path))
    send("mouseReleased", *(end or start))

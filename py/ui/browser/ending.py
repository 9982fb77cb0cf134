"""Plays the ending of a won game, until it is over or the player touches anything."""

import json
from functools import cached_property
from itertools import cycle
from typing import Any

from pyscript import document, window

from engine.cards import Card, rank_label
from ui.browser.dom import Element, by_id, guarded, make, on
from ui.table.endings import ENDINGS, Flight
from ui.table.layout import Layout

_LANDING_MS = 450  # for the winning card


class EndingView:
    def __init__(self) -> None:
        self._table = by_id("table")
        self._endings = cycle(ENDINGS)
        self._layout: Layout | None = None  # while an ending is on
        self._began = 0.0
        self._animations: list[Any] = []
        self._trails: _Trails | None = None
        self._request = 0
        self._on_frame = guarded(self._frame)
        for event in ("pointerdown", "keydown"):
            on(document, event, lambda _event: self.stop())
        on(window, "resize", lambda _event: self.stop())

    def start(self, layout: Layout) -> None:
        self._layout, self._began = layout, window.performance.now() + _LANDING_MS
        self._request = window.requestAnimationFrame(self._on_frame)

    def stop(self) -> None:
        if not self._layout:
            return
        window.cancelAnimationFrame(self._request)
        for animation in self._animations:
            animation.cancel()
        if self._trails:
            self._trails.canvas.remove()
        self._layout, self._animations, self._trails = None, [], None
        self._table.removeAttribute("data-ending")

    def _frame(self, now: float) -> None:
        if self._layout and not self._animations and now >= self._began:
            self._launch(self._layout)
        if self._trails:
            self._trails.draw_until(self._animations[-1].currentTime)
        if self._animations and self._animations[-1].playState == "finished":
            self.stop()
        else:
            self._request = window.requestAnimationFrame(self._on_frame)

    def _launch(self, layout: Layout) -> None:
        size = self._table.clientWidth, self._table.clientHeight
        flights, trails = next(self._endings)(layout, size)
        length = max(flight.wait_ms + flight.ms for flight in flights.values())
        self._table.setAttribute("data-ending", "")
        for order, (card, flight) in enumerate(flights.items()):
            element = by_id(f"card-{card}")
            element.style.setProperty("--order", len(flights) - order)
            poses = [
                f"translate({x:.1f}px,{y:.1f}px) rotate({a:.0f}deg)" for x, y, a in flight.poses
            ]
            timing = {
                "delay": flight.wait_ms,
                "duration": flight.ms,
                "endDelay": length - flight.wait_ms - flight.ms,  # so that all keep the same time
                "fill": "both",
            }
            self._animations.append(element.animate(_js({"transform": poses}), _js(timing)))
        if trails:
            self._trails = _Trails(flights, layout, size)
            self._table.append(self._trails.canvas)


class _Trails:
    """A canvas under the cards, on which each leaves its likeness at every step."""

    def __init__(self, flights: dict[Card, Flight], layout: Layout, size: tuple[int, int]) -> None:
        self.canvas, self._pen = _canvas(*size)
        self.canvas.id = "trails"
        self._trails = [_Trail(card, flight, layout) for card, flight in flights.items()]

    def draw_until(self, ms: float) -> None:
        for trail in self._trails:
            trail.draw_until(ms, self._pen)


class _Trail:
    def __init__(self, card: Card, flight: Flight, layout: Layout) -> None:
        self._card, self._flight = card, flight
        self._size = layout.card_width, layout.card_height
        self._drawn = 0

    def draw_until(self, ms: float, pen: Any) -> None:
        wait_ms, step_ms, poses = self._flight
        passed = max(int((ms - wait_ms) / step_ms), self._drawn)
        for x, y, _ in poses[self._drawn : passed]:
            pen.drawImage(self._likeness, round(x), round(y), *self._size)
        self._drawn = passed

    @cached_property
    def _likeness(self) -> Element:
        """Rank and suit are enough, since little but the edges of a trail stays in sight."""
        canvas, pen = _canvas(*self._size)
        style = window.getComputedStyle(by_id(f"card-{self._card}"))
        unit = self._size[0] / 100
        pen.scale(unit, unit)
        pen.fillStyle, pen.strokeStyle = style.getPropertyValue("--stock-paper"), "#0009"
        pen.lineWidth = 1 / unit
        pen.roundRect(0.5 / unit, 0.5 / unit, 100 - 1 / unit, (self._size[1] - 1) / unit, 7)
        pen.fill()
        pen.stroke()
        pen.fillStyle, pen.font = style.color, f"700 36px {style.getPropertyValue('--display')}"
        pen.fillText(rank_label(self._card), 6, 32)
        suit = window.Path2D.new(by_id(f"suit-{self._card[1]}").firstChild.getAttribute("d"))
        pen.transform(0.6, 0, 0, 0.6, 20, 52)
        pen.fill(suit)
        return canvas


def _canvas(width: float, height: float) -> tuple[Element, Any]:
    """With a pen that takes the page's pixels."""
    sharpness = min(window.devicePixelRatio, 2)
    canvas = make("canvas", aria_hidden="true")
    canvas.width, canvas.height = round(width * sharpness), round(height * sharpness)
    pen = canvas.getContext("2d")
    pen.scale(sharpness, sharpness)
    return canvas, pen


def _js(value: object) -> Any:
    """One call into JavaScript, where `to_js` would make one for each of thousands of poses."""
    return window.JSON.parse(json.dumps(value))

"""The ways of scoring Klondike."""

from typing import NamedTuple

from engine.events import Event, Events

_QUICKEST_TIMED_WIN = 30  # seconds


class Scoring(NamedTuple):
    lowest: int  # a game starts with this score, and never falls below it
    home: int
    back_from_home: int
    waste_to_column: int = 0
    flip: int = 0
    recycle: int = 0
    speed: int = 0  # a win adds this, divided by its seconds
    banked: bool = False  # every game's score, won or lost, goes into a running bankroll

    def after(self, score: int, events: Events) -> int:
        for event in events:
            score += self._points(event)
        return max(score, self.lowest)

    def time_bonus(self, seconds: int) -> int:
        return self.speed // seconds if seconds >= _QUICKEST_TIMED_WIN else 0

    def _points(self, event: Event) -> int:
        if event.kind == "flipped":
            return self.flip
        if event.kind == "recycled":
            return self.recycle
        if event.kind != "moved":
            return 0
        if event.target.startswith("f"):
            return self.home
        if event.source.startswith("f"):
            return self.back_from_home
        return self.waste_to_column if event.source == "waste" else 0


STANDARD = Scoring(
    lowest=0, home=10, back_from_home=-15, waste_to_column=5, flip=5, recycle=-20, speed=700_000
)
VEGAS = Scoring(lowest=-52, home=5, back_from_home=-5, banked=True)

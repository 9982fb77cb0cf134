"""The ways of scoring Klondike."""

from typing import NamedTuple

from engine.events import Event, Events
from engine.position import speed_bonus


class Scoring(NamedTuple):
    lowest: int  # a game starts with this score, and never falls below it
    home: int
    back_from_home: int
    waste_to_column: int = 0
    flip: int = 0
    recycle: int = 0
    timed: bool = False  # whether a quick win earns more
    banked: bool = False  # a lost game's cards at home count too

    def after(self, score: int, events: Events) -> int:
        for event in events:
            score += self._points(event)
        return max(score, self.lowest)

    def time_bonus(self, seconds: int) -> int:
        return speed_bonus(seconds) if self.timed else 0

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
    lowest=0, home=10, back_from_home=-15, waste_to_column=5, flip=5, recycle=-20, timed=True
)
VEGAS = Scoring(lowest=-52, home=5, back_from_home=-5, banked=True)

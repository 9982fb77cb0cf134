"""What a move did. Score, narration and sound all read these."""

from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Cards


class Event(NamedTuple):
    kind: Literal["drew", "dealt", "recycled", "moved", "flipped", "removed", "cleared"]
    cards: Cards = ()
    source: str = ""  # piles go by the names of their slots: "waste", "t3", "fH"
    target: str = ""
    row: int = 0  # the row that was cleared, from 1 at the top
    points: int = 0  # the part of the move's score that this earned, if it is to be shown apart


Events: TypeAlias = tuple[Event, ...]

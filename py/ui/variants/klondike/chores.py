"""The moves that are made for a Klondike player."""

from engine.events import Events
from engine.klondike import chores
from engine.klondike.position import Klondike
from engine.piles import FOUNDATIONS
from engine.position import Move

simple_finish = chores.simple_finish


def safe_move(position: Klondike, events: Events) -> Move | None:
    """A card that was just brought down would only go straight back."""
    return None if events[0].source in FOUNDATIONS else chores.safe_move(position)

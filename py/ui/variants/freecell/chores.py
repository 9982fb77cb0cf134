"""The moves that are made for a FreeCell player."""

from engine.events import Events
from engine.freecell import chores
from engine.freecell.position import FreeCell
from engine.position import Move

simple_finish = chores.simple_finish


def safe_move(position: FreeCell, events: Events) -> Move | None:
    return chores.safe_move(position)

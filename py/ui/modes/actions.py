"""What a mode can ask to have done. app/actions.py does it."""

from typing import NamedTuple, TypeAlias

from engine.history import History
from engine.position import Move
from ui.stored.facts import Facts
from ui.stored.game import Mark


class Play(NamedTuple):
    move: Move


class Redo:
    """Go on along the moves that are there."""


class GoTo(NamedTuple):
    cursor: int


class Refuse(NamedTuple):
    reason: str


class Begin(NamedTuple):
    """Put a game that never counts on the table. `mode_of` tells its mode from mark and facts."""

    history: History
    mark: Mark
    facts: Facts


class DealAgain:
    """Begin this deal again, as the player's own game."""


class Return(NamedTuple):
    """To the first of these games that is still saved, or else to a new deal."""

    game_ids: tuple[str, ...]


Action: TypeAlias = Play | Redo | GoTo | Refuse | Begin | DealAgain | Return | None

"""What the stock planner shows."""

from typing import NamedTuple

from engine.cards import Card
from ui.text.cards import named
from ui.text.language import _

MOST_PLANNED_TURNS = 12


class PlannedCard(NamedTuple):
    card: Card | None = None  # None until the player has seen it
    playable: bool = False  # it fits the table

    @property
    def name(self) -> str:
        if self.card is None:
            return _("Not seen yet")
        card = named(self.card)
        return _("{card} (playable)", card=card) if self.playable else str(card)


class PlannedTurn(NamedTuple):
    cards: tuple[PlannedCard, ...]  # those that it draws on this pass, the top one last
    later: tuple[PlannedCard | None, ...]  # its top card under each later heading, if any differs
    made: bool  # so its cards are in the waste


class Plan(NamedTuple):
    """The turns of one pass through the stock."""

    turns: tuple[PlannedTurn, ...] = ()
    headings: tuple[str, ...] = ()  # of this pass, and of those that may differ from it
    spoken: str = ""  # what comes up
    shift: str = ""  # what playing the waste's card changes, in words
    shifted: bool = False  # that card is in hand

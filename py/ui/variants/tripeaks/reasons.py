"""Why a TriPeaks move is worth making. No reason names a card that has not been seen."""

from collections.abc import Collection

from engine.cards import Card
from engine.position import DRAW, Move
from engine.tripeaks.advice import longest_streak, streak_in
from engine.tripeaks.position import TriPeaks
from ui.text.cards import named
from ui.text.language import _, ngettext


def instruction(position: TriPeaks, move: Move) -> str:
    return _("Turn the stock.") if move == DRAW else _("Take the {card}.", card=named(move))


def deed(position: TriPeaks, move: Move) -> str:
    return _("turning the stock") if move == DRAW else _("taking the {card}", card=named(move))


def reason(position: TriPeaks, line: tuple[Move, ...], seen: Collection[Card]) -> str:
    if line[0] == DRAW:
        if fitting := longest_streak(position):
            return _("Leave the {card} for a later streak.", card=named(fitting[0]))
        return _("No card fits.")
    after, events = position.play(line[0])
    kinds, streak = {event.kind for event in events}, streak_in(line, seen)
    if after.won:
        return _("It wins the game.")
    if "cleared" in kinds:
        return _("It clears a peak.")
    if len(streak) > 2:
        return ngettext("{n} more card can follow.", "{n} more cards can follow.", len(streak) - 1)
    if "flipped" in kinds:
        return _("It turns up a card.")
    if len(streak) == 2:
        return _("Then the {card} can follow it.", card=named(streak[1]))
    return _("One card fewer, and no turn spent.")

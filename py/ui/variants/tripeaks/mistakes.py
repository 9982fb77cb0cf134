"""Why a TriPeaks move was a mistake, in two sentences: what it cost, and what was to be had."""

from collections.abc import Collection
from functools import reduce

from engine.cards import Card, Cards
from engine.position import DRAW, Move
from engine.tripeaks.advice import longest_from, streak_in
from engine.tripeaks.position import TriPeaks
from ui.table.presenter import Why
from ui.text.cards import named
from ui.text.language import _, ngettext
from ui.text.words import sentences


def why_not(
    position: TriPeaks, move: Move, better: tuple[Move, ...], seen: Collection[Card]
) -> Why | None:
    streak = streak_in(better, seen)
    if move == DRAW:
        if not streak:
            return None
        lost = _("Turning passes up the {card}.", card=named(streak[0]))
        return Why(sentences(lost, _gain(position, streak)), "tripeaks-take", streak[0])
    if not streak:
        text = _("The {card} was worth more as a link in a later streak.", card=named(move))
        return Why(text, "tripeaks-link", move) if better else None
    own = _streak_from(position, move)
    if _turned_up(position, streak) > _turned_up(position, own):
        lost = _("Taking the {card} turns up fewer cards.", card=named(move))
        return Why(sentences(lost, _gain(position, streak)), "tripeaks-uncover", streak[0])
    if len(longer := _streak_from(position, streak[0])) > len(own):
        lost = _("Taking the {card} cuts the streak short.", card=named(move))
        return Why(sentences(lost, _gain(position, longer)), "tripeaks-streak", streak[0])
    return None


def _streak_from(position: TriPeaks, card: Card) -> Cards:
    return card, *longest_from(card, frozenset(position.free_cards()) - {card})


def _turned_up(position: TriPeaks, streak: Cards) -> int:
    after = reduce(TriPeaks.after, streak, position)
    return len(set(after.free_cards()).difference(position.free_cards()))


def _gain(position: TriPeaks, streak: Cards) -> str:
    if len(streak) > 1:
        return ngettext(
            "The {card} starts a streak of {n} card.",
            "The {card} starts a streak of {n} cards.",
            len(streak),
            card=named(streak[0]),
        )
    if _turned_up(position, streak):
        return _("You could have turned up a card.")
    return _("The stock never comes round again.")

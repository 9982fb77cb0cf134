"""Klondike endings, in which every card not named is home."""

from engine.cards import RANK, SUITS
from engine.klondike.position import Klondike


def laid_out(rules, stock, columns):
    """From "waste/stock" in the order of turning, and "face down/face up" for each column."""
    waste, stock = (tuple(cards.split()) for cards in stock.split("/"))
    piles = [[tuple(cards.split()) for cards in pile.split("/")] for pile in columns.split(",")]
    hidden, shown = zip(*piles, *[((), ())] * (7 - len(piles)), strict=True)
    cards = sum(hidden + shown, waste + stock)
    heights = [min((RANK[c] - 1 for c in cards if c[1] == suit), default=13) for suit in SUITS]
    return Klondike(rules, stock[::-1], waste, tuple(heights), hidden, shown)

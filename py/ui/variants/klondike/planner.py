"""The stock planner: which cards come to the top, now and after the waste is turned over."""

from engine.cards import Card, Cards
from engine.klondike.position import Klondike
from engine.position import DRAW, Move
from ui.table.presenter import Plan, PlannedCard


def plan(start: Klondike, moves: list[Move], position: Klondike) -> Plan:
    # Every drawn card shows in the fan, and undoing a draw does not make it unseen.
    seen = set(start.stock[::-1][: start.draw * moves.count(DRAW)])
    waste, stock, draw = position.waste, position.stock[::-1], position.draw
    this_pass = {*waste[-1:], *_tops(stock, draw)}
    next_pass = _tops(waste + stock, draw)
    if_played = _tops(waste[:-1] + stock, draw) if waste else set()
    cards = tuple(
        PlannedCard(
            card if card in seen else None, card in this_pass, card in next_pass, card in if_played
        )
        for card in waste + stock
    )
    return Plan(cards, waste[-1] if waste else None)


def _tops(cards: Cards, draw: int) -> set[Card]:
    return {*cards[draw - 1 :: draw], *cards[-1:]}

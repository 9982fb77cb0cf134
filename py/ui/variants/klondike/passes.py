"""Klondike's stock, whose cards come round again."""

from engine.cards import Card, Cards
from engine.klondike.position import Klondike
from engine.position import Move


def cards(position: Klondike) -> Cards:
    return position.waste + position.stock


def goal(position: Klondike, move: Move) -> Card:
    return move[:2] if move[:2] in position.waste else position.waste[-1]


def progress(position: Klondike) -> object:
    return len(position.stock) + len(position.waste), position.hidden


def pass_length(position: Klondike) -> int:
    return -(-len(cards(position)) // position.draw) if position.turn() else 0

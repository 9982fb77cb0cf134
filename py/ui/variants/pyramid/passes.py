"""Pyramid's stock, whose cards come round again."""

from engine.cards import Card, Cards
from engine.position import Move
from engine.pyramid.position import Pyramid, cards_of


def cards(position: Pyramid) -> Cards:
    return position.waste + position.stock


def goal(position: Pyramid, move: Move) -> Card | None:
    return next((card for card in cards_of(move) if card not in position.cards), None)


def progress(position: Pyramid) -> object:
    return len(position.stock) + len(position.waste), position.cards


def pass_length(position: Pyramid) -> int:
    return len(position.stock) + len(position.waste) if position.turn() else 0

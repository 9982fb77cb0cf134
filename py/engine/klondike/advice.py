"""Advice that needs no search: where a tapped card goes, and the quick hint."""

from itertools import pairwise

from engine.cards import KING, RANK, SUITS, Card
from engine.klondike.position import Klondike, to_foundation
from engine.piles import builds_on
from engine.position import Move


def best_spot(position: Klondike, card: Card) -> Move | None:
    """Its foundation if the card can go there, else the best column."""
    moves = position.moves_of(card)
    if not moves:
        return None
    if to_foundation(card) in moves:
        return to_foundation(card)
    here = next((c for c, cards in enumerate(position.columns) if card in cards), -1)

    def preference(move: Move) -> tuple[bool, int]:
        # Spare a card that could go home. Otherwise go right, so that taps reach every column.
        column = int(move[2]) - 1
        beneath = position.columns[column]
        return bool(beneath) and position.fits_foundation(beneath[-1]), (column - here) % 8

    return min(moves, key=preference)


def quick_hint(position: Klondike) -> list[Move]:
    """Turns of the stock, if any are needed, and then a useful move. Empty if none is left."""
    turns: list[Move] = []
    seen = set()
    while len(position.waste) not in seen:
        seen.add(len(position.waste))
        if move := _useful_move(position):
            return [*turns, move]
        turn = position.turn()
        if turn is None:
            break
        turns.append(turn)
        position = position.after(turn)
    return []


def _useful_move(position: Klondike) -> Move | None:
    # A card that goes home can come back, and a run can hop for ever. Each of those ranks below
    # the move that it prepares, and that move cannot be taken back, so hints never circle.
    tops = [*position.waste[-1:], *(cards[-1] for cards in position.columns if cards)]
    home = [card for card in tops if position.fits_foundation(card)]
    # Where a lost game pays for its cards at home, a hint never buries one or takes one back.
    banked = position.rules.scoring.banked
    moves = (
        [to_foundation(card) for card in home if banked or RANK[card] <= 2]
        or [move for card in _waiting(position) for move in position.moves_of(card)]
        or [to_foundation(card) for card in home]
        or _room_for_a_king(position)
        or _uncovering(position)
        or ([] if banked else _taking_back(position))
    )
    return moves[0] if moves else None


def _waiting(position: Klondike) -> list[Card]:
    """The cards that it is progress to move: off the deepest face-down pile first, waste last."""
    piles = sorted(zip(position.hidden, position.columns, strict=True), key=lambda p: -len(p[0]))
    return [*(cards[0] for hidden, cards in piles if hidden), *position.waste[-1:]]


def _room_for_a_king(position: Klondike) -> list[Move]:
    coming_again = () if position.recycles_left == 0 else position.waste
    kings = [*_waiting(position), *position.stock, *coming_again]
    if not all(position.columns) or all(RANK[card] != KING for card in kings):
        return []
    piles = zip(position.hidden, position.columns, strict=True)
    return [move for hidden, cards in piles if not hidden for move in position.moves_of(cards[0])]


def _uncovering(position: Klondike) -> list[Move]:
    """Moves of part of a run that let the card beneath go home."""
    return [
        move
        for cards in position.columns
        for beneath, card in pairwise(cards)
        if position.fits_foundation(beneath)
        for move in position.moves_of(card)
    ]


def _taking_back(position: Klondike) -> list[Move]:
    """Moves from a foundation that give a waiting card somewhere to go."""
    waiting = _waiting(position)
    return [
        move
        for suit in SUITS
        for card in position.foundation(suit)[-1:]
        if any(builds_on(other, card) for other in waiting)
        for move in position.moves_of(card)
    ]

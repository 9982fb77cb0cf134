"""Makes a deal, and the moves from it, that lead to a given endgame of Turn 3."""

from typing import NamedTuple

from engine.cards import DECK, RANK, Card
from engine.deals import read_deal
from engine.history import History
from engine.klondike.position import to_column, to_foundation
from engine.position import DRAW, RECYCLE

_STOCK, _DRAW = 24, 3


class Endgame(NamedTuple):
    """Every card that it leaves out is on its foundation."""

    columns: str  # all seven, as "KD KH / TC, QS, ...", with face-down cards before the slash
    waste: str = ""  # its top card last
    stock: str = ""  # whole threes, in the order in which they are turned
    stock_seen: bool = True

    def history(self) -> History:
        return _staged(self)


def _staged(endgame: Endgame) -> History:
    """The cards that are home are dealt on top of the others, in the order in which they go."""
    waste, stock = endgame.waste.split(), endgame.stock.split()
    left = " ".join([endgame.columns.replace(",", " "), *waste, *stock]).split()
    moves = [to_foundation(card) for card in sorted(DECK, key=RANK.__getitem__) if card not in left]
    line = [DRAW] * (_STOCK // _DRAW) + [RECYCLE] if endgame.stock_seen else []

    piles: list[list[Card]] = []
    for column, text in enumerate(endgame.columns.split(",")):
        hidden, _slash, face_up = (part.split() for part in text.rpartition("/"))
        pile = hidden + face_up[:1]
        covering = [moves.pop(0) for _place in range(column + 1 - len(pile))]
        piles.append(pile + [move[:2] for move in reversed(covering)])
        line += covering
        moves += [to_column(card, column) for card in face_up[1:]]

    turned: list[Card] = []
    for first in range(0, _STOCK - len(stock), _DRAW):
        staying = waste[first : first + _DRAW]
        going = [moves.pop(0) for _place in range(_DRAW - len(staying))]
        turned += staying + [move[:2] for move in reversed(going)]
        line += [DRAW, *going]

    rows = [pile[row] for row in range(len(piles)) for pile in piles[row:]]
    history = History(read_deal("k3-" + "".join(rows + turned + stock)))
    history.replay(line)
    return history

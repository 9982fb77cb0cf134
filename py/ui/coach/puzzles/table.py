"""A game's numbered puzzles. Its table has a line for each: deal, rating, theme and moves."""

from typing import NamedTuple

from engine.deals import numbered_deal
from engine.history import History


class Puzzle(NamedTuple):
    game: str
    number: int  # from 1
    deal: int
    rating: int
    theme: str  # the name of a habit
    moves: str  # from the deal to the puzzle

    @property
    def id(self) -> str:
        return f"{self.game}-{self.number}"

    def history(self) -> History:
        history = History(numbered_deal(self.game, self.deal))
        history.replay(self.moves.split())
        return history


def read_table(game: str, text: str) -> list[Puzzle]:
    """Raises ValueError if the text is no table."""
    rows = (line.split(maxsplit=3) for line in text.splitlines())
    return [
        Puzzle(game, number, int(deal), int(rating), theme, moves)
        for number, (deal, rating, theme, moves) in enumerate(rows, 1)
    ]

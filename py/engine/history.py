"""The moves of one game, with a cursor for undo and redo."""

from collections.abc import Iterable

from engine.deals import Deal, read_deal
from engine.errors import BadDealError, IllegalMoveError, MalformedMoveError
from engine.events import Events
from engine.position import Move, Position


class History:
    """Flat lists, because freeing a long chain of parents overflows WebAssembly's stack."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.moves: list[Move] = []
        self.positions = [deal.start()]  # positions[n] is the one after n moves
        self._cursor = 0

    @property
    def cursor(self) -> int:
        """How many of the moves are made; the others have been undone."""
        return self._cursor

    @property
    def position(self) -> Position:
        return self.positions[self._cursor]

    @property
    def played(self) -> list[Move]:
        return self.moves[: self._cursor]

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self.moves)

    def play(self, move: Move) -> Events:
        """Make a move in place of any that were undone."""
        position, events = self.position.play(move)
        self.moves[self._cursor :] = [move]
        self._cursor += 1
        self.positions[self._cursor :] = [position]
        return events

    def replay(self, moves: Iterable[Move]) -> None:
        """Make these moves. On a bad one, the moves before it stay made."""
        for move in moves:
            try:
                self.play(move)
            except (IllegalMoveError, MalformedMoveError) as error:
                code = "illegal-move" if isinstance(error, IllegalMoveError) else "unreadable-move"
                raise type(error)(code, number=str(self._cursor + 1), cause=error) from None

    def finish(self) -> list[Move]:
        """Play out the automatic finish, if it is due."""
        moves = self.position.finish()
        self.replay(moves)
        return moves

    def go_to(self, index: int) -> None:
        """Go to the position after so many moves. All the moves stay, as with undo."""
        if not 0 <= index <= len(self.moves):
            raise IndexError(f"no position {index} among {len(self.moves)} moves")
        self._cursor = index

    def undo(self) -> None:
        """Take back the player's last move, and with it any finish that it set off."""
        self._cursor = max(self._cursor - 1, 0)
        while self.can_undo and self.position.finish():
            self._cursor -= 1

    def redo(self) -> None:
        self._cursor = min(self._cursor + 1, len(self.moves))
        while self.can_redo and self.position.finish():
            self._cursor += 1


def read_position(text: str) -> Position:
    """The position that a deal id and moves, separated by spaces, stand for."""
    return read_history(text).position


def read_history(text: str) -> History:
    words = text.split()
    if not words:
        raise BadDealError("no-deal")
    history = History(read_deal(words[0]))
    history.replay(words[1:])
    return history

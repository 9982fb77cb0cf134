"""The moves of one game, with a cursor for undo and redo."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.deals import Deal, read_deal
from engine.errors import BadDealError, IllegalMoveError, MalformedMoveError
from engine.events import Events
from engine.position import Move, Position


class _Step(NamedTuple):
    before: Position
    after: Position
    events: Events


class History:
    """Flat lists, because freeing a long chain of parents overflows WebAssembly's stack."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.moves: list[Move] = []
        self.positions = [deal.start()]  # positions[n] is the one after n moves
        self.cursor = 0
        self._written = 0, ""  # so many moves, and their text
        self._peeked: dict[Move, _Step] = {}

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def played(self) -> list[Move]:
        return self.moves[: self.cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def written(self, count: int) -> str:
        """The first moves, with spaces between. Each move asks, so the last answer is built on."""
        known, text = self._written if self._written[0] <= count else (0, "")
        text = " ".join([text, *self.moves[known:count]]).lstrip()
        self._written = min(count, len(self.moves)), text
        return text

    def peek(self, move: Move) -> Position:
        """Where a move would lead. Making it next, and the finish that it sets off, is no work."""
        after = position = self._peek(self.position, move)
        for further in after.finish():
            position = self._peek(position, further)
        return after

    def _peek(self, position: Position, move: Move) -> Position:
        step = self._peeked[move] = _Step(position, *position.play(move))
        return step.after

    def play(self, move: Move) -> Events:
        """Make a move in place of any that were undone."""
        here, step = self.position, self._peeked.pop(move, None)
        position, events = step[1:] if step and step.before is here else here.play(move)
        if self._written[0] > self.cursor:
            self._written = 0, ""
        self.moves[self.cursor :] = [move]
        self.cursor += 1
        self.positions[self.cursor :] = [position]
        return events

    def replay(self, moves: Iterable[Move]) -> None:
        """Make these moves. On a bad one, the moves before it stay made."""
        for move in moves:
            try:
                self.play(move)
            except (IllegalMoveError, MalformedMoveError) as error:
                fault = "illegal" if isinstance(error, IllegalMoveError) else "not readable"
                raise type(error)(f"Move {self.cursor + 1} is {fault}. {error}") from None

    def finish(self) -> list[Move]:
        """Play out the automatic finish, if it is due."""
        moves = self.position.finish()
        self.replay(moves)
        return moves

    def undo(self) -> None:
        """Take back the player's last move, and with it any finish that it set off."""
        self.cursor = max(self.cursor - 1, 0)
        while self.can_undo and self.position.finish():
            self.cursor -= 1

    def redo(self) -> None:
        self.cursor = min(self.cursor + 1, len(self.moves))
        while self.can_redo and self.position.finish():
            self.cursor += 1


def read_position(text: str) -> Position:
    """The position that a deal id and moves, separated by spaces, stand for."""
    words = text.split()
    if not words:
        raise BadDealError("There is no deal. A position looks like “k3-3 AHf d”.")
    history = History(read_deal(words[0]))
    history.replay(words[1:])
    return history.position

"""Positions as text in, answers as JSON objects out: what the command and the service share."""

from engine.deals import read_deal
from engine.errors import BadDealError
from engine.history import History
from solver.solve import solve
from solver.verdict import Resumable

_MOVES_PER_PAUSE = 100


class Questions:
    """Answers one question at a time.

    A game asks after every move, so the last question's moves are kept and only new ones replayed.
    """

    def __init__(self) -> None:
        self._history: History | None = None

    def answer(self, text: str, budget: int) -> Resumable[dict[str, object]]:
        """Raises InputError if the text is not a position."""
        history = yield from self._replayed(text)
        answer = yield from solve(history.deal.variant, history.position, budget)
        line = {"line": " ".join(answer.line)} if answer.verdict == "winnable" else {}
        return {"verdict": answer.verdict, **line, "positions": answer.positions}

    def _replayed(self, text: str) -> Resumable[History]:
        words = text.split()
        if not words:
            raise BadDealError("no-deal")
        deal, moves = read_deal(words[0]), words[1:]
        if self._history is None or self._history.deal != deal:
            self._history = History(deal)
        history = self._history
        history.go_to(0)
        for kept, move in zip(history.moves, moves, strict=False):
            if kept != move:
                break
            history.go_to(history.cursor + 1)
        while history.cursor < len(moves):
            history.replay(moves[history.cursor : history.cursor + _MOVES_PER_PAUSE])
            yield
        return history

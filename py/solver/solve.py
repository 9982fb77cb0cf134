"""The way into every search: no win leaves here before the engine has replayed it."""

from collections.abc import Iterable

from engine.errors import InputError
from engine.position import Move, Position
from solver.catalogue import methods_of
from solver.verdict import Answer, Resumable


def solve(variant: str, position: Position, budget: int) -> Resumable[Answer]:
    if position.won:
        return Answer("winnable", 0)
    answer = yield from methods_of(variant).search(position, budget)
    if answer.verdict == "winnable":
        yield
        if not is_win(position, answer.line):
            return Answer("unknown", answer.positions)
    return answer


def is_win(position: Position, line: Iterable[Move]) -> bool:
    try:
        for move in line:
            position = position.after(move)
    except InputError:
        return False
    return position.won

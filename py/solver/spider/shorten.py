"""Takes detours out of a win, so that no hint moves a card only to move it again."""

from collections.abc import Iterator
from itertools import accumulate

from engine.errors import InputError
from engine.position import DRAW, Move
from engine.spider.position import Spider
from solver.spider.steps import Line
from solver.verdict import Resumable


def shortened(start: Spider, line: Line) -> Resumable[Line]:
    moves, positions = list(line), list(accumulate(line, Spider.after, initial=start))
    first = 0
    while first < len(moves):
        for last, shortcut in _shortcuts(moves, first):
            try:
                way = list(accumulate(shortcut, Spider.after, initial=positions[first]))
            except InputError:
                continue
            if way[-1] == positions[last + 1]:
                moves[first : last + 1], positions[first : last + 2] = shortcut, way
                first = max(first - 1, 0)  # the move before may now be spared too
                break
        else:
            first += 1
        yield
    return tuple(moves)


def _shortcuts(moves: list[Move], first: int) -> Iterator[tuple[int, list[Move]]]:
    """Ways from this move to its card's next, in which the card moves once or never."""
    move = moves[first]
    for last, later in enumerate(moves[first + 1 :], first + 1):
        if DRAW in (move, later):
            return
        if later[:3] == move[:2] + move[3]:
            between = moves[first + 1 : last]
            direct = [] if later[3] == move[2] else [move[:3] + later[3]]
            yield last, [*between, *direct]
            yield last, [*direct, *between]
            return

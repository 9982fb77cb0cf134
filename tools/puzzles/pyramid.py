"""Finds a Pyramid puzzle in a game: it can be cleared from here, but not by the obvious play."""

from collections.abc import Iterator
from random import Random

from engine.deals import Deal
from engine.position import TURNS, Move
from engine.pyramid.advice import quick_hint
from engine.pyramid.causes import cause_of
from engine.pyramid.position import Pyramid
from solver.pyramid.players import sensible_player
from solver.pyramid.search import search
from solver.verdict import completed
from tools.puzzles.difficulty import explore, rating_of
from tools.puzzles.games import Found, moves_between
from ui.table.plan import MOST_PLANNED_TURNS

MOST_POSITIONS = 1500
_LEFT = range(3, 16)  # cards in the pyramid


def puzzles_in(deal: Deal, chance: Random) -> Iterator[Found]:
    start = deal.start()
    assert isinstance(start, Pyramid)
    positions = [start, *sensible_player(start, chance)]
    starts = [
        index
        for index, position in enumerate(positions)
        if sum(map(bool, position.cards)) in _LEFT
        and len(position.stock + position.waste) <= MOST_PLANNED_TURNS
        and position.cards != positions[index - 1].cards
    ]
    chance.shuffle(starts)
    for index in starts:
        position = positions[index]
        if obvious_play_fails(position) and (theme := _theme(position)):
            maze = explore(position, _steps, MOST_POSITIONS)
            if maze:
                yield Found(moves_between(positions[: index + 1]), rating_of(maze), theme)


def obvious_play_fails(position: Pyramid) -> bool:
    """Neither the first move on offer nor the quick hint clears the pyramid."""
    hasty = hinted = position
    while moves := hasty.legal_moves():
        hasty = hasty.after(moves[0])
    while line := quick_hint(hinted):
        hinted = hinted.after(line[0])
    return not (hasty.won or hinted.won)


def _theme(position: Pyramid) -> str:
    """The habit that the obvious play lacks, at the move that loses."""
    line = _answer(position)
    while line:
        move = position.legal_moves()[0]
        after = position.after(move)
        then = line[1:] if move == line[0] else _answer(after)
        if not then:
            cause = cause_of(position, move, line)
            return cause.habit if cause else ""
        position, line = after, then
    return ""


def _answer(position: Pyramid) -> tuple[Move, ...]:
    return completed(search(position, MOST_POSITIONS)).line


def _steps(position: Pyramid) -> Iterator[tuple[float, Pyramid | None]]:
    """Each removal at its first chance. The more turns it waits for, the less it appeals."""
    taken: set[Move] = set()
    turns = 0
    while moves := position.legal_moves():
        for move in moves:
            if move not in TURNS and move not in taken:
                taken.add(move)
                after = position.after(move)
                yield 0.5 - min(turns / MOST_PLANNED_TURNS, 1), None if after.won else after
        if moves[-1] not in TURNS:
            return
        position, turns = position.after(moves[-1]), turns + 1

"""Finds a Turn 3 puzzle in a game: a card can be turned up, but not by the obvious play."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random

from engine.deals import Deal
from engine.klondike.advice import quick_hint
from engine.klondike.causes import cause_of
from engine.klondike.position import Klondike
from engine.position import TURNS, Move
from solver.klondike.first_move import first_moves, obvious_moves
from solver.klondike.flip import Node, children, find_flip
from solver.klondike.players import sensible_player
from solver.klondike.table import MaskTable
from solver.verdict import Answer, completed
from tools.puzzles.difficulty import explore, rating_of
from tools.puzzles.games import Found, moves_between

MOST_POSITIONS = 1500  # so that the page can judge any move at once
_FEWEST_HIDDEN = 3
_STARTS_TRIED = 4
# The quick hint must fail as well, but for these themes: it has those two habits built in.
_HINT_AVOIDS = {"landing", "deeper"}
_HOME, _BUILD, _TAKE_BACK = 0.3, 0.0, -1.0  # what appeals to a simulated player


def puzzles_in(deal: Deal, chance: Random) -> Iterator[Found]:
    start = deal.start()
    assert isinstance(start, Klondike)
    positions = [start, *sensible_player(start, chance)]
    # A puzzle begins just after a card has moved, as a player would come upon it.
    starts = [
        index
        for index, (before, position) in enumerate(pairwise(positions), 1)
        if before.stock == position.stock and sum(map(len, position.hidden)) >= _FEWEST_HIDDEN
    ]
    chance.shuffle(starts)
    hard = (index for index in starts if obvious_play_fails(positions[index]))
    for tried, index in enumerate(hard):
        position = positions[index]
        themes = _landing(position) | (_themes(position) if tried < _STARTS_TRIED else set())
        if _flips(position, _hinted_moves(position)):
            themes &= _HINT_AVOIDS
        if themes and (rating := _rating(position)):
            moves = moves_between(positions[: index + 1])
            yield from (Found(moves, rating, theme) for theme in sorted(themes))


def obvious_play_fails(position: Klondike) -> bool:
    return not _flips(position, first_moves(position))


def _hinted_moves(position: Klondike) -> Iterator[Move]:
    while line := quick_hint(position):
        for move in line:
            position = position.after(move)
            yield move


def _flips(position: Klondike, line: Iterable[Move]) -> bool:
    hidden = position.hidden
    for move in line:
        position = position.after(move)
        if position.hidden != hidden:
            return True
    return False


def _themes(position: Klondike) -> set[str]:
    """The habits that save a player from the obvious moves, up to where the obvious play fails."""
    answer, themes = _answer(position), set[str]()
    if not _takes_thought(answer):
        return themes
    for move in first_moves(position):
        answers = {
            each: _after(position, answer, each) for each in (move, *obvious_moves(position))
        }
        for each, then in answers.items():
            if then.verdict == "unwinnable" and (cause := cause_of(position, each, answer.line)):
                themes.add(cause.habit)
        position, answer = position.after(move), answers[move]
        if not answer.line:
            break
    return themes


def _landing(position: Klondike) -> set[str]:
    """This theme is rare, so it is sought at every start.

    A card that goes home can nearly always come back, so its trap need not be final.
    """
    move = next(obvious_moves(position), "")
    if not move.endswith("f") or not _takes_thought(answer := _answer(position)):
        return set()
    cause = None if move == answer.line[0] else cause_of(position, move, answer.line)
    return {cause.habit} & {"landing"} if cause else set()


def _takes_thought(answer: Answer) -> bool:
    return sum(move not in TURNS for move in answer.line) >= 2


def _after(position: Klondike, answer: Answer, move: Move) -> Answer:
    on_course = move == answer.line[0]
    return answer._replace(line=answer.line[1:]) if on_course else _answer(position.after(move))


def _answer(position: Klondike) -> Answer:
    return completed(find_flip(position, MOST_POSITIONS))


def _rating(position: Klondike) -> int | None:
    table = MaskTable(position)

    def steps(node: Node) -> Iterator[tuple[float, Node | None]]:
        for (card, home), child in children(table, node):
            away = card & (node[0] | node[1])
            yield _HOME if home else _BUILD if away else _TAKE_BACK, child

    maze = explore((table.unmoved, table.up, table.offered), steps, MOST_POSITIONS)
    return rating_of(maze) if maze else None

"""Finds a FreeCell puzzle: with one cell left, only one move still wins.

Such positions are rare in play, since a card that can come back loses nothing. So the cells are
filled in every possible way from the first positions of a game, until nothing else can move.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations_with_replacement, islice
from random import Random

from engine.cards import DECK, Cards
from engine.deals import Deal
from engine.freecell.causes import cause_of
from engine.freecell.chores import ready_cards
from engine.freecell.position import CELL_KEYS, FreeCell, run_of
from engine.piles import builds_on
from engine.position import Move
from solver.freecell.players import sensible_player
from solver.freecell.search import search
from solver.verdict import Answer, completed
from tools.puzzles.difficulty import explore, rating_of
from tools.puzzles.games import Found, moves_between

MOST_POSITIONS = 600  # for the verdict on each move, so that the page gives it at once
_LONGEST_OPENING, _QUICK_LOOK, _MOST_IN_MAZE = 12, 60, 400
_TAKES = {card: {other for other in DECK if builds_on(other, card)} for card in DECK}


def puzzles_in(deal: Deal, chance: Random) -> Iterator[Found]:
    start = deal.start()
    assert isinstance(start, FreeCell)
    game = [start, *islice(sensible_player(start, chance), _LONGEST_OPENING)]
    for index in reversed(range(len(game))):
        for moves in _fillings(game[index]):
            position = reduce(FreeCell.after, moves, game[index])
            if not ready_cards(position) and (found := _puzzle(position)):
                yield found._replace(moves=[*moves_between(game[: index + 1]), *moves])
                return


def distinct_moves(position: FreeCell) -> list[Move]:
    """One empty cell or column is as good as another, and a move between two is none."""
    moves = {position.after(move).arrangement: move for move in reversed(position.legal_moves())}
    moves.pop(position.arrangement, None)
    return sorted(moves.values())


def _fillings(position: FreeCell) -> Iterator[list[Move]]:
    """Moves that fill all cells but one, and leave no card a place in the columns."""
    empty = [key for key, card in zip(CELL_KEYS, position.cells, strict=True) if not card]
    held = [card for card in position.cells if card]
    if not empty or min(map(len, position.columns)) < len(empty):
        return
    for sources in combinations_with_replacement(range(len(position.columns)), len(empty) - 1):
        columns: list[Cards] = list(position.columns)
        taken = []
        for source in sources:
            taken.append(columns[source][-1])
            columns[source] = columns[source][:-1]
        free = {*held, *taken, *(column[-1] for column in columns)}
        stuck = all(free.isdisjoint(_TAKES[column[-1]]) for column in columns)
        if stuck and all(len(run_of(column)) == 1 for column in columns):
            yield [card + key for card, key in zip(taken, empty, strict=False)]


def _puzzle(position: FreeCell) -> Found | None:
    moves = distinct_moves(position)
    alive = (m for m in moves if _answer(position.after(m), _QUICK_LOOK).verdict != "unwinnable")
    right, other = [*islice(alive, 2), None, None][:2]
    if other or not right or not (rest := _answer(position.after(right)).line):
        return None
    # The wrong move that keeps a player hoping longest.
    wrong = (move for move in moves if move != right)
    tempting = max(wrong, key=lambda move: _answer(position.after(move)).positions)
    cause = cause_of(position, tempting, (right, *rest))
    rating = _rating(position) if _answer(position).line else None
    return Found([], rating, cause.habit) if cause and rating else None


def _answer(position: FreeCell, budget: int = MOST_POSITIONS) -> Answer:
    return completed(search(position, budget))


def _rating(start: FreeCell) -> int | None:
    """The goal of the simulated players is to get a cell back, and still be able to win."""

    def steps(position: FreeCell) -> Iterator[tuple[float, FreeCell | None]]:
        for move in distinct_moves(position):
            after, appeal = position.after(move), 0 if move[2] in CELL_KEYS else 0.6
            if after.capacity() > 1 and after.arrangement != start.arrangement:
                if _answer(after).line:
                    yield appeal, None
            else:
                yield appeal, alike.setdefault(after.arrangement, after)

    alike = {start.arrangement: start}
    maze = explore(start, steps, _MOST_IN_MAZE)
    return rating_of(maze) if maze else None

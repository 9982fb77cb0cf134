"""Every shipped puzzle is proved, and keeps its number for good."""

import gzip
from collections import Counter
from dataclasses import replace
from functools import cache, reduce
from random import Random
from zlib import crc32

import pytest

from engine.catalogue import PUZZLE_GAMES
from engine.position import TURNS
from solver.catalogue import methods_of
from solver.solve import solve
from solver.verdict import completed
from support.lessons import LESSONS
from tools.puzzles import freecell, klondike, pyramid
from tools.puzzles.difficulty import GOAL, rating_of
from tools.puzzles.make import FOLDER, extend
from ui.coach.puzzles.table import read_table
from ui.variants.habits import HABITS

PARTS = 4  # so that the work is shared between processors


@cache
def table(game):
    return read_table(game, (FOLDER / f"{game}.txt").read_text(encoding="utf-8"))


def after(position, line):
    return reduce(lambda position, move: position.after(move), line, position)


def with_other_hidden_cards(position, chance):
    cards = [card for pile in position.hidden for card in pile]
    chance.shuffle(cards)
    return replace(position, hidden=tuple(tuple(cards.pop() for _ in p) for p in position.hidden))


@pytest.mark.parametrize("part", range(PARTS))
def test_each_of_turn_3_has_an_answer_that_needs_no_unseen_card_and_is_not_obvious(part):
    for puzzle in table("k3")[part::PARTS]:
        position = puzzle.history().position
        other = with_other_hidden_cards(position, Random(puzzle.number))
        line = completed(methods_of("k3").puzzle(other, klondike.MOST_POSITIONS)).line
        assert sum(move not in TURNS for move in line) >= 2, puzzle
        before = after(position, line[:-1])
        assert position.hidden == before.hidden != before.after(line[-1]).hidden, puzzle
        assert klondike.obvious_play_fails(position), puzzle


@pytest.mark.parametrize("part", range(PARTS))
def test_in_each_of_freecell_only_one_move_wins(part):
    for puzzle in table("fc")[part::PARTS]:
        position = puzzle.history().position
        tried = map(position.after, freecell.distinct_moves(position))
        verdicts = Counter(completed(solve("fc", at, freecell.MOST_POSITIONS))[0] for at in tried)
        assert verdicts == {"winnable": 1, "unwinnable": 7}, puzzle


def test_each_of_pyramid_can_be_cleared_but_not_by_the_obvious_play():
    for puzzle in table("py"):
        position = puzzle.history().position
        line = completed(methods_of("py").puzzle(position, pyramid.MOST_POSITIONS)).line
        assert after(position, line).won, puzzle
        assert pyramid.obvious_play_fails(position), puzzle


def test_there_are_enough_of_every_theme_and_difficulty_in_small_tables():
    themes = Counter(puzzle.theme for puzzle in table("k3"))
    assert min(themes[name] for name in LESSONS) >= 9
    assert {puzzle.theme for game in PUZZLE_GAMES for puzzle in table(game)} <= HABITS.keys()
    assert {puzzle.rating // 200 for puzzle in table("k3")} >= set(range(2, 11))
    assert sum(len(gzip.compress(path.read_bytes())) for path in FOLDER.iterdir()) < 150_000


@pytest.mark.parametrize(
    ("game", "count", "checksum"), [("k3", 2000, 3626899608), ("py", 300, 1749286859)]
)
def test_no_number_changes_its_position(game, count, checksum):
    positions = [f"{puzzle.deal} {puzzle.moves}" for puzzle in table(game)[:count]]
    assert (len(positions), crc32("\n".join(positions).encode())) == (count, checksum)


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_the_command_makes_the_same_puzzles_again_and_goes_on_where_it_stopped(game, tmp_path):
    for count in (2, 4):
        extend(tmp_path / "table.txt", game, count)
    assert read_table(game, (tmp_path / "table.txt").read_text(encoding="utf-8")) == table(game)[:4]


def test_a_longer_way_past_more_traps_is_rated_higher():
    def corridor(length):
        traps = [[] for _ in range(length)]
        ways = [[(0, n + 1 if n + 1 < length else GOAL), (0.3, length + n)] for n in range(length)]
        return ways + traps

    ratings = [rating_of(corridor(length)) for length in (2, 6, 20)]
    assert ratings == sorted({*ratings})

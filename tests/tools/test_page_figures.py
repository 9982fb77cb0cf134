"""The sums of the page's benchmark."""

import pytest

from support.positions import history_of
from tools.bench.page_figures import ratio
from tools.bench.page_frames import GAMES, Cost, figures, inputs
from tools.bench.page_input import drop, key, tap, undo

OURS = [[Cost(4, 20, 30), Cost(6, 20, 30)], [Cost(9, 20, 50), Cost(9, 20, 50)]]
THEIRS = [[Cost(10, 20, 35)] * 2, [Cost(10, 20, 40)] * 2]


def test_a_ratio_compares_each_round_with_itself():
    assert ratio([1, 30, 4], [2, 100, 5]) == "0.50x (0.30 to 0.80)"


def test_a_move_s_figures_stand_beside_the_released_game_s():
    script, _, paint = (figure.row for figure in figures("Tap", OURS, THEIRS))
    assert (
        script == "| Tap: script time | 7.0 ms | 10.0 ms, 23d6eb3 | 0.70x (0.50 to 0.90) | 0.8x |"
    )
    assert "| 50.0 ms | 40.0 ms, 23d6eb3 | +10 ms (-5 to +10) |" in paint


def test_without_the_released_game_the_baseline_is_said_to_be_skipped():
    rows = {(figure.baseline, figure.compared) for figure in figures("Tap", OURS)}
    assert rows == {("skipped: git lacks 23d6eb3", "")}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_legal_and_uses_every_input_more_than_once(game):
    link, line = GAMES[game]
    history_of(link.removeprefix("#deal=").partition("&")[0], line.split())
    ways = [way for way, _ in inputs(line)]
    assert min(map(ways.count, (tap, drop, key, undo))) > 1

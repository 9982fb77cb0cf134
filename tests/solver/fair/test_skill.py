from random import Random

import pytest

from solver.fair.contract import Decision
from solver.fair.skill import skill
from tools.bench.skill import in_order, share_in_order


def game(choices, cost=0.0, chance=0.5, ahead=0.0):
    """So many choices at one chance, the first of which gave `cost` away."""
    return [Decision(chance, cost * (not index), ahead) for index in range(choices)]


def test_skill_halves_with_each_4_in_100_of_the_stake_given_away():
    assert [skill(game(20, cost)) for cost in (0, 0.4, 0.8, 10)] == [100, 50, 25, 0]


def test_the_same_play_scores_the_same_on_a_kind_deal_and_a_hard_one():
    assert skill(game(20, cost=0.2, chance=0.4)) == skill(game(20, cost=0.4, chance=0.8))


def test_every_cost_counts_however_many_there_are():
    scattered = [Decision(0.5, 0.05, 0)] * 8 + game(12)
    assert skill(scattered) == skill(game(20, cost=0.4))


@pytest.mark.parametrize(
    "choices", [game(1, chance=0), game(30, chance=0.02), game(5, ahead=9)], ids=len
)
def test_an_empty_a_hopeless_or_a_barely_begun_game_has_no_figure(choices):
    assert skill(choices) is None


def test_a_game_thrown_away_at_once_has_one():
    assert skill(game(1, cost=0.5)) == 0


def test_a_short_or_unfinished_game_cannot_score_high_and_hides_no_bad_play():
    assert 50 < skill(game(4)) < skill(game(8)) < 100
    assert 50 < skill(game(20, ahead=10)) < skill(game(20, ahead=2)) < 100
    assert skill(game(20, cost=0.8, ahead=10)) == skill(game(20, cost=0.8))
    assert skill(game(4, cost=0.16)) == skill(game(20, cost=0.8))


def test_the_benchmark_counts_a_tie_or_a_player_without_figures_as_out_of_order():
    def evenly(*players):
        return [[(figure, 1) for figure in figures] for figures in players]

    assert in_order(evenly([10, None], [0, 30], [90]))
    assert in_order([[(40, 1)], [(0, 1), (60, 3)], [(90, 1)]])
    for players in ([10], [10], [90]), ([None], [20], [90]), ([1], [3], [2]):
        assert not in_order(evenly(*players))
    alike = evenly(*[range(100)] * 3)
    assert share_in_order(alike, 600, Random(1)) == pytest.approx(1 / 6, abs=0.05)

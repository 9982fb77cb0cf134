"""Par, and what becomes of the par of earlier releases, which was the solver's own count."""

import json
from datetime import date

import pytest

from engine.catalogue import VARIANTS
from support.fakes import Player
from support.positions import moves_of
from tools.bench.par import WonGame, fit
from ui.play.par import par_for
from ui.progress.medals import Medal, medal_of
from ui.stored.facts import PAR
from ui.stored.results import Result

LINE = moves_of("py-19")
OLD_PAR = len(LINE) - 1  # which the line just misses


def store_facts(player, facts, *prefixes):
    for prefix in prefixes:
        player.host.storage[prefix + player.game.id] = json.dumps({"version": 1, "facts": facts})
    return player.reloaded()


@pytest.mark.parametrize("variant", VARIANTS)
def test_par_is_never_under_the_solvers_count(variant):
    assert all(par_for(variant, moves) >= moves for moves in range(1, 400))


def test_the_fit_leaves_half_of_the_wins_within_par():
    wins = [WonGame(moves, 30 + 2 * moves + extra) for moves in (90, 110) for extra in (-5, 0, 80)]
    assert fit(wins) == (30, 2)


def test_a_medal_goes_by_the_par_that_its_win_was_played_against():
    def medal(moves, facts):
        return medal_of(Result("a", "k3", "C", 1, 1, moves, 1, date(2026, 2, 1), facts=facts))

    old, new = {"par": 100}, {"par": 100, "fair-par": 170}
    assert [medal(100, old), medal(170, new)] == [Medal.GOLD] * 2
    assert [medal(101, old), medal(171, new), medal(1, {})] == [Medal.SILVER] * 3


def test_a_game_in_progress_gets_the_new_par_and_keeps_the_old_for_an_older_tab():
    player = store_facts(Player.at("py-19").play(*LINE[:-1]), {"par": OLD_PAR}, "game-facts:")
    (won,) = player.play(LINE[-1]).reloaded().results
    assert won.facts == {"par": OLD_PAR, "fair-par": par_for("py", OLD_PAR)}
    assert player.around.win.figures[1].note == f"Par {won.fact(PAR)}"


def test_a_game_won_against_the_old_par_is_left_as_it_was():
    player = Player.at("py-19").play(*LINE)
    player = store_facts(player, {"par": OLD_PAR}, "game-facts:", "result-facts:").think()
    assert player.around.win.figures[1].note == f"Par {OLD_PAR}"
    assert not player.reloaded().results[0].fact(PAR)


def test_a_win_in_an_older_tab_gets_the_new_par_that_its_game_had():
    player = store_facts(Player.at("py-19").play(*LINE), {"par": OLD_PAR}, "result-facts:")
    player = store_facts(player, {"par": OLD_PAR, "fair-par": 60}, "game-facts:")
    assert player.reloaded().results[0].fact(PAR) == 60

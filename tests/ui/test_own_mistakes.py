"""Finished games are reviewed in the background, and their mistakes come back as puzzles."""

import pytest

from support.fakes import Player
from support.positions import link
from support.quick_solver import answer_all
from support.reviews import LATE_MISTAKES, LATE_MISTAKES_FOUND, answer, asked_for
from ui.coach.puzzles import own_mistakes
from ui.coach.puzzles.series import OWN, Series
from ui.progress.skill import skill_trend
from ui.stored.results import Result
from ui.stored.skill import Skill, skill_of

DAY = 86_400_000
DEAL, *MOVES = LATE_MISTAKES.split()
BETTER = {each["index"]: each["better"].split() for each in LATE_MISTAKES_FOUND["findings"]}


def finished():
    player = Player.at(DEAL, MOVES).do("new-game")
    player.host.pass_time(3000)
    return player


def reviewed():
    player = finished()
    answer(player, "review", **LATE_MISTAKES_FOUND)
    return player


def served(player, days=0):
    player.storage.clock += days * DAY
    return player.do("puzzle", str(Series(OWN)))


def due(player, days=0):
    mistakes = own_mistakes.due(player.state.store, player.storage.clock + days * DAY)
    return [mistake.costly for mistake in mistakes]


def test_a_finished_game_is_reviewed_last_of_all_and_only_while_the_page_shows():
    player = finished()
    worker = player.host.workers[-1]
    (asked,) = asked_for(player, "review")
    assert asked["position"] == LATE_MISTAKES
    assert asked["priority"] > max(r["priority"] for r in worker.open.values() if r != asked)
    assert (player.hide(), worker.open) == (player, {})
    assert (player.show(), worker.open[asked["id"]]) == (player, asked)


def test_its_result_keeps_the_figure_and_the_habits_and_it_is_not_reviewed_again():
    player = reviewed()
    assert skill_of(player.results[0]) == Skill(31, 23, 7, {"back": 26, "few": 12})
    assert skill_of(player.results[0].without_moves()) == Skill(31, 23, 7, {})
    player = player.reloaded()
    player.host.pass_time(3000)
    assert asked_for(player.do("review-past", LATE_MISTAKES), "review") == []
    assert not player.storage.under("studied:").keys() - {f"studied:{DEAL}"}


def test_a_game_that_is_taken_up_again_meanwhile_gets_no_figure():
    player = Player.at(DEAL, MOVES)
    game_id = player.game.id
    player.do("new-game").host.pass_time(3000)
    player.do("resume", game_id).play("d").do("new-game")
    answer(player, "review", **LATE_MISTAKES_FOUND)
    assert (skill_of(player.results[0]), due(player, 1)) == (None, [])
    assert asked_for(player, "review")[-1]["position"] == f"{LATE_MISTAKES} d"


def test_moves_made_for_the_player_are_not_reviewed():
    player = Player(link("k3-3", ["AHf"])).play("ADf").do("show-me")
    while not player.game.won:
        answer_all(player).host.pass_time(5000)
    player.host.pass_time(9000)
    assert (len(player.results), asked_for(player, "review")) == (1, [])


def test_a_mistake_comes_back_after_a_day_a_week_and_a_month_until_it_is_solved():
    player = reviewed()
    assert served(player).message == "No mistake of yours is due today."
    assert sorted(due(player, 1)) == ["5D7", "ACf"]
    served(player, days=1)
    assert player.play(*BETTER[len(player.played)]).around.puzzle == "solved"
    assert player.message == "Solved! You have put that mistake right."

    player.accept("Next puzzle")
    index = len(player.played)
    for wait in (7, 30, 30):
        assert (player.play(MOVES[index]).around.puzzle, player.around.cheers) == ("failed", False)
        assert player.message.startswith("That is the move that you made. Taking the")
        player.accept("Try again").play(*BETTER[index])
        assert player.message.endswith("This one will come back another day.")
        assert (due(player, wait - 1), due(player, wait)) == ([], [MOVES[index]])
        served(player, wait)
    assert player.reloaded().play(*BETTER[index]).offers == ["Learn", "Back to my game"]
    assert due(player, 1000) == []


@pytest.mark.parametrize(("good", "state"), [(True, "solved"), (False, "failed")])
def test_another_line_is_judged_by_the_fair_player(good, state):
    player = served(reviewed(), days=1)
    position = player.play("d").view.table.position
    player.play(next(move for move in position.legal_moves() if move != "d"))
    assert answer_all(player, good).around.puzzle == state
    assert (player.do("puzzle-answer").view.moves, player.notice.move) == (0, "d")


def test_figures_mistakes_and_attempts_travel_in_backups_and_merge():
    one = reviewed()
    two = Player.on_another_device()
    two.take_in(one.export())
    assert (skill_of(two.results[0]).figure, due(two, 2)) == (23, due(one, 2))
    served(two, days=2)
    two.play(*BETTER[len(two.played)])
    one.take_in(two.export())
    assert (len(due(one, 2)), due(one, 2)) == (1, due(two))


@pytest.mark.parametrize("damage", [("d d ", "d x "), ('"costly":"', '"costly":"K'), ("{", "")])
def test_a_damaged_mistake_is_passed_over(damage):
    player = reviewed()
    for key, text in player.storage.under("mistake:").items():
        player.storage[key] = text.replace(*damage)
    assert served(player, days=1).message == "No mistake of yours is due today."


def test_only_the_latest_hundred_are_kept():
    store = Player().state.store
    mistakes = [own_mistakes.OwnMistake(n, f"k3-{n}", "d", "d", "d", "") for n in range(103)]
    own_mistakes.keep_mistakes(store, mistakes)
    assert [mistake for _time, mistake in own_mistakes.unsolved(store)] == mistakes[3:]


def results_with(*texts):
    return [Result("a", "k3", "L", 0, 0, 9, 0, facts={"skill": text}) for text in texts]


def test_the_trend_is_the_mean_of_twenty_games_and_names_the_costliest_habit():
    results = results_with(
        *["9 40 5 king:90"] * 20, *["9 60 5 skip:9 look:4"] * 19, "9 84 25 look:150"
    )
    trend = skill_trend(results)
    assert (trend.now, trend.change, trend.habit) == (65, 25, "look")
    assert (trend.means[0], trend.means[20], len(trend.figures)) == (40, 41, 40)
    assert skill_trend(results[1:]).change is None


def test_games_with_no_figure_or_a_stale_or_damaged_one_make_no_trend():
    assert skill_trend(results_with("", "9 - 0", "8 50 5", "9 101 5", "9 50 5 <b>:1")) is None
    assert skill_trend(results_with("9 50 5 newer:9")).habit is None

"""Numbered puzzles: links, verdicts, ratings, streaks and the lessons' three."""

import pytest

from solver.klondike.first_move import first_move
from support.fakes import Host, Player
from support.lessons import LESSONS
from support.positions import link
from support.quick_solver import answer_all
from ui.coach.puzzles.attempts import Attempt, best_streak, load_attempts, rating_in
from ui.coach.puzzles.series import RATED, STREAK, THEME, Series, choose, read_series
from ui.coach.puzzles.table import read_table
from ui.play.links import PuzzleLink, puzzle_game, read_typed
from ui.variants.habits import HABITS

TABLE = read_table("k3", Host.puzzles("k3"))


def opened(name="k3-17", **options):
    return answer_all(Player(f"#puzzle={name}", **options))


def solve(player):
    while answer_all(player).around.puzzle == "open":
        player.play(player.state.mode.answer()[0])
    assert player.around.puzzle == "solved"
    return player


def slip(player):
    while answer_all(player).around.puzzle == "open":
        position = player.view.table.position
        pyramid = player.game.variant == "py"
        player.play(position.legal_moves()[0] if pyramid else first_move(position))
    assert player.around.puzzle == "failed"
    return player


def assert_shows_the_stock(player):
    position, turns = player.view.table.position, player.around.plan.turns
    shown = tuple(each.card for turn in turns for each in turn.cards)
    assert shown == position.waste + position.stock[::-1]


def attempts(player):
    return load_attempts(player.state.store)


def on_the_table(player):
    return TABLE[int(player.game.facts["puzzle"].split()[0]) - 1]


@pytest.mark.parametrize(
    "address",
    [
        "#puzzle=k3-17",
        "?puzzle=K3-17",
        "#puzzle=17",
        "#Puzzle=k3%2D17).",
        "?utm_source=x#puzzle=k3-17&colour=red",
        "#puzzle= k3-17 try this one",
    ],
)
def test_a_link_opens_its_puzzle_with_the_whole_stock_on_show(address):
    player = Player(address)
    assert (player.around.mode, player.around.puzzle, player.view.moves) == ("puzzle", "open", 0)
    assert (player.played, player.around.can_undo) == (TABLE[16].moves.split(), False)
    assert_shows_the_stock(player)
    assert (player.around.subtitle, player.view.outlook) == (
        "Puzzle 17 · Your rating 1000",
        "unknown",
    )
    assert HABITS[TABLE[16].theme].title not in player.message
    assert puzzle_game(address) == "k3"
    assert read_typed(f"https://cards.example/{address}", "py") == PuzzleLink("k3", 17)
    assert player.accept("Back to my game").around.mode == "game"


def test_pyramid_shows_its_stock_in_a_puzzle_and_in_no_game():
    player = opened("py-3").set("planner", True)
    assert_shows_the_stock(player)
    legal = "".join(player.view.table.position.legal_moves())
    first = next(turn.cards[0] for turn in player.around.plan.turns if not turn.made)
    assert not first.playable or first.card in legal
    history = player.game.history
    assert player.follow(link(history.deal.id, history.moves)).around.plan is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("k3-0", "There is no puzzle 0: they run from 1 to"),
        ("py-99999", "There is no puzzle 99999"),
        ("k1-3", "is no puzzle."),
        ("<b>x", "<b>x"),
        ("", "is no puzzle."),
    ],
)
def test_a_bad_link_names_the_cause_and_leaves_the_game_alone(name, cause):
    player = Player.at("k3-3", ["AHf"]).follow(f"#puzzle={name}")
    assert (cause in player.message, player.played) == (True, ["AHf"])
    assert cause in Player(f"#puzzle={name}").message


@pytest.mark.parametrize("text", ["", "<html>Not found</html>"])
def test_a_table_that_cannot_be_had_is_reported(monkeypatch, text):
    monkeypatch.setattr(Host, "puzzles", lambda _host, _game: text)
    player = Player("#puzzle=k3-17")
    assert (player.around.mode, "could not be downloaded" in player.message) == ("game", True)


@pytest.mark.parametrize("name", ["k3-17", "py-3"])
def test_solving_raises_the_rating_shows_the_theme_and_counts_as_no_game(name):
    player = solve(opened(name))
    (attempt,) = attempts(player)
    rating = rating_in(name[:2], [attempt])
    assert (attempt.puzzle, attempt.solved, rating > 1000) == (name, True, True)
    assert player.message.startswith("Solved! The habit: ")
    assert player.message.endswith(f"Your rating {rating} (+{rating - 1000})")
    assert (player.around.cheers, player.around.win, player.results) == (True, None, [])
    played = player.played
    assert player.play("d").played == played
    assert player.reloaded().message == player.message
    assert player.accept("Next puzzle").around.deal[:2] == name[:2]


@pytest.mark.parametrize("name", ["k3-17", "py-3"])
@pytest.mark.parametrize("fair", [False, True])
def test_a_slip_is_told_at_once_with_why_and_only_the_first_try_counts(name, fair):
    player = slip(opened(name).set("fair_coach", fair))
    assert player.message.startswith("Now it cannot be done. ")
    failed = player.played
    assert (player.play("d").played, player.message[:16]) == (failed, "Try again first.")
    player = answer_all(player.reloaded())
    assert player.accept("Try again").played == failed[:-1]
    assert solve(player.do("restart")).message.startswith("That is the way.")
    rating = rating_in(name[:2], attempts(player))
    assert rating < 1000
    assert rating_in(name[:2], attempts(solve(player.follow(f"#puzzle={name}")))) == rating


def test_moves_made_before_the_verdict_came_are_taken_back_to_the_slip():
    failed = slip(opened()).played
    player = Player("#puzzle=k3-17")
    player.play(*failed[len(player.played) :])
    player.play(player.view.table.position.turn())
    assert answer_all(player).accept("Try again").played == failed[:-1]


def test_the_answer_is_a_miss_and_is_shown_move_by_move():
    player = opened().accept("Answer")
    assert [attempt.solved for attempt in attempts(player)] == [False]
    while answer_all(player).around.puzzle == "open":
        player.play(player.notice.move)
    assert (player.around.puzzle, player.around.cheers) == ("solved", False)


def test_any_line_to_the_goal_is_accepted():
    in_step = next(puzzle for puzzle in TABLE if len(puzzle.history().position.waste) in (3, 6, 9))
    player = opened(in_step.id)
    start = player.view.table.position
    while player.play(player.view.table.position.turn()).view.table.position != start:
        assert answer_all(player).around.puzzle == "open"
    assert solve(player).message.startswith("Solved!")


def test_a_streak_gets_harder_and_ends_at_the_first_miss():
    player, ratings = Player().do("puzzle", str(Series(STREAK))), []
    for length in range(5):
        assert player.around.subtitle.endswith(f"Streak {length}")
        ratings.append(on_the_table(player).rating)
        solve(player).accept("Next puzzle")
    assert ratings[0] < ratings[-1]
    player.accept("Answer")
    assert solve(player).message.endswith("That ends your streak.\nStreak 5 · Best 5")
    assert player.accept("New streak").around.subtitle.endswith("Streak 0")
    assert (best_streak(attempts(player)), rating_in("k3", attempts(player))) == (5, 1000)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_ends_with_joy_and_three_puzzles_on_its_theme(name):
    player = Player().do("lesson", name)
    while not player.game.won:
        player.play(answer_all(player).state.mode.adviser.line[0])
    player.host.pass_time(9000)
    assert player.around.cheers
    player.accept("Three puzzles")
    puzzles = set()
    for count, label in enumerate(["Next puzzle", "Next puzzle", "Next lesson"], 1):
        puzzles.add(on_the_table(player))
        assert player.around.subtitle.endswith(f"{count}/3")
        assert ("That completes the lesson." in solve(player).message) == (count == 3)
        player.accept(label)
    assert [puzzle.theme for puzzle in puzzles] == [name] * 3
    assert (player.around.mode, rating_in("k3", attempts(player))) == ("lesson", 1000)


def test_the_next_puzzle_suits_the_rating_and_none_comes_twice_before_all_have():
    strong = [Attempt(n, "", f"k3-0{n}", True, 1800) for n in range(12)]
    for made in ([], strong):
        wanted = rating_in("k3", made) - 100
        assert abs(choose(Series(), TABLE, made, lambda limit: limit - 1).rating - wanted) <= 50
    series, made = Series(THEME, name=TABLE[0].theme), []
    themed = [puzzle for puzzle in TABLE[:40] if puzzle.theme == series.name]
    for time in range(2 * len(themed)):
        made.append(Attempt(time, "", choose(series, TABLE[:40], made, lambda _: 0).id, True, 900))
    order = [attempt.puzzle for attempt in made]
    assert order == 2 * order[: len(themed)]
    assert {*order} == {puzzle.id for puzzle in themed}


def test_ratings_travel_in_backups_and_two_devices_end_alike():
    one, two = solve(opened()), slip(Player.on_another_device().follow("#puzzle=k3-17"))
    solve(two.follow("#puzzle=k3-18"))
    first, second = one.export(), two.export()
    one.take_in(second)
    two.take_in(first)
    assert (len(attempts(one)), attempts(one)) == (3, attempts(two))


@pytest.mark.parametrize("text", ["", "x", "streak", "rated,k1", "rated,k3,,7,8"])
def test_a_series_that_is_not_understood_is_the_usual_one(text):
    assert read_series(text) == Series(RATED, "k3")


def test_a_habit_with_no_puzzles_of_its_own_gets_those_of_its_lesson():
    assert choose(Series(THEME, name="wait"), TABLE, [], lambda _: 0).theme == HABITS["wait"].lesson

"""What each mode allows, and where it leads."""

import pytest

from support.fakes import Player
from support.lessons import LESSONS, TOUR_STEPS, opening_of
from support.positions import DEAD_STOCK, IDLE_MOVES, LOST, link, moves_of, own_moves
from support.quick_solver import BUDGETS, answer_all
from ui.progress.wins import WinFigure
from ui.stored.game import Mark


def playing(position, fair=False):
    deal, *moves = position.split()
    player = Player(link(deal)).set("fair_coach", fair).set("planner_offered", True)
    return player.play(*moves)


def in_practice(player):
    return answer_all(
        player.do("review").do("review-go", str(len(player.game.history.moves))).do("review-try")
    )


def turns_until_told(player, most=30):
    for turns in range(1, most + 1):
        if answer_all(player.key("turn")).notice and player.notice.move == "none":
            return turns
    return None


def own_moves_in(player):
    return player.played[player.state.play.first_move :]


@pytest.mark.parametrize("fair", [False, True])
@pytest.mark.parametrize("practice", [False, True])
@pytest.mark.parametrize(("position", "one_pass"), [(DEAD_STOCK, 7), (IDLE_MOVES, 3)])
def test_a_dead_end_is_told_after_one_pass(position, one_pass, practice, fair):
    player = in_practice(playing(position, fair)) if practice else playing(position, fair)
    assert turns_until_told(player) == one_pass
    assert player.message.startswith("No useful move is left.")
    assert (player.notice.proved, player.offers[-1]) == (
        not fair,
        "Back to the review" if practice else "New game",
    )
    assert player.key("turn").notice.move == "none", "it stays, with no new search"
    assert player.do("hint").notice.move == "none"


def test_a_lost_game_with_good_moves_left_is_called_lost_after_two_passes():
    player = playing(f"k3-4 {LOST['k3-4']}")
    assert turns_until_told(player) == 14
    assert player.message == "This game is lost."
    assert player.accept("See why").message.startswith("This game is lost. Move 9 lost it")
    assert "You can play on." in player.do("hint").message


def test_a_fair_coach_whose_search_was_cut_short_gives_up_after_two_passes(monkeypatch):
    monkeypatch.setitem(BUDGETS, "fair", 1)
    player = playing(IDLE_MOVES, fair=True)
    assert turns_until_told(player) == 6
    assert (player.message, player.notice.proved) == ("The coach finds no way on.", False)


def test_another_move_after_undo_lifts_the_fair_coachs_dead_end():
    player = playing(DEAD_STOCK, fair=True)
    turns = turns_until_told(player)
    for _move in range(turns + 1):
        player.do("undo")
    assert answer_all(player.play(*"ddd").do("hint")).notice.move == "r"


def test_the_review_of_a_lesson_counts_from_its_start_and_leads_back_to_it():
    player = Player.at("k3-3", ["AHf"]).do("lesson", "few").play("QSf", "KSf", "KCf")
    lesson = player.game.id
    answer_all(player.do("review"))
    assert (player.view.moves, player.around.graph.moves) == (2, 3)
    assert player.around.graph[:2] == ((1, 1, 1, 0), ((2, True),))
    assert player.message.startswith("Move 3 lost the game.")
    assert player.around.graph.caption == "After move 2 · Still winnable"
    for _step in range(3):
        player.do("review-earlier")
    assert player.around.graph.caption == "At the start · Still winnable"
    assert (player.around.can_undo, player.accept("Costly moves").view.moves) == (False, 2)
    assert player.reloaded().do("back").game.id == lesson


@pytest.mark.parametrize("way_on", ["restart", "review-try"])
def test_a_lesson_is_still_a_lesson_after_its_review(way_on):
    player = Player.at("k3-3", ["AHf"]).do("lesson", "deeper").play("QS1").do("review").do(way_on)
    assert (player.around.mode, player.around.subtitle) == ("lesson", "Dig in the deeper pile")
    assert player.play("QC1").view.moves == 1
    answer_all(player.do("show-me"))
    while not player.view.table.position.won:
        answer_all(player).host.pass_time(1000)
    assert (player.message[:12], player.around.win, player.results) == ("Lesson done!", None, [])
    assert player.accept("Back to my game").played == ["AHf"]


@pytest.mark.parametrize("name", ["tour", *LESSONS])
def test_hints_and_show_me_follow_a_lessons_own_line(name):
    line = LESSONS[name].taught.split() if name in LESSONS else [move for move, _ in TOUR_STEPS]
    player = Player().set("fair_coach", True).set("send_safe", True).do("lesson", name)
    for _move in line:
        player.play(player.do("hint").notice.move)
    assert own_moves_in(player)[: len(line)] == line
    player.do("restart").do("show-me").host.pass_time(850 * len(line))
    assert own_moves_in(player)[: len(line)] == line
    assert player.game.marks == {Mark.PRACTICE, Mark.MOVED}


def test_show_me_stops_where_the_tour_ends():
    player = Player().do("lesson", "tour").do("show-me")
    for _second in range(10):
        answer_all(player).host.pass_time(1000)
    assert (len(player.played), player.message[:11]) == (5, "That is all")


def test_a_lessons_hint_turns_back_to_its_line():
    player = Player().do("lesson", "few").play("d")
    while player.do("hint").notice.move in ("d", "r"):
        player.play(player.notice.move)
    assert (player.notice.move, player.game.history.position) == ("QSf", opening_of("few").position)


@pytest.mark.parametrize("command", ["show-me", "hint", "status", "rewind", "finish", "play"])
def test_a_review_has_no_coach_and_never_plays_on(command):
    player = answer_all(playing(f"k3-4 {LOST['k3-4']}").set("live_status", True).do("review"))
    before = player.view
    answer_all(player.do(command)).host.pass_time(2000)
    assert (player.view, player.around.status) == (before, None)
    assert command not in player.around.commands


def test_a_replay_has_no_finish_and_keeps_its_way_back_through_a_reload():
    moves = own_moves("k3-3")[:-1]
    player = Player.at("k3-3", moves)
    own, offered = player.game.id, player.around.can_finish
    player.follow(link("k3-3", moves) + "&replay=1").accept("Play").host.pass_time(200_000)
    assert (offered, player.around.can_finish, player.do("finish").played) == (True, False, moves)
    assert player.reloaded().accept("Back to my game").game.id == own


def test_a_replay_on_a_first_visit_has_no_game_to_go_back_to():
    player = Player(link("py-19", moves_of("py-19")) + "&replay=1")
    assert player.offers == ["Play", "Step", "Play it yourself"]
    player.accept("Play").host.pass_time(200_000)
    assert [offer.label for offer in player.around.win.offers] == ["New game", "Play it yourself"]
    assert (player.accept("Play it yourself").around.mode, player.played) == ("game", [])


def test_can_i_win_in_a_lesson_leaves_ones_own_game_untouched():
    player = Player.at("k3-3", ["AHf"]).do("lesson", "look")
    assert answer_all(player.do("status")).message == "Yes: this game can still be won."
    assert player.accept("Back to my game").game.marks == {Mark.MOVED}


@pytest.mark.parametrize("command", ["hint", "status", "rewind", "show-me", "review"])
def test_each_kind_of_help_is_recorded(command):
    player = Player.at("k3-3", ["AHf"])
    own = player.game.id
    assert player.do(command).do("resume", own).game.marks == {Mark.MOVED, Mark.HINTED}


def test_the_review_of_a_past_game_is_help_only_on_its_own_deal():
    for deal, marks in ("k3-3", {Mark.MOVED, Mark.HINTED}), ("k3-4", {Mark.MOVED}):
        player = Player.at(deal, ["d"]).do("review-past", "k3-3 AHf ADf").do("back")
        assert (player.around.deal, player.game.marks) == (deal, marks)


@pytest.mark.parametrize(
    ("way", "mode"), [("Back to the review", "review"), ("Back to my game", "game")]
)
def test_a_won_practice_game_has_one_score_and_both_ways_back(way, mode):
    *moves, before_last, last = own_moves("k3-3")
    player = in_practice(Player.at("k3-3", moves)).play(before_last)
    player.host.pass_time(60_000)
    player.play(last).host.pass_time(10_000)
    score = player.game.history.position.score
    assert (player.view.score, *player.around.win.figures) == (
        score,
        WinFigure("Score", f"{score}"),
    )
    assert (player.accept(way).around.mode, player.results) == (mode, [])


def test_undo_restart_and_rewind_in_practice_stop_at_its_start():
    moves = LOST["k3-4"].split()
    player = in_practice(playing(f"k3-4 {LOST['k3-4']}"))
    assert (player.view.moves, player.around.can_undo, player.do("undo").played) == (
        0,
        False,
        moves,
    )
    assert player.play("d").do("undo").do("undo").played == moves
    assert answer_all(player.play("d").do("rewind")).played == [*moves, "d"]
    assert player.message.startswith("No win from here.")
    assert (player.do("restart").played, player.around.mode) == (moves, "practice")


def test_practice_that_began_during_the_finish_cannot_be_undone_past_its_start():
    moves = moves_of("k3-3")
    player = Player().do("review-past", " ".join(["k3-3", *moves]))
    assert player.do("review-go", str(len(moves) - 2)).do("review-try").game.won
    assert player.do("undo").played == moves[:-2]


@pytest.mark.parametrize("asked", ["hint", "status", "rewind", "live"])
def test_the_verdict_goes_when_the_coach_stops_peeking(asked):
    player = playing(f"k3-4 {LOST['k3-4']}")
    answer_all(player.set("live_status", True) if asked == "live" else player.do(asked))
    assert "be won" in player.message or "Move 9 lost" in player.message
    assert "be won" not in answer_all(player.set("fair_coach", True)).message


def test_the_grade_does_not_show_without_peeking():
    player = Player.at("k3-3", ["d"])
    player.host.workers[-1].work(until=lambda: "·" in player.around.subtitle)
    assert player.around.subtitle.endswith(" · Deal 3")
    assert player.set("fair_coach", True).around.subtitle == "Deal 3"


def test_a_pause_outlasts_a_reload_and_ends_with_its_game():
    player = Player.at("k3-3", ["d"]).do("pause-game").reloaded()
    player.host.pass_time(5000)
    assert (player.around.paused, player.view.time) == (True, "0:00")
    assert not player.do("pause-game").reloaded().around.paused
    player = player.do("pause-game").follow(link("k3-4")).accept("Back to my game")
    assert (player.around.paused, player.storage.under("here:paused")) == (False, {})


def test_the_menus_own_game_leads_out_of_a_lesson():
    assert Player.at("k3-3", ["AHf"]).do("lesson", "look").do("switch", "k3").played == ["AHf"]


def test_a_dimmed_button_keeps_the_way_back():
    player = Player.at("k3-3", ["AHf"]).do("new-game").do("undo").do("redo")
    assert player.screen.said[-2:] == ["Nothing to undo.", "Nothing to redo."]
    assert player.accept("Back to my game").played == ["AHf"]


def test_a_dead_end_stays_on_the_table_when_the_last_pass_ends():
    player = Player.at("v3-3")
    while turn := player.view.table.position.turn():
        answer_all(player.play(turn))
    assert (player.notice.move, player.results[0].moves) == ("none", player.view.moves)

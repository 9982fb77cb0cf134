import json

import pytest

from engine.tables.proven import proven_numbers
from support.fakes import Player
from support.positions import LOST, link, moves_of, own_moves
from ui.app import tab
from ui.stored.game import Mark
from ui.text.notice import Notice

DEAD_STOCK = "AHf d TS5 d d d 3S3 2D3 TH4 KC1 ADf 2Df d ACf".split()  # noqa: SIM905


def test_a_hint_says_why_and_points():
    player = Player.at("k3-3", ["ADf"]).think().do("hint")
    assert player.message == "Move the Ace of hearts to its foundation. It turns up a card."
    assert "hinted" in player.view.cards["AH"].classes
    assert "place" in player.view.slots["fH"].classes


def test_a_hint_counts_the_turns_to_a_card_and_names_it_only_once_it_is_seen():
    player = Player.at("k3-3", ["AHf", "ADf", "3D5"]).do("hint")
    player.host.pass_time(5000)
    assert player.message.endswith("Turn the stock 2 times. A card comes for the 8 of spades.")
    player.play("d", "d").do("undo").do("undo").do("hint").host.pass_time(5000)
    assert player.message.endswith(
        "Turn the stock 2 times for the 7 of hearts. That card fits on the 8 of spades."
    )


def test_a_hint_is_drawn_as_a_ghost_and_asking_again_gives_the_plan():
    player = Player.at("k3-3", ["ADf"]).think().do("hint")
    (ace, home), ghost = map(player.view.table.layout.box, ("AH", "fH")), player.around.ghost
    assert (ghost, player.notice.proved) == ((("AH",), home.x - ace.x, home.y - ace.y), True)
    while "Plan" not in player.offers:
        player.play(player.notice.move).do("hint")
    move, plan = player.notice.move, player.accept("Plan").notice
    assert (plan.move, plan.line[0], player.around.ghost) == (move, move, None)
    assert len(player.around.arrows) > 1


def test_a_hint_thinks_first_and_guesses_only_after_a_real_wait():
    player = Player.at("py-100002").do("hint")
    player.host.pass_time(3000)
    assert (player.message, player.notice.move) == ("Thinking…", None)
    player.host.pass_time(1500)
    guess = player.notice
    assert guess.text.startswith("A guess:")
    assert (guess.proved, guess.guess, player.around.ghost) == (False, True, None)
    hint = player.think().notice
    assert (hint.proved, hint.guess, hint.move != guess.move) == (True, False, True)
    assert player.play(hint.move).view.outlook == "winnable"


@pytest.mark.parametrize("solver_dies", [False, True])
def test_there_is_no_dead_end_without_proof(solver_dies):
    player = Player.at("k3-100009", DEAD_STOCK)
    for _ in range(2 * solver_dies):
        player.host.workers[-1].died()
    player.do("hint").host.pass_time(10_000)
    assert (player.notice.move, player.offers) == (None, [])
    assert "No useful move" not in player.message


def test_a_player_who_circles_a_dead_stock_is_told_after_one_pass_and_it_is_no_help():
    player, turns = Player.at("k3-100009", DEAD_STOCK).set("planner_offered", True).think(), 0
    while not player.message:
        player.key("turn").think()
        turns += 1
        assert turns <= 8
    assert (turns > 5, player.notice.move, player.notice.proved) == (True, "none", True)
    assert player.offers == ["See why", "New game"]
    assert player.accept("See why").offers == ["Rewind", "Review", "Restart", "New game"]
    assert Mark.HINTED not in player.game.marks
    assert (player.do("dismiss").message, player.key("turn").notice.move) == ("", "none")


def test_circling_the_stock_of_a_game_that_can_be_won_is_left_in_peace():
    player = Player.at("k3-3").set("planner_offered", True)
    for _ in range(20):
        assert player.key("turn").think().message == ""


def test_asking_whether_the_game_can_be_won_is_help_even_with_no_move_made_meanwhile():
    player = Player.at("py-19").do("status").play(*moves_of("py-19"))
    assert "no help" not in player.around.win.remark
    assert [result.outcome for result in player.results] == ["H"]


def test_show_me_does_not_say_that_it_is_playing_while_paused():
    player = Player.at("k3-3").think().do("show-me")
    assert player.message.startswith("Playing.")
    assert player.accept("Pause").message.startswith("Paused.")


def test_no_tap_erases_the_rest_of_a_replay():
    moves = moves_of("k3-3")
    player = Player(link("k3-3", moves) + "&replay=1").tap("stock")
    assert (player.played, player.game.history.moves) == ([], moves)
    assert player.tap(moves[0][:2]).accept("Step").played == moves[:2]


@pytest.mark.parametrize("cover", [("open", "help"), ("pause-game",)])
def test_the_clock_stops_behind_a_dialog_and_in_a_pause(cover):
    player = Player.at("k3-3", ["d"])
    player.host.pass_time(2500)
    player.do(*cover).host.pass_time(60_000)
    assert (player.view.time, player.around.paused) == ("0:02", cover == ("pause-game",))
    player.key("turn") if player.around.paused else player.intend(tab.set_behind_dialog, False)
    player.host.pass_time(1000)
    assert (player.view.time, player.played) == ("0:03", ["d"])


def test_can_i_win_is_answered_once_on_the_table_and_gives_no_move_away():
    player = Player.at("k3-3", ["d"])
    assert player.do("status").message == "Checking…"
    assert player.think().notice == Notice("Yes: this game can still be won.")
    assert (player.around.status, player.play("d").think().notice) == (None, None)


@pytest.mark.parametrize(
    ("deal", "moves", "answer", "offers"),
    [
        ("k3-4", LOST["k3-4"], "This game can no longer be won.", ["Rewind", "Review"]),
        ("k3-2", "d", "This deal could never be won.", ["New game"]),
    ],
)
def test_can_i_win_in_a_lost_game(deal, moves, answer, offers):
    player = Player.at(deal, moves.split()).do("status").think()
    assert (player.message, player.offers) == (answer, offers)


def test_the_live_status_is_a_setting_and_counts_as_help():
    player = Player.at("k3-3", ["d"])
    assert (player.around.status, Mark.HINTED in player.game.marks) == (None, False)
    assert player.set("live_status", True).around.status == "Checking…"
    assert (player.think().around.status, player.notice) == ("Still winnable", None)
    assert Mark.HINTED in player.game.marks


def test_every_change_of_status_is_announced_whether_or_not_it_took_a_search():
    *before, losing = LOST["k3-4"].split()
    player = Player.at("k3-4", before).think().set("live_status", True)
    player.play(losing).think().do("undo").do("redo")
    said = [words for words in player.screen.said if "winnable" in words]
    assert said == ["Still winnable", "No longer winnable"] * 2


def test_the_status_offers_the_way_back_once_when_it_turns_bad():
    *before, losing = LOST["k3-4"].split()
    player = Player.at("k3-4", before).think().set("live_status", True).play(losing).think()
    assert player.accept("Rewind").played == before
    assert player.do("redo").offers == ["Rewind", "Review"]
    assert not player.play("d").notice


def test_a_hint_during_the_finish_does_not_cover_the_win():
    player = Player.at("k3-3", own_moves("k3-3")).do("hint")
    assert (player.message, player.around.win) == ("This game is won.", None)
    player.host.pass_time(10_000)
    assert (player.message, player.around.win.title) == ("", "You won!")


def test_a_linked_deal_that_cannot_be_won_is_played_as_it_is_and_said_so():
    player = Player(link("k3-2")).think().set("live_status", True)
    assert "This deal cannot be won" in player.message
    assert (player.around.deal, player.around.status) == ("k3-2", "Never winnable")
    assert "Rewind" not in player.do("hint").offers


@pytest.mark.parametrize("deal", LOST)
def test_rewind_lands_just_before_the_losing_move(deal):
    moves = LOST[deal].split()
    player = Player.at(deal, moves)
    for _ in range(9):
        player.play(player.game.history.position.legal_moves()[-1])
    all_moves = player.played
    player.set("live_status", True).think().do("hint")
    assert player.around.status == "No longer winnable"
    assert f"Move {len(moves)} lost the game" in player.message
    assert player.notice.move in [*player.game.history.position.legal_moves(), "none"]

    assert player.accept("Rewind").played == moves[:-1]
    assert (player.view.outlook, player.game.history.moves) == ("winnable", all_moves)
    assert player.do("redo").view.outlook == "unwinnable"
    player.do("undo").play(player.do("hint").notice.move)
    assert player.view.outlook == "winnable"


def test_rewind_waits_for_the_search():
    deal, moves = next(iter(LOST.items()))
    player = Player.at(deal, moves.split()).do("rewind")
    assert player.think().played == moves.split()[:-1]


def test_with_no_move_left_pyramid_offers_every_way_out():
    player = Player.at("py-5", LOST["py-5"].split())
    while moves := player.game.history.position.legal_moves():
        player.play(moves[0])
    assert player.message.startswith("No move is left.")
    assert (player.think().offers, player.notice.move) == (["See why", "New game"], "none")
    assert player.accept("See why").offers == ["Rewind", "Review", "Restart", "New game"]
    assert "Rewind" in player.reloaded().think().do("hint").offers


def test_show_me_pauses_steps_and_wins_assisted():
    player = Player.at("k3-3").do("show-me").think()
    player.host.pass_time(2000)
    player.accept("Pause").host.pass_time(9000)
    assert len(player.played) == 2
    assert len(player.accept("Step").played) == 3
    player.accept("Play").host.pass_time(300_000)
    assert "assisted" in player.around.win.remark
    assert "par" not in player.around.win.remark.lower()
    assert [result.outcome for result in player.results] == ["A"]


def test_any_move_takes_over_from_show_me():
    player = Player.at("k3-3").think().do("show-me").tap("stock", after=0)
    player.think().host.pass_time(9000)
    assert (player.played, player.notice) == (["d"], None)


def test_a_stale_answer_is_dropped():
    player = Player.at("k3-3")
    worker = player.host.workers[0]
    asked = min(map(json.loads, worker.posted), key=lambda request: request["priority"])
    player.play("d")
    assert {"drop": asked["id"]} in map(json.loads, worker.posted)
    worker.replied(json.dumps({"id": asked["id"], "verdict": "unwinnable"}))
    assert player.view.outlook == "checking"


def test_a_hidden_page_does_no_work():
    player = Player.at("k3-3", ["d"]).do("show-me")
    player.host.pass_time(5000)
    player.hide()
    assert not player.host.workers[0].service.busy
    assert all(timer.due is None for timer in player.host.timers)
    player.show()
    assert player.think().view.outlook == "winnable"


@pytest.mark.parametrize("silently", [False, True])
def test_a_dead_worker_is_restarted_once_and_then_play_goes_on(silently):
    player = Player.at("k3-3")

    def kill():
        player.host.pass_time(100_000) if silently else player.host.workers[-1].died()

    kill()
    assert player.think().view.outlook == "winnable"
    player.play("d")
    kill()
    assert (len(player.host.workers), player.view.outlook) == (2, "unknown")
    assert player.do("hint").notice.move == "ADf"
    assert int(player.do("new-game").around.deal[3:]) in proven_numbers("k3", "any")
    assert len(player.host.workers) == 2


def test_a_slow_worker_is_not_taken_for_dead():
    player = Player.at("k3-3")
    (worker,) = player.host.workers
    for _ in range(10):
        player.host.pass_time(35_000)
        worker.replied(worker.service.step())  # time for a sign of life, and none for the search
    assert (player.host.workers, player.view.outlook) == ([worker], "checking")
    assert player.think().view.outlook == "winnable"

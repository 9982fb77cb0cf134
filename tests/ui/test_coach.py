import json

import pytest

from engine.history import read_position
from engine.tables.proven import proven_numbers
from support.fakes import Player
from support.positions import LOST, link, moves_of, own_moves


@pytest.mark.parametrize("variant", ["k3", "k1", "py"])
def test_following_only_hints_wins_and_never_repeats_a_position(variant, thorough):
    player, games = Player(), 50 if thorough else 4
    for number in proven_numbers(variant, "any")[::7][:games]:
        player.follow(link(f"{variant}-{number}")).think()
        while not player.game.won:
            # No more thinking: the line is kept, so each hint is there at once.
            player.play(player.do("hint").notice.move)
        positions = player.game.history.positions
        assert len(set(positions)) == len(positions)
    assert sum(result.won for result in player.results) == games


def test_a_hint_says_why_and_points():
    player = Player.at("k3-3", ["ADf"]).think().do("hint")
    assert player.message == "Move the Ace of hearts to its foundation. It turns up a card."
    assert "hinted" in player.view.cards["AH"].classes
    assert "place" in player.view.slots["fH"].classes


def test_a_hint_counts_the_turns_to_a_card():
    player = Player.at("k3-3", ["AHf", "ADf", "3D5"]).do("hint")
    player.host.pass_time(300)
    assert (player.message, player.notice.move) == (
        "Turn the stock 2 times to reach the 7 of hearts.",
        "d",
    )


def test_the_quick_hint_comes_within_300_ms_and_gives_way_to_the_solvers():
    *moves, losing = LOST["k3-4"].split()
    player = Player.at("k3-4", moves).do("hint")
    player.host.pass_time(299)
    assert (player.view.outlook, player.notice.move) == ("checking", losing)
    better = player.think().notice.move
    assert player.play(better).view.outlook == "winnable"


def test_the_status_is_off_until_asked_for_and_gives_no_move_away():
    player = Player.at("k3-3", ["d"])
    assert player.around.status is None
    assert player.do("status").around.status == "Checking…"
    assert (player.think().around.status, player.notice) == ("Still winnable", None)


def test_every_change_of_status_is_announced_whether_or_not_it_took_a_search():
    *before, losing = LOST["k3-4"].split()
    player = Player.at("k3-4", before).think().do("status")
    player.play(losing).think().do("undo").do("redo")
    said = [words for words in player.screen.said if "winnable" in words]
    assert said == ["Still winnable", "No longer winnable"] * 2


def test_a_hint_during_the_finish_does_not_cover_the_win():
    player = Player.at("k3-3", own_moves("k3-3")).do("hint")
    assert (player.message, player.around.win) == ("This game is won.", None)
    player.host.pass_time(10_000)
    assert (player.message, player.around.win.title) == ("", "You won!")


def test_a_linked_deal_that_cannot_be_won_is_played_as_it_is_and_said_so():
    player = Player(link("k3-2")).think().do("status")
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
    player.do("status").think().do("hint")
    assert player.around.status == "No longer winnable"
    assert f"Move {len(moves)} lost it" in player.message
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
    assert player.think().offers == ["Rewind", "Undo", "Restart", "New game"]
    assert player.notice.move == "none"


def test_show_me_pauses_steps_and_wins_assisted():
    player = Player.at("k3-3").do("show-me").think()
    player.host.pass_time(2000)
    player.accept("Pause").host.pass_time(9000)
    assert len(player.played) == 2
    assert len(player.accept("Step").played) == 3
    player.accept("Play").host.pass_time(300_000)
    assert "assisted" in player.around.win.remark
    assert [result.outcome for result in player.results] == ["A"]


def test_any_move_takes_over_from_show_me():
    player = Player.at("k3-3").think().do("show-me").tap("stock", after=0)
    player.think().host.pass_time(9000)
    assert (player.played, player.notice) == (["d"], None)


def test_a_stale_answer_is_dropped():
    player = Player.at("k3-3")
    worker = player.host.workers[0]
    asked = json.loads(worker.posted[0])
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


def test_the_planner_shows_only_seen_cards_and_marks_the_tops():
    player = Player.at("k3-3")
    player.set("planner", True)
    assert [planned.card for planned in player.around.plan.cards] == [None] * 24
    order = player.game.history.deal.deck[28:]
    cards = player.play("d", "d").do("undo").around.plan.cards
    assert [planned.card for planned in cards] == [*order[:6], *[None] * 18]
    assert [i for i, planned in enumerate(cards) if planned.this_pass] == list(range(2, 24, 3))
    shifted = [i for i, planned in enumerate(cards) if planned.next_pass_if_played]
    assert shifted == [*range(3, 24, 3), 23]
    assert player.do("switch", "k1").around.plan is None


def test_the_planners_marks_come_true_in_mid_pass():
    moves = moves_of("k3-3")[:8]
    player = Player.at("k3-3", moves + ["d"] * 4 + ["r", "d", "d", "7H7"])
    player.set("planner", True)
    position, passes = read_position(" ".join(["k3-3", *player.played])), [set()]
    while len(passes) < 3:
        passes[-1].update(position.waste[-1:])
        if position.turn() == "r":
            passes.append(set())
        position = position.after(position.turn())
    cards = player.around.plan.cards
    assert {planned.card for planned in cards if planned.this_pass} == passes[0]
    assert {planned.card for planned in cards if planned.next_pass} == passes[1]

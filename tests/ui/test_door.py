"""Intent, change, settle, draw once; and which message shows."""

import json

import pytest

from support.fakes import Host, Player, Storage
from support.positions import LOST, history_of
from ui.app import commands
from ui.play.questions import Question, solve
from ui.play.solver_client import Priority, SolverClient


@pytest.mark.parametrize("command", ["undo", "hint", "rewind", "new-game", "restart", "status"])
def test_a_command_draws_the_page_once(command):
    player = Player.at("k3-4", LOST["k3-4"].split()).think()
    before = player.screen.drawn
    assert player.do(command).screen.drawn == before + 1


def test_what_drawing_sets_off_waits_its_turn():
    player, order = Player.at("k3-3"), []
    show = player.screen.show

    def meddle(view, cues):
        if view.moves == 1:
            player.app.do(commands.move, "ADf")
        order.append(player.played)
        show(view, cues)

    player.screen.show = meddle
    player.play("AHf")
    assert (order, player.view.moves) == ([["AHf"], ["AHf", "ADf"]], 2)


def test_a_welcome_never_hides_the_reason_for_a_refused_move():
    player = Player.at("k3-3")
    assert "Tap or drag" in player.message
    assert player.tap("4C").message == "The 4 of clubs has nowhere to go."


def test_a_refusal_keeps_the_way_back_to_a_game():
    player = Player.at("k1-1", ["d"]).follow("#deal=k3-3").tap("4C")
    assert player.accept("Back to my game").played == ["d"]


def test_several_questions_stay_open_and_the_most_urgent_is_answered_first():
    host = Host(Storage(), Storage(), 1)
    client = SolverClient(host)
    client.set_awake(True)
    later, dropped, urgent = (Question(client) for _ in range(3))
    later.ask(solve(history_of("k3-3", []), 0, Priority.LOOKING_BACK))
    dropped.ask(solve(history_of("k3-5", []), 0, Priority.ASKED_FOR))
    urgent.ask(solve(history_of("k3-2", []), 0, Priority.ASKED_FOR))
    dropped.ask(None)
    (worker,) = host.workers
    worker.replied(json.dumps({"id": 1, "partial": True}))
    worker.work(until=lambda: not (urgent.waiting and later.waiting))
    assert (urgent.reply.verdict, later.waiting) == ("unwinnable", True)
    worker.work(until=lambda: False)
    assert (later.reply.verdict, dropped.reply) == ("winnable", None)

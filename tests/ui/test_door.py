"""Intent, change, settle, draw once; and which message shows."""

import json

import pytest

from support.fakes import Host, Player, Storage
from support.positions import LOST
from ui.app import commands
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
    later = client.ask("solve", Priority.LOOKING_BACK, position="k3-3")
    dropped = client.ask("solve", Priority.ASKED_FOR, position="k3-5")
    urgent = client.ask("solve", Priority.ASKED_FOR, position="k3-2")
    client.withdraw(dropped)
    (worker,) = host.workers
    worker.replied(json.dumps({"id": later.number, "partial": True}))
    worker.work(until=lambda: urgent.answered or later.answered)
    assert (urgent.reply["verdict"], later.answered) == ("unwinnable", False)
    worker.work(until=lambda: False)
    assert (later.reply["verdict"], dropped.reply) == ("winnable", {})

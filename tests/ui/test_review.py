"""A game is reviewed, stepped through, and tried again."""

import json

import pytest

from support.fakes import Player
from support.positions import LOST, moves_of

MOVES = LOST["k3-4"].split()


def answer(player, job, **reply):
    """In the solver's place: its own tests cover what it finds, which takes seconds."""
    worker = player.host.workers[-1]
    *_, asked = (each for each in map(json.loads, worker.posted) if each.get("job") == job)
    worker.replied(json.dumps({"id": asked["id"], **reply}))
    return asked


def reviewed(mistake=True, last_chance=0.0, **more):
    player = Player.at("k3-4", MOVES).do("review")
    found = {"index": 2, "before": 0.5, "after": 0.2, "mistake": mistake, "better": "d"}
    chances = [0.5] * 3 + [0.2] * 6 + [last_chance]
    luck = [{"index": 6, "change": -0.2}]
    answer(player, "review", progress=0.4, chances=chances, findings=[found], luck=luck, **more)
    return player


def until_done(player):
    player.host.workers[-1].work(until=lambda: player.around.graph.progress is None)
    return player


@pytest.mark.parametrize(
    ("findings", "verdict"),
    [
        ({}, "There was 1 mistake that could be seen."),
        ({"partial": True}, "Looking through your game…"),
        ({"mistake": False}, "Bad luck: there was no clear mistake on what could be seen. What"),
        ({"mistake": False, "last_chance": 0.3}, "There was no clear mistake on what"),
    ],
)
def test_the_verdict_is_plain_and_waits_for_the_last_answer(findings, verdict):
    player = reviewed(**findings)
    assert player.message.startswith(verdict)
    assert player.around.graph.progress == (0.4 if "partial" in findings else None)


def test_the_table_follows_and_the_better_move_waits_to_be_asked_for():
    player = reviewed().do("review-later")
    assert player.played == MOVES[:1]
    assert player.around.graph.caption == "After move 1 · Chance to win: 50%"
    assert player.accept("Costly moves").played == MOVES[:2]
    assert player.message.startswith("Move 3 was a mistake: the Jack of hearts onto")
    assert (player.message.endswith("from 50% to 20%."), player.notice.move) == (True, MOVES[2])
    assert (player.notice.proved, player.around.ghost) == (False, None)
    assert player.accept("Better move").notice.move == "d"
    assert "mistake" not in reviewed(mistake=False).accept("Costly moves").message


def test_practice_is_judged_changes_no_result_and_leads_back():
    player = reviewed().accept("Costly moves").accept("Try from here")
    assert player.message.startswith("Can you find a better move?")
    assert player.play(MOVES[2]).message.startswith("That is the move that you made")
    player.do("undo").play("d")
    assert player.message.startswith("Can you find")
    position = player.view.table.position
    while not (moves := position.moves_of(position.waste[-1])):
        position = player.play("d").view.table.position
    player.play(moves[0])
    asked = answer(player, "judge", good=True, mistake=False)
    assert (asked["position"], asked["line"]) == ("k3-4 6H1 d", " ".join(player.played[2:]))
    assert player.message.startswith("Well found!")
    assert player.accept("Back to the review").message.startswith("Move 3 was a mistake")
    player = player.play("d").reloaded().accept("Back to the review").do("back")
    assert (player.played, player.results, player.around.graph) == (MOVES, [], None)


def test_the_real_solver_reviews_a_short_game():
    player = until_done(Player.at("k3-3", ["AHf", "d"]).do("review"))
    assert len(player.around.graph.chances) == 3
    assert player.message.endswith("Any losing move was bad luck.")


def test_pyramid_gets_the_losing_move_and_a_better_one():
    moves = LOST["py-5"].split()
    player = Player.at("py-5", [*moves, "d"]).do("new-game")
    results = player.results
    until_done(player.do("review-past", f"{results[0].deal} {results[0].line}"))
    assert player.message.startswith(f"Move {len(moves)} lost the game. The solver sees every")
    assert player.around.graph.chances == (1,) * len(moves) + (0, 0)
    better = player.accept("Costly moves").accept("Better move").notice.move
    assert player.play(better).think().view.outlook == "winnable"
    while not player.game.won:
        player.play(player.do("hint").notice.move)
    assert (player.results, "practice" in player.around.win.remark) == (results, True)


def test_a_win_is_reviewed_without_its_panel_and_comes_back_with_it():
    player = Player.at("py-19", moves_of("py-19")).do("review")
    for _ in range(60):
        player.do("review-later")
    assert (player.around.win, player.message[:11]) == (None, "Well played")
    assert (player.do("back").around.win.title, len(player.results)) == ("You won!", 1)


@pytest.mark.parametrize("fair", [False, True])
def test_a_blameless_losing_move_is_named_unless_the_coach_does_not_peek(fair):
    player = Player.at("k3-4", MOVES).set("fair_coach", fair).do("review")
    answer(player, "review", progress=1, chances=[0.4] * 10, findings=[], luck=[])
    player.host.workers[-1].work(until=lambda: "move 9" in player.message)
    named = "Bad luck: move 9 lost the game, but on what could be seen it was no clear mistake."
    assert (player.message == named) != fair
    if not fair:
        assert (player.accept("Costly moves").played, player.notice.move) == (MOVES[:8], MOVES[8])

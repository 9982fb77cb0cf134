"""A game is reviewed, stepped through, and tried again."""

import pytest

from support.fakes import Player
from support.positions import LOST, moves_of
from support.quick_solver import answer_all
from support.reviews import LATE_MISTAKES, LATE_MISTAKES_FOUND, answer, asked_for

MOVES = LOST["k3-4"].split()


def reviewed(mistake=True, last_chance=0.0, fair=True, moves=MOVES, **more):
    player = Player.at("k3-4", moves).set("fair_coach", fair).do("review")
    found = {"index": 2, "before": 0.5, "after": 0.2, "mistake": mistake, "better": "d"}
    chances = [0.5] * 3 + [0.2] * (len(moves) - 3) + [last_chance]
    luck = [{"index": 6, "change": -0.2}]
    answer(player, "review", progress=0.4, chances=chances, findings=[found], luck=luck, **more)
    return player if "partial" in more else answer_all(player)


def lost_early():
    deal, *moves = LATE_MISTAKES.split()
    player = Player.at(deal, moves).do("review")
    answer(player, "review", **LATE_MISTAKES_FOUND)
    return until_done(player)


def until_done(player):
    player.host.workers[-1].work(until=lambda: player.around.graph.progress is None)
    return player


@pytest.mark.parametrize(
    ("findings", "verdict"),
    [
        ({}, "There was 1 mistake that could be seen."),
        ({"partial": True}, "Looking through your game…"),
        ({"mistake": False}, "Bad luck: there was no clear mistake on what could be seen. What"),
        ({"mistake": False, "last_chance": 0.3}, "There has been no clear mistake so far."),
    ],
)
def test_the_verdict_is_plain_and_waits_for_the_last_answer(findings, verdict):
    player = reviewed(**findings).do("review-go", "1")
    assert player.message.startswith(verdict)
    assert player.around.graph.progress == (0.4 if "partial" in findings else None)
    assert ("Costly moves" in player.offers) == (not findings)


def test_nothing_is_told_until_hindsight_has_answered_too():
    player = Player.at("k3-4", MOVES).do("review")
    answer(player, "review", progress=1, chances=[0.4] * 10, findings=[], luck=[], skill=80)
    assert (player.message, player.around.subtitle) == ("Looking through your game…", "Review")
    assert until_done(player).message.startswith(
        "Move 9 lost the game, but that could not be seen."
    )
    assert (player.played, player.notice.move) == (MOVES[:8], MOVES[8])
    assert player.around.subtitle == "Review · Skill 80"
    assert player.do("review-earlier").offers == ["Where it was lost", "Try from here"]


def test_an_unfinished_game_is_told_of_no_losing_move():
    player = reviewed(mistake=False, last_chance=0.3, fair=False, moves=MOVES[:5])
    assert (player.message, player.offers) == (
        "There has been no clear mistake so far.",
        ["Try from here"],
    )


def test_the_review_tells_the_table_s_story_and_opens_on_the_worst_mistake():
    player = lost_early()
    lost = "Move 6 lost the game, but that could not be seen."
    assert player.message == f"{lost} Move 28 was a mistake. Find a better move."
    assert (player.notice.move, player.notice.proved, player.around.ghost) == ("5D7", False, None)
    assert player.around.graph.marks == ((5, False), (21, True), (27, True))
    assert player.accept("Next").message == lost
    assert player.accept("Next").message.startswith("Move 22 was a mistake")
    assert player.around.graph.caption == "After move 21 · Lost, but looked like 38%"
    assert player.do("review-later").message.endswith("There were 2 mistakes that could be seen.")
    assert "Move 6 lost it" in player.do("back").think().do("hint").message


def test_it_asks_before_it_tells_why_and_leads_to_the_lesson_and_the_puzzles():
    player = lost_early()
    assert not player.around.plan.shifted
    assert player.accept("Why?").message.startswith("Taking the 5 of diamonds buries the 7 of")
    assert player.message.endswith("The habit: Work from the back.\n")
    assert (player.notice.line[-1], player.around.plan.shifted) == ("3S6", True)
    assert [bool(arrow.path) for arrow in player.around.arrows] == [False] * 5 + [True]
    turns = player.do("review-go", "4").around.plan.turns
    assert sum(each.card is not None for turn in turns for each in turn.cards) == 3
    player.do("review-go", "27").accept("Why?")
    assert player.accept("Lesson").around.subtitle == "Work from the back"
    player = lost_early().accept("Why?").accept("Puzzles")
    assert (player.around.mode, player.game.facts["puzzle"].split()[-1]) == ("puzzle", "back")


def test_a_player_who_has_begun_to_step_is_not_moved_when_the_findings_come():
    player = reviewed(partial=True).do("review-later")
    answer(player, "review", progress=1, chances=[0.4] * 10, findings=[], luck=[])
    assert answer_all(player).played == MOVES[:1]


def test_a_second_look_is_immediate_even_after_a_reload():
    player = lost_early()
    told = player.message
    player = player.do("back").reloaded().do("review")
    assert (player.message, asked_for(player, "review")) == (told, [])


@pytest.mark.parametrize("damage", [("0.38", "7.38"), ('"sum"', '"sun"'), ("{", "[")])
def test_damaged_findings_are_made_again(damage):
    player = lost_early().do("back")
    for key, text in player.storage.under("here:findings:").items():
        player.storage[key] = text.replace(*damage)
    assert len(asked_for(player.reloaded().do("review"), "review")) == 1


def test_findings_that_find_no_room_are_no_trouble():
    player = Player.at("k3-4", MOVES).set("fair_coach", True).do("review")
    player.storage.quota = player.storage.size() + 30
    answer(player, "review", progress=1, chances=[0.4] * 10, findings=[], luck=[])
    assert (player.around.saving, player.storage.under("here:findings:")) == (True, {})


def test_cards_seen_before_an_undo_count_from_that_move_on():
    player = Player.at("k3-3", ["AHf", "d"])
    drawn = sorted(player.view.table.position.waste)
    player.do("undo").play("ADf", "3D5")
    (asked,) = asked_for(player.do("review"), "review")
    assert asked["glimpsed"] == " ".join(f"1:{card}" for card in drawn)

    (result,) = player.do("back").do("new-game").results
    player = player.reloaded().do("review-past", f"{result.deal} {result.line}")
    assert asked_for(player, "review")[-1]["glimpsed"] == asked["glimpsed"]
    assert "glimpsed" not in result.without_moves().facts


def test_practice_is_judged_changes_no_result_and_leads_back():
    player = answer_all(reviewed(fair=False).accept("Try from here"))
    assert player.message == "Can you find a better move?"
    assert player.play(MOVES[2]).message.startswith("That is the move that you made")
    assert player.do("undo").play("d").think().message == "Well found! Play on if you like."
    assert asked_for(player, "judge") == []
    assert "Move 3 was a mistake" in player.accept("Back to the review").message
    player = player.play("d").reloaded().accept("Back to the review").do("back")
    assert (player.played, player.results, player.around.graph) == (MOVES, [], None)


@pytest.mark.parametrize(
    ("verdict", "told"),
    [
        ({"good": True}, "A good move on what could be seen."),
        ({"mistake": True}, "There is a better move than that."),
        ({}, "That is too close to call."),
    ],
)
def test_practice_in_a_game_that_is_lost_already_says_so(verdict, told):
    warning = "The hidden cards have already lost this game."
    player = lost_early().accept("Try from here").think()
    assert player.message == f"Can you find a better move? {warning}"
    assert player.play("d").message == f"Yes: turning the stock is better. What next? {warning}"
    other = next(m for m in player.view.table.position.legal_moves() if m not in ("d", "r"))
    assert player.play(other).message.startswith("Thinking…")
    assert answer(player, "judge", **verdict)["line"] == f"d {other}"
    assert player.message == f"{told} {warning}"


def test_the_real_solver_reviews_a_short_game():
    player = until_done(Player.at("k3-3", ["AHf", "d"]).do("review"))
    assert len(player.around.graph.chances) == 3
    assert player.message == "There has been no clear mistake so far."


def test_pyramid_gets_the_losing_move_and_a_better_one():
    moves = LOST["py-5"].split()
    player = Player.at("py-5", [*moves, "d"]).do("new-game")
    results = player.results
    until_done(player.do("review-past", f"{results[0].deal} {results[0].line}"))
    assert player.message.startswith(f"Move {len(moves)} lost the game, though some cards were")
    assert player.around.graph.chances == (1,) * len(moves) + (0, 0)
    better = player.accept("Why?").notice.move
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


def test_a_coach_that_does_not_peek_names_no_losing_move():
    player = reviewed(mistake=False, last_chance=0.4)
    assert ("lost" in player.message, player.played) == (False, [])

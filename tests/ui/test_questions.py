"""What is asked of the solver, and what is made of its replies. The replies here are made up."""

import json

import pytest

from support.fakes import Player
from support.positions import LOST, history_of, link
from ui.play import questions
from ui.play.par import par_for
from ui.play.questions import FairReview, Finding
from ui.play.solver_client import Priority
from ui.stored.facts import GRADE, PAR

HISTORY = history_of("k3-3", ["AHf", "ADf", "d"])
HISTORY.undo()
FINDING = {"index": 4, "before": 0.5, "after": 0.2, "mistake": True, "better": "d 7H3"}


def asked(player, job):
    return [each for each in player.host.workers[-1].open.values() if each["job"] == job]


def answer(player, request, **reply):
    worker = player.host.workers[-1]
    worker.post({"drop": request["id"]})
    worker.replied(json.dumps({"id": request["id"], **reply}))
    return player


def about_the_game(player):
    """The one search that is about the game on the table, and how many moves it is after."""
    (request,) = (each for each in asked(player, "solve") if each["priority"] < 9)
    return request, len(request["position"].split()) - 1


@pytest.mark.parametrize(
    ("request_", "fields"),
    [
        (
            questions.solve(HISTORY, 1, Priority.LOOKING_BACK),
            {"priority": 2, "job": "solve", "position": "k3-3 AHf", "looking_back": True},
        ),
        (
            questions.advise(HISTORY, frozenset({"KS"})),
            {
                "priority": 0,
                "job": "fair",
                "position": "k3-3 AHf ADf",
                "seen": "KS",
            },
        ),
        (
            questions.judge(HISTORY, 1, ["d", "ADf"], frozenset(["7H"])),
            {"priority": 0, "job": "judge", "position": "k3-3 AHf", "line": "d ADf", "seen": "7H"},
        ),
        (
            questions.review(HISTORY, "1:7H", Priority.LOOKING_BACK),
            {"priority": 2, "job": "review", "position": "k3-3 AHf ADf d", "glimpsed": "1:7H"},
        ),
        (questions.grade("k3-3"), {"priority": 9, "job": "grade", "deal": "k3-3"}),
        (
            questions.find_deal("py", "hard", 7),
            {"priority": 9, "job": "deal", "variant": "py", "grade": "hard", "first": 7},
        ),
    ],
)
def test_requests(request_, fields):
    assert request_.fields == fields


@pytest.mark.parametrize(
    ("request_", "reply", "read", "of_an_error"),
    [
        (
            questions.solve(HISTORY, 0, Priority.ASKED_FOR),
            {"verdict": "winnable", "line": "d r"},
            ("winnable", ("d", "r")),
            ("unknown", ()),
        ),
        (
            questions.advise(HISTORY, frozenset()),
            {"line": "d", "odds": 0.4, "hopeless": True},
            (("d",), 0.4, True),
            ((), None, False),
        ),
        (
            questions.judge(HISTORY, 0, [], frozenset()),
            {"good": True},
            (True, False),
            (False, False),
        ),
        (
            questions.judge(HISTORY, 0, [], frozenset()),
            {"mistake": True},
            (False, True),
            (False, False),
        ),
        (
            questions.review(HISTORY, "", Priority.WHEN_IDLE),
            {
                "progress": 0.5,
                "skill": 71,
                "choices": 9,
                "chances": [0.5, 0.2],
                "findings": [FINDING, FINDING | {"index": 1}],
                "luck": [{"index": 2, "change": -0.1}, {"index": 3, "change": -0.3}],
            },
            (
                0.5,
                (0.5, 0.2),
                tuple(Finding(n, 0.5, 0.2, True, ("d", "7H3")) for n in (1, 4)),
                3,
                71,
                9,
            ),
            (0, (), (), None, None, 0),
        ),
        (
            questions.review(HISTORY, "", Priority.WHEN_IDLE),
            {"luck": [{"index": 2, "change": 0}]},
            FairReview(),
            FairReview(),
        ),
        (questions.grade("k3-3"), {"grade": "hard"}, "hard", ""),
        (questions.find_deal("py", "any", 0), {"deal": "py-19"}, 19, None),
    ],
)
def test_replies(request_, reply, read, of_an_error):
    assert (request_.read(reply), request_.read({"error": "No memory"})) == (read, of_an_error)


def test_the_losing_move_is_found_by_halving_from_the_deal():
    player, tried = Player(link("k3-4", LOST["k3-4"].split())), []
    while player.state.play.outlook.searching:
        request, index = about_the_game(player)
        tried.append((index, request["priority"]))
        answer(player, request, verdict="winnable" if index < 4 else "unwinnable", line="d")
    assert tried == [(9, 1), (0, 2), (5, 2), (3, 2), (4, 2)]
    assert "Move 4 lost the game." in player.do("hint").message


def test_after_six_undecided_positions_only_a_span_of_moves_is_named():
    player, searches = Player.at("k3-4", [*LOST["k3-4"].split(), "d", "d"]).do("hint"), 0
    while player.state.play.outlook.searching:
        request, index = about_the_game(player)
        assert searches == 0 or "This game is lost." in player.message
        answer(player, request, verdict={0: "winnable", 11: "unwinnable"}.get(index, "unknown"))
        searches += 1
    assert searches == 2 + 6
    assert (
        "One of moves 1 to 11 lost it; the solver can't tell which." in player.do("rewind").message
    )


def test_an_undecided_position_takes_the_line_of_a_later_one():
    player = Player.at("k3-3", ["AHf", "d", "d"])
    answer(player, about_the_game(player)[0], verdict="winnable", line="ADf")
    answer(player.do("undo").do("undo"), about_the_game(player)[0], verdict="unknown")
    assert player.state.mode.adviser.line == ("d", "d", "ADf")


def test_what_was_known_of_undone_moves_is_forgotten_when_they_are_replaced():
    player = Player.at("k3-3", ["AHf"])
    answer(player, about_the_game(player)[0], verdict="unknown")
    assert player.do("status").message == "The solver can't tell whether this game can be won."
    assert player.set("live_status", True).around.status == "Can't tell"
    assert player.do("hint").message.startswith("A guess:")
    assert player.do("undo").play("ADf").view.outlook == "checking"


@pytest.mark.parametrize(
    ("reply", "status", "message", "offers"),
    [
        (
            {"line": "d", "odds": 0.4, "positions": 5},
            "About 2 in 5",
            "Your chances, on what you have seen: About 2 in 5",
            [],
        ),
        (
            {"line": "d", "odds": 0.4, "positions": 5, "partial": True},
            "About 2 in 5",
            "Checking…",
            [],
        ),
        (
            {"line": "", "odds": 0, "hopeless": True},
            "No way on",
            "No useful move is left.",
            ["Review", "New game"],
        ),
        ({"error": ""}, "Can't tell", "The solver can't tell whether this game can be won.", []),
    ],
)
def test_can_i_win_without_peeking(reply, status, message, offers):
    player = Player.at("k3-3").set("fair_coach", True)
    assert asked(player, "fair") == []
    player.set("live_status", True).do("status")
    assert (player.around.status, player.message) == ("Checking…", "Checking…")
    answer(player, *asked(player, "fair"), **reply)
    assert (player.around.status, player.message, player.offers) == (status, message, offers)


def test_the_fair_players_line_is_kept_only_while_it_is_followed():
    player = Player.at("k3-3").set("fair_coach", True).set("live_status", True)
    answer(player, *asked(player, "fair"), line="AHf ADf d", odds=0.5, positions=5)
    assert (player.play("AHf").around.status, asked(player, "fair")) == ("About 1 in 2", [])
    hint = player.do("hint").notice
    assert (hint.move, hint.proved) == ("ADf", False)
    assert (player.do("show-me").notice.move, player.notice.proved) == ("ADf", False)
    assert (player.play("d").around.status, len(asked(player, "fair"))) == ("Checking…", 1)


def test_par_is_asked_for_before_the_grade_and_both_are_withdrawn_with_their_game():
    player = Player.at("k3-3", ["d"])
    (par,) = (each for each in asked(player, "solve") if each["priority"] == 9)
    assert (par["position"], asked(player, "grade")) == ("k3-3", [])
    answer(player, par, verdict="winnable", line="d d d")
    (grade,) = asked(player, "grade")
    assert (player.game.fact(PAR), grade["deal"]) == (par_for("k3", 3), "k3-3")
    own = player.game.id
    player.do("lesson", "tour")
    assert [each for each in player.host.workers[-1].open.values() if "k3-3" in str(each)] == []
    answer(player.do("resume", own), *asked(player, "grade"), grade="hard")
    assert (player.game.fact(GRADE), player.around.subtitle) == ("hard", "Hard · Deal 3")


def test_three_deals_are_kept_ready_and_dealt_in_order():
    player = Player()
    for number in (11, 12, 13):
        (request,) = asked(player, "deal")
        assert (request["variant"], request["grade"]) == ("k3", "easy")
        answer(player, request, deal=f"k3-{number}")
    assert asked(player, "deal") == []
    assert [player.do("new-game").around.deal for _deal in range(2)] == ["k3-11", "k3-12"]
    assert asked(answer(player, *asked(player, "deal"), error="No memory"), "deal") == []
    assert player.reloaded().do("new-game").around.deal == "k3-13"


def test_a_silent_worker_is_asked_for_a_sign_of_life_only_while_the_player_waits():
    player = Player.at("k3-3")
    (worker,) = player.host.workers
    player.host.pass_time(29_999)
    assert not [text for text in worker.posted if "ping" in text]
    player.host.pass_time(1)
    assert "ping" in json.loads(worker.posted[-1])
    answer(player, about_the_game(player)[0], verdict="winnable", line="d")
    player.host.pass_time(200_000)
    assert player.host.workers == [worker]

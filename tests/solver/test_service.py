import json
from itertools import count

import pytest

from engine.history import History, read_position
from solver import service as service_module
from solver.klondike.methods import METHODS
from solver.service import Service

SOLVE = {"id": 1, "job": "solve", "position": "py-5", "positions": 1000}
DEAL = {"id": 2, "job": "deal", "variant": "py", "grade": "any", "first": 7}
FAIR = {"id": 3, "job": "fair", "position": "k3-3 d d d d d d d d AHf ADf", "positions": 600}
JUDGE = {"id": 4, "job": "judge", "position": "k3-3", "line": "AHf"}
LONG_GAME = "k3-3" + " d d d d d d d d r" * 333


@pytest.fixture
def service(monkeypatch):
    """Its clock runs so fast that every step ends at the work's first pause."""
    monkeypatch.setattr(service_module, "perf_counter", count().__next__)
    return Service()


def send(service, *requests):
    for request in requests:
        service.receive(json.dumps(request))


def replies(service, *requests):
    send(service, *requests)
    answered = []
    while service.busy:
        if reply := service.step():
            answered.append(json.loads(reply))
    return answered


def test_an_idle_service_does_nothing(service):
    assert (service.busy, service.step()) == (False, None)


def test_jobs_are_answered_under_the_real_clock():
    solved, dealt = replies(Service(), SOLVE, DEAL)
    assert list(solved) == ["id", "verdict", "line", "positions"]
    assert read_position(f"py-5 {solved['line']}").won
    assert read_position(f"py-10 {dealt.pop('line')}").won
    assert dealt == {"id": 2, "deal": "py-10"}


def test_the_fair_player_answers_early_and_again_at_the_end(service):
    early, last = replies(service, FAIR)
    assert list(early) == ["id", "partial", "line", "odds", "positions", "hopeless"]
    assert list(last) == ["id", "line", "odds", "positions", "hopeless"]
    assert early["positions"] < last["positions"] <= 600


def test_a_review_makes_way_for_a_hint_and_then_goes_on_as_if_alone(service):
    review = {"id": 5, "job": "review", "position": "k3-3"}
    send(service, review)
    while not (first := service.step()):
        pass
    early, hint, *rest = replies(service, FAIR)
    assert (early["id"], hint["id"]) == (FAIR["id"], FAIR["id"])
    assert [json.loads(first), *rest] == replies(Service(), review)
    fields = ["id", "progress", "chances", "findings", "luck", "positions", "skill", "choices"]
    assert list(rest[-1]) == fields


def test_the_budget_is_the_requests(service):
    assert replies(service, SOLVE | {"positions": 4}) == [
        {"id": 1, "verdict": "unknown", "positions": 4}
    ]


def test_solve_jobs_overtake_a_deal_job_that_has_begun(service):
    send(service, DEAL)
    assert service.step() is None
    answered = replies(service, SOLVE, SOLVE | {"id": 3})
    assert [reply["id"] for reply in answered] == [1, 3, 2]
    assert answered[-1]["deal"] == "py-10"


def test_a_lower_priority_number_runs_first_and_equals_keep_their_order(service):
    priorities = {1: 5, 2: 10, 3: -1, 4: 5}
    jobs = [SOLVE | {"id": job, "priority": priority} for job, priority in priorities.items()]
    answered = replies(service, *jobs, DEAL | {"id": 5}, SOLVE | {"id": 6})
    assert [reply["id"] for reply in answered] == [3, 6, 1, 4, 5, 2]


@pytest.mark.parametrize("steps", [1, 5, 31, 33])
def test_a_job_that_is_overtaken_on_the_same_deal_keeps_its_own_position(service, steps):
    slow, urgent = SOLVE | {"position": LONG_GAME, "priority": 5}, SOLVE | {"position": "k3-3 AHf"}
    send(service, slow)
    for _ in range(steps):
        assert service.step() is None
    assert replies(service, urgent) == replies(Service(), urgent) + replies(Service(), slow)


@pytest.mark.parametrize("job", [SOLVE, DEAL])
def test_a_dropped_job_gets_no_reply(service, job):
    send(service, job, job | {"id": 9})
    assert service.step() is None
    assert [reply["id"] for reply in replies(service, {"drop": job["id"]}, {"drop": 404})] == [9]


def test_a_long_game_is_replayed_in_short_steps_and_only_once(service, monkeypatch):
    played = []
    play = History.play
    monkeypatch.setattr(History, "play", lambda self, move: played.append(move) or play(self, move))
    send(service, SOLVE | {"position": LONG_GAME})
    service.step()
    assert 0 < len(played) <= 100
    replies(service)
    played.clear()
    [reply] = replies(service, SOLVE | {"position": f"{LONG_GAME} AHf"})
    assert played == ["AHf"]
    assert read_position(f"{LONG_GAME} AHf {reply['line']}").won


def test_an_answer_does_not_depend_on_earlier_questions(service):
    send(service, SOLVE | {"id": 5, "position": LONG_GAME})
    service.step()
    send(service, {"drop": 5})
    for position in (
        *("k3-3 d d", "k3-3 d", "k3-3 d d d", "k3-3 AHf d", "k3-3 AHf AHf d", "k3-3 AHf d"),
        *("k1-3 AHf d", "k3-3"),
    ):
        request = SOLVE | {"position": position}
        assert replies(service, request) == replies(Service(), request)


@pytest.mark.parametrize(
    ("job", "cause"),
    [
        (SOLVE | {"job": "dance"}, "“job”"),
        (SOLVE | {"position": None}, "“position”"),
        (SOLVE | {"position": " "}, "no deal"),
        (SOLVE | {"position": "py-5 d r"}, "Move 2 is illegal"),
        *((SOLVE | {"positions": bad}, "“positions”") for bad in (-1, True, "9", 1.5, 10**9)),
        *((DEAL | {"variant": bad}, "“variant”") for bad in ("k2", ["k3"])),
        *((SOLVE | {"priority": bad}, "“priority”") for bad in (True, "1", 0.5, None)),
        (FAIR | {"position": "py-5"}, "only k3, k1, s1, s2, s4, tp"),
        (FAIR | {"seen": ["AC"]}, "“seen”"),
        (FAIR | {"seen": "AC 1X"}, "not a card"),
        (
            JUDGE | {"job": "review", "position": "py-5", "priority": 0},
            "only k3, k1, s1, s2, s4, tp",
        ),
        (JUDGE | {"job": "review", "glimpsed": 12, "priority": 0}, "“glimpsed”"),
        (JUDGE | {"job": "review", "glimpsed": "1:7H KS", "priority": 0}, "“KS” is not a number"),
        (JUDGE | {"job": "review", "glimpsed": "1:7X", "priority": 0}, "not a card"),
        (JUDGE | {"seen": "AC 1X"}, "not a card"),
        (JUDGE | {"line": None}, "“line”"),
        (JUDGE | {"line": " "}, "no move"),
        (JUDGE | {"line": "d r"}, "Move 2 is illegal"),
        (JUDGE | {"position": "", "line": "k3-3"}, "no deal"),
        (DEAL | {"grade": "brutal"}, "“grade”"),
        *((DEAL | {"first": bad}, "“first”") for bad in (-1, 10**12, float("nan"), None)),
    ],
)
def test_a_bad_job_is_refused_with_its_cause_and_the_next_runs(service, job, cause):
    refusal, answer = replies(service, job, SOLVE | {"id": 9})
    assert (list(refusal), refusal["id"]) == (["id", "error"], job["id"])
    assert cause in refusal["error"]
    assert answer["verdict"] == "winnable"


@pytest.mark.parametrize(
    "text", ["", "{", "[]", "{}", '{"id": true}', '{"drop": "1"}', "[" * 100_000], ids=len
)
def test_a_request_without_an_id_is_refused(service, text):
    service.receive(text)
    [refusal] = replies(service)
    assert (list(refusal), refusal["id"]) == (["id", "error"], None)


def test_a_search_that_fails_costs_only_its_own_job(service, monkeypatch):
    def greedy(position, budget):
        yield
        raise MemoryError

    monkeypatch.setitem(METHODS, "k3", METHODS["k3"]._replace(search=greedy))
    failure, dealt = replies(service, SOLVE | {"position": "k3-3"}, DEAL)
    assert failure == {"id": 1, "error": "The solver failed: MemoryError()"}
    assert dealt["deal"] == "py-10"

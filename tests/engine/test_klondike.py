import pytest

from engine.deals import read_deal
from engine.errors import IllegalMoveError, MalformedMoveError
from engine.klondike.advice import best_spot, quick_hint
from support.positions import klondike, random_game


def test_a_turn_leaves_the_third_card_on_top_and_a_recycle_does_not_draw():
    start = klondike(stock="5C 4C 3C 2C")
    assert start.after("d").waste == ("2C", "3C", "4C")
    assert start.after("d").after("d").waste == ("2C", "3C", "4C", "5C")
    assert start.after("d").after("d").after("r") == start


@pytest.mark.parametrize(
    ("move", "points"), [("ACf", 10), ("AC2", 5), ("8S3", 5), ("3H4", -15), ("4Hf", 10)]
)
def test_points(move, points):
    position = klondike("KD | 8S", "2D", "9H", "4S", "5C 4H", waste="AC", home="3H", score=50)
    assert position.after(move).score == 50 + points


@pytest.mark.parametrize(("draw", "score", "left"), [(3, 150, 130), (1, 150, 50), (3, 5, 0)])
def test_a_recycle_costs_down_to_zero(draw, score, left):
    assert klondike(waste="5C", draw=draw, score=score).after("r").score == left


@pytest.mark.parametrize(("seconds", "bonus"), [(0, 0), (29, 0), (30, 23333), (181, 3867)])
def test_time_bonus(seconds, bonus):
    assert klondike().time_bonus(seconds) == bonus


def test_no_cycle_raises_the_score_without_end():
    position, best = klondike("4S", "4C", home="3H"), 0
    for _ in range(20):
        for move in ("3H1", "3H2", "3Hf"):
            position = position.after(move)
            best = max(best, position.score)
    assert best == 10


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("AHf", "cannot go to its foundation"),  # never from one foundation to another
        ("2Hf", "cannot go to its foundation"),  # not with a card on it
        ("9D2", "not free"),
        ("5C2", "not free"),
        ("2H3", "cannot go on column 3"),
        ("r", "stock is not empty"),
    ],
)
def test_illegal_moves(move, cause):
    position = klondike("9D | 2H AS", "6H", stock="KC", waste="5C 7C", home="AH")
    with pytest.raises(IllegalMoveError, match=cause):
        position.after(move)


@pytest.mark.parametrize("move", ["", "x", "7H8", "7H0", "1Hf", "7Hff", "6S7H"])
def test_malformed_moves(move):
    with pytest.raises(MalformedMoveError):
        klondike().after(move)


@pytest.mark.parametrize("left", [{"stock": "KS"}, {"waste": "KS"}])
def test_the_finish_waits_for_stock_and_waste(left):
    assert klondike("KC", "KD", "KH", home="QC QD QH QS", **left).finish() == []


def test_the_finish_waits_for_face_down_cards_and_then_completes():
    position = klondike("KC QD", "KS | KD QC", "KH QS", "QH", home="JC JD JH JS")
    assert position.finish() == []
    position = position.after("KD5")
    for move in position.finish():
        position = position.after(move)
    assert position.won


def test_a_tap_prefers_the_foundation_then_spares_a_card_that_can_go_home():
    assert best_spot(klondike("3S", waste="2H", home="AH"), "2H") == "2Hf"
    assert best_spot(klondike("3S", "3C", waste="2H", home="2S"), "2H") == "2H2"
    assert best_spot(klondike("9S", waste="2H"), "2H") is None


def test_repeated_taps_reach_every_empty_column():
    position, visited = klondike("KS"), set()
    for _ in range(7):
        visited.add(move := best_spot(position, "KS"))
        position = position.after(move)
    assert len(visited) == 7


def test_the_hint_turns_the_stock_only_for_a_card_that_can_come_up():
    assert quick_hint(klondike("9S", stock="8H 2C 3C 4C")) == ["d", "d", "8H1"]
    assert quick_hint(klondike("9S", stock="2C 3C 8H 4C")) == []


def test_the_hint_shows_a_recycle_when_that_is_the_way():
    assert quick_hint(klondike("9S", waste="2C 3C 8H 4C")) == ["r", "d", "8H1"]


def test_the_hint_ignores_moves_that_lead_nowhere():
    assert quick_hint(klondike("9S 8H", "9C", "KD")) == []


def test_the_hint_takes_a_card_back_when_another_needs_it():
    position = klondike("6S", "KD | 4C", home="5H")
    assert quick_hint(position) == ["5H1"]
    assert quick_hint(position.after("5H1")) == ["4C1"]


@pytest.mark.parametrize("variant", ["k3", "k1"])
def test_quick_hints_never_circle(variant, thorough):
    numbers = range(15 if thorough else 3)
    starts = [read_deal(f"{variant}-{n}").start() for n in numbers]
    for position in starts + [random_game(variant, n, 80).position for n in numbers]:
        seen = set()
        while line := quick_hint(position):
            assert position not in seen
            seen.add(position)
            position = position.after(line[0])

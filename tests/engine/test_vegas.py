import json
from dataclasses import replace
from pathlib import Path

import pytest

from engine.catalogue import VARIANTS
from engine.deals import numbered_deal
from engine.errors import IllegalMoveError
from engine.klondike.advice import quick_hint
from engine.klondike.rules import TURN_3, VEGAS_3
from support import positions
from support.positions import klondike

# Whole games, with move counts and scores from a separate, plain implementation of the rules.
LINES = Path(positions.__file__).with_name("vegas-games.jsonl").read_text("utf-8").splitlines()


def deal(variant, number):
    return numbered_deal(variant, int(number)).start()


def test_vegas_is_a_way_of_scoring_the_same_deals():
    assert [code for code, variant in VARIANTS.items() if variant.banked] == ["v3", "v1"]
    for code in "v3", "v1":
        vegas, standard = deal(code, 7), deal(f"k{code[1]}", 7)
        assert vegas.draw == standard.draw
        assert replace(vegas, rules=standard.rules) == standard


@pytest.mark.parametrize("game", [json.loads(line) for line in LINES], ids=lambda g: g["deal"])
def test_move_counts_and_scores_match_the_reference(game):
    position, counts, scores = deal(*game["deal"].split("-")), [], []
    assert position.score == -52
    for move in game["moves"].split():
        counts.append(len(position.legal_moves()))
        position = position.after(move)
        scores.append(position.score)
    assert (counts, scores) == (game["legal_before"], game["score_after"])
    assert (position.won, position.score, position.time_bonus(100)) == (True, 208, 0)


@pytest.mark.parametrize(("variant", "turns"), [("v3", "dddddddd" * 3), ("v1", "d" * 24)])
def test_the_stock_is_spent_after_the_last_pass(variant, turns):
    position, made, left = deal(variant, 1), "", []
    while turn := position.turn():
        position, made = position.after(turn), made + turn
        left.append(position.recycles_left)
    assert made.replace("r", "") == turns
    assert list(dict.fromkeys(left)) == {"v3": [2, 1, 0], "v1": [0]}[variant]
    assert position.score == -52
    assert "r" not in position.legal_moves()
    with pytest.raises(IllegalMoveError, match="no pass is left"):
        position.after("r")


def test_a_pass_leads_back_to_the_same_position_only_without_a_limit():
    free, limited = (klondike(stock="5C", rules=rules) for rules in (TURN_3, VEGAS_3))
    assert free.after("d").after("r") == free
    assert free.after("d").after("r").recycles_left is None
    assert limited.after("d").after("r") != limited


@pytest.mark.parametrize(
    ("move", "points"), [("ACf", 5), ("AC2", 0), ("8S3", 0), ("3H4", -5), ("4Hf", 5), ("r", 0)]
)
def test_only_cards_at_home_score(move, points):
    columns = "KD | 8S", "2D", "9H", "4S", "5C 4H"
    position = klondike(*columns, waste="AC", home="3H", score=-37, rules=VEGAS_3)
    assert position.after(move).score == -37 + points


@pytest.mark.parametrize(("recycled", "hint"), [(1, ["r", "d", "8H1"]), (2, [])])
def test_the_hint_recycles_only_while_a_pass_is_left(recycled, hint):
    position = klondike("9S", waste="2C 3C 8H 4C", rules=VEGAS_3, recycled=recycled)
    assert quick_hint(position) == hint


@pytest.mark.parametrize(("recycled", "hint"), [(1, ["8H1"]), (2, [])])
def test_the_hint_empties_no_column_for_a_king_that_cannot_come_again(recycled, hint):
    columns = "9S", "8H", "3C", "3S", "5C", "5S", "JS"
    position = klondike(*columns, waste="2C 4C KH 7D", rules=VEGAS_3, recycled=recycled)
    assert quick_hint(position) == hint


def test_the_hint_sends_a_card_home_before_it_would_be_buried():
    assert quick_hint(klondike("6S", waste="5H", home="5S", rules=TURN_3)) == ["5H1"]
    assert quick_hint(klondike("6S", waste="5H", home="5S", rules=VEGAS_3)) == ["6Sf"]


@pytest.mark.parametrize("variant", ["v3", "v1"])
def test_hints_never_cost_points_and_end_only_when_no_card_can_go_home(variant, thorough):
    for number in range(200 if thorough else 10):
        position, seen = deal(variant, number), set()
        while line := quick_hint(position):
            assert position not in seen
            seen.add(position)
            assert position.after(line[0]).score >= position.score
            position = position.after(line[0])
        while True:
            assert not [move for move in position.legal_moves() if move.endswith("f")]
            if not (turn := position.turn()):
                break
            position = position.after(turn)

from datetime import date

import pytest

from support.fakes import Player
from support.positions import moves_of
from tools.project import ROOT
from ui.progress.achievements import ACHIEVEMENTS
from ui.stored.facts import ONE_PASS
from ui.stored.results import Result

FIVE_GAMES = ("k1", "s1", "fc", "py", "tp")


def result(variant, outcome="C", seconds=300, score=100, day=None, **facts):
    return Result("id", variant, outcome, 1, seconds, 100, score, day, facts=facts)


def earned(results):
    return {each.title for each in ACHIEVEMENTS if each.count(results) >= each.goal}


FEATS = {
    "Win at Turn 3": [result("k3")],
    "A Hard deal of Turn 3": [result("k3", grade="hard")],
    "Turn 3 in three minutes": [result("k3", seconds=179)],
    "Turn 3, five in a row": [result("k3")] * 5,
    "Klondike in one pass": [result("k1", **{"one-pass": True})],
    "Win at Vegas": [result("v1")],
    "FreeCell, ten in a row": [result("fc")] * 10,
    "Spider with four suits": [result("s4")],
    "20,000 at TriPeaks": [result("tp", score=20_000)],
    "Within par 25 times": [result("py", par=100)] * 25,
    "Win all five games": [*map(result, FIVE_GAMES)],
    "Five daily deals in a day": [result(code, day=date(2026, 6, 15)) for code in FIVE_GAMES],
}


@pytest.mark.parametrize(("title", "results"), FEATS.items())
def test_each_is_earned_by_its_last_win_and_not_with_help(title, results):
    *before, last = results
    assert title in earned(results) - earned(before)
    assert title not in earned([*before, last._replace(outcome="H")])


def test_an_ordinary_win_or_a_broken_run_earns_no_more():
    assert earned([result("py")]) == set()
    assert earned([*[result("fc")] * 9, result("fc", "L"), result("fc")]) == set()


def test_a_win_notes_whether_the_waste_was_turned_over():
    line = moves_of("py-19")
    (won,) = Player.at("py-19").play(*line).results
    assert won.fact(ONE_PASS) == ("r" not in line)


def test_each_has_a_drawing():
    drawings = (ROOT / "web/parts/awards.html").read_text(encoding="utf-8")
    assert [each.emblem for each in ACHIEVEMENTS if f'{each.emblem}"' not in drawings] == []

from random import Random

import pytest

from engine.cards import DECK
from engine.history import read_position
from engine.klondike.seen import shown
from engine.seen import read_glimpses
from solver.fair import judge as judge_module
from solver.fair import review as review_module
from solver.fair.review import review
from solver.fair.stretch import stretches
from solver.fair.view import Effort
from solver.klondike.fair.player import KlondikeView
from solver.klondike.first_move import first_moves
from solver.questions import Questions
from solver.solve import is_win
from solver.verdict import completed
from support.positions import history_of, klondike, random_game

PASS = "d d d d d d d d r"
# The 2 of clubs is on the waste. Turning past it loses, however the unseen cards lie.
AT_THE_TWO = (
    f"k3-2000000 {PASS} d d d d d d AHf 2Hf QH4 5S3 d d r d JH5 d d d d d d d r d 4H3 "
    "d d d d d d d r d 3C3 2D3 d"
)


@pytest.fixture(autouse=True)
def _short(monkeypatch, thorough):
    if not thorough:
        looks = {"quick_look": Effort(100, 1, 10, 0), "close_look": Effort(300, 8, 40, 600)}
        monkeypatch.setattr(KlondikeView, "TUNING", KlondikeView.TUNING._replace(**looks))


def unseen_in(text):
    deal, *moves = text.split()
    return sorted(set(DECK) - shown(history_of(deal, moves).positions))


def replies(text, glimpsed=""):
    work, found = Questions().review(text, glimpsed), []
    try:
        while True:
            found += filter(None, [next(work)])
    except StopIteration as end:
        return [*found, end.value]


def judged(text, line, seen=""):
    return completed(Questions().judgement(text, line, seen))


def test_a_blunder_is_found_at_its_move_with_a_line_that_avoids_it():
    index = len(AT_THE_TWO.split()) - 1
    every = replies(f"{AT_THE_TWO} d d d")
    progress = [reply["progress"] for reply in every]
    assert progress == sorted(progress)
    assert progress[0] < progress[-1] == 1
    assert {len(reply["chances"]) for reply in every} == {index + 4}
    [finding] = [finding for finding in every[-1]["findings"] if finding["mistake"]]
    assert (finding["index"], finding["move"], finding["after"]) == (index, "d", 0)
    assert finding["cost"] > finding["margin"] > 0
    assert every[-1]["chances"][index:] == [finding["before"], 0, 0, 0]
    assert finding["better"].startswith("2C")
    assert ["skill" in reply for reply in every] == [False] * (len(every) - 1) + [True]
    assert every[-1]["skill"] < 50
    read_position(f"{AT_THE_TWO} {finding['better']}")


def test_a_move_that_is_tried_is_judged_up_to_the_first_new_card():
    bad = judged(AT_THE_TWO, "d")
    assert (bad["mistake"], bad["good"]) == (True, False)
    good = judged(AT_THE_TWO, bad["better"])
    assert (good["mistake"], good["good"]) == (False, True)
    assert judged(AT_THE_TWO, "2C2")["good"]
    assert judged(AT_THE_TWO, f"{bad['better']} d") == good


def test_a_tried_move_is_judged_on_the_cards_seen_before_an_undo():
    assert 0 < judged(AT_THE_TWO, "d")["before"] < 1
    knowing = judged(AT_THE_TWO, "d", " ".join(unseen_in(AT_THE_TWO)))
    assert (knowing["before"], knowing["after"], knowing["margin"]) == (1, 0, 0)


def test_glimpsed_cards_count_from_their_move_on_and_are_not_its_luck():
    index, game = len(AT_THE_TWO.split()) - 1, f"{AT_THE_TWO} d"
    blind = replies(game)[-1]
    knowing = replies(game, " ".join(f"{index}:{card}" for card in unseen_in(game)))[-1]
    assert knowing["chances"][: index - 1] == blind["chances"][: index - 1]
    assert knowing["chances"][index:] == [1, 0]
    assert knowing["chances"][index - 1] < 0.8
    assert (knowing["findings"][0]["index"], knowing["findings"][0]["cost"]) == (index, 1)
    assert index - 1 not in [swing["index"] for swing in knowing["luck"]]


def test_a_game_is_cut_at_a_glimpse_only_if_it_was_news():
    history = history_of("k3-3", ["d", "d", "d"])
    top = history.positions[0].stock[-6:]

    def cuts(glimpsed):
        parts = completed(
            stretches(KlondikeView, history.positions, history.moves, read_glimpses(glimpsed))
        )
        return [part.first for part in parts]

    assert cuts("") == cuts("1:AH 9:KS") == [0, 1, 2, 3]
    assert cuts(" ".join(f"0:{card}" for card in top)) == [0, 0, 3]
    buried = history.positions[0].hidden[6][0]
    assert cuts(f"2:{buried.lower()}") == [0, 1, 2, 2, 3]


def test_every_mistake_is_listed_and_slighter_findings_only_fill_up(monkeypatch):
    monkeypatch.setattr(review_module, "MOST_FINDINGS", 0)
    findings = replies(f"{AT_THE_TWO} d")[-1]["findings"]
    assert [(finding["move"], finding["mistake"]) for finding in findings] == [("d", True)]


@pytest.mark.parametrize("game", ["k3-3", "k3-3 AHf ADf d d d", "k1-3" + " d" * 24])
def test_a_few_moves_or_a_look_through_the_stock_earn_no_skill(game):
    assert replies(game)[-1]["skill"] is None


def test_going_in_circles_past_a_way_on_costs_skill_only_where_the_game_ends():
    assert replies(f"k3-3 {PASS} {PASS}")[-1]["skill"] == 0
    assert replies(f"k3-3 {PASS} {PASS} AHf")[-1]["skill"] is None


@pytest.mark.parametrize("move", ["ADf", "AHf"])
def test_a_safe_flip_is_never_blamed(move):
    assert not judged(f"k3-3 {PASS}", move)["mistake"]


@pytest.mark.parametrize("variant", ["k3", "k1"])
def test_a_review_is_the_same_however_the_unseen_cards_lie(variant):
    history = random_game(variant, 8, 7)
    seen, deck = shown(history.positions), history.deal.deck
    unseen = [card for card in deck if card not in seen]
    Random(1).shuffle(unseen)
    other = "".join(card if card in seen else unseen.pop() for card in deck)
    moves = " ".join(history.moves)
    assert replies(f"{variant}-{other} {moves}") == replies(f"{history.deal.id} {moves}")


def test_a_stretch_holds_nothing_of_what_was_shown_later():
    def first_stretch(deck):
        history = history_of(f"k3-{''.join(deck)}", ["AHf", "d"])
        return completed(stretches(KlondikeView, history.positions, history.moves, {}))[0]

    deck = history_of("k3-3", []).deal.deck
    seen = shown(history_of("k3-3", []).positions)
    unseen = [card for card in deck if card not in seen]
    other = [card if card in seen else unseen.pop() for card in deck]
    assert first_stretch(deck).positions == first_stretch(other).positions
    assert first_stretch(deck).moves == ["AHf"]


def test_with_every_card_seen_the_losing_move_is_found_for_certain():
    waste = "JH 7H TC 6D 9H 9S 8H KC QC 8D TH JD KH 6C 7C 9D KD QD JC 7S QS QH KS 8S 6S"
    positions = [
        klondike("6H", "TS", "8C", "9C", "7D", "TD", "JS", waste=waste, home="5C 5D 5H 5S")
    ]
    moves = ["9C6", "r", "d"]
    for move in moves:
        positions.append(positions[-1].after(move))
    result = completed(review(completed(stretches(KlondikeView, positions, moves, {}))))
    [(index, move, judgement)] = result.findings
    assert (index, move, judgement[:3], judgement.mistake) == (0, "9C6", (1, 0, 0), True)
    assert is_win(positions[0], judgement.better)
    assert result.chances == [1, 0, 0, 0]


def test_a_game_without_a_move_has_one_chance_and_nothing_else():
    last = replies("k3-3")[-1]
    assert (len(last["chances"]), last["findings"], last["luck"]) == (1, [], [])


def test_aimless_games_get_reviews_that_hold_together(thorough):
    for number in range(40 if thorough else 2):
        history = random_game(("k3", "k1")[number % 2], number, 150 if thorough else 25)
        last = replies(" ".join([history.deal.id, *history.moves]))[-1]
        assert len(last["chances"]) == len(history.positions)
        assert all(0 <= chance <= 1 for chance in last["chances"])
        for finding in last["findings"]:
            assert history.moves[finding["index"]] == finding["move"]
            history_of(
                history.deal.id, history.moves[: finding["index"]] + finding["better"].split()
            )
        for swing in last["luck"]:
            index = swing["index"]
            assert shown(history.positions[: index + 1]) < shown(history.positions[: index + 2])


@pytest.mark.parametrize(
    ("deal", "index", "better", "blamed"),
    [(234, 21, "r d 9S6 3D2 2C2", False), (209, 38, "4S2 5Df 6Df d d d d d r d KS3 QH3", True)],
)
def test_a_flip_that_leaves_the_better_line_open_is_no_mistake_whatever_the_playouts_say(
    monkeypatch, deal, index, better, blamed
):
    def gloomy(*_arguments):
        yield
        return judge_module.Judgement(0.6, 0.3, 0.1, tuple(better.split()))

    monkeypatch.setattr(judge_module, "_compare", gloomy)
    *before, move = list(first_moves(read_position(f"k3-{deal}")))[: index + 1]
    judgement = completed(Questions().judgement(" ".join([f"k3-{deal}", *before]), move))
    assert (judgement["mistake"], judgement["good"]) == (blamed, not blamed)

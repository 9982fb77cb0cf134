from random import Random

import pytest

from engine.cards import DECK
from engine.deals import numbered_deal
from engine.klondike.seen import as_seen, shown
from solver.fair.player import advise
from solver.klondike.fair.player import KlondikeView
from solver.klondike.fair.playout import one_lower
from solver.klondike.fair.view import MaskView
from solver.klondike.masks import BIT
from solver.questions import Questions
from solver.verdict import completed
from support.positions import klondike, random_game

PASS = "d " * 8 + "r"


def answer(text, budget=300, also_seen=""):
    return completed(Questions().advice(text, also_seen, budget))


def follow(position, seen, budget):
    """Plays the lines to the end, checking each, and returns the last position."""
    for _ in range(len(DECK)):
        advice = completed(advise(KlondikeView(as_seen(position, seen)), budget))
        assert advice.positions <= budget
        assert 0 <= advice.odds <= 1
        if not advice.line:
            assert advice.odds == position.won
            return position
        for move in advice.line:
            assert shown([position]) <= seen
            position = position.after(move)
        assert position.won or not shown([position]) <= seen
        seen |= shown([position])
    raise AssertionError("more lines than there are cards to show")


@pytest.mark.parametrize("variant", ["k3", "k1"])
def test_every_line_ends_at_the_first_new_card_or_the_win(variant, thorough):
    """From aimless play, so with the stock mid-pass, and with cards seen before an undo."""
    results = set()
    for number in range(300 if thorough else 7):
        history = random_game(variant, number, 12 * (number % 7))
        position = history.positions[len(history.moves) // (1 + number % 2)]
        results.add(follow(position, shown(history.positions), 150).won)
    assert results == {True, False}


@pytest.mark.parametrize("budget", [0, 1, 2, 7, 60])
def test_the_smallest_budgets_are_kept(budget):
    start = numbered_deal("k3", 3).start()
    follow(start, shown([start]), budget)


@pytest.mark.parametrize("variant", ["k3", "k1"])
@pytest.mark.parametrize("length", [0, 4, 9, 40])
def test_deals_that_differ_only_in_unseen_cards_get_the_same_answer(variant, length):
    history = random_game(variant, length, length)
    seen, deck = shown(history.positions), history.deal.deck
    unseen = [card for card in deck if card not in seen]
    Random(1).shuffle(unseen)
    other = "".join(card if card in seen else unseen.pop() for card in deck)
    moves = " ".join(history.moves)
    assert answer(f"{variant}-{other} {moves}") == answer(f"{history.deal.id} {moves}")


@pytest.mark.parametrize("text", ["k3-3", "k3-3 d d", "k1-3 d"])
def test_it_looks_through_the_stock_first(text):
    assert answer(text)["line"] == "d"


def test_in_mid_pass_it_takes_a_card_that_looking_on_would_bury():
    position = klondike(
        "JS JC QD QH KD JD JH QC | TH", "QS | TD", "| KS", "| KC", "| KH",
        stock="TC TS 9D 9C", waste="9S 9H", home="8C 8D 8H 8S",
    )  # fmt: skip
    line = completed(advise(KlondikeView(as_seen(position, shown([position]))), 500)).line
    assert line == ("9Hf", "THf")


def test_cards_seen_before_an_undo_are_used():
    stock = " ".join(numbered_deal("k3", 3).start().stock)
    assert answer("k3-3", also_seen=stock) == answer(f"k3-3 {PASS}")


def test_with_every_card_seen_the_answer_is_exact():
    everything = " ".join(DECK)
    assert answer("k3-3", 2000, everything)["odds"] == 1
    lost = answer("k3-2", 2000, everything)
    assert (lost["line"], lost["odds"]) == ("", 0)


def test_a_sample_moves_the_unseen_cards_and_no_others():
    history = random_game("k3", 1, 30)
    view = MaskView(as_seen(history.position, shown(history.positions)))
    unseen = {BIT[card] for card in DECK if card not in shown(history.positions)}
    chance = Random(1)
    samples = [view.sample(chance).cards for _ in range(500)]
    assert all(set(cards) == set(cards.values()) == unseen for cards in samples)
    assert {cards[min(unseen)] for cards in samples} == unseen


def test_one_lower_is_the_card_before_in_the_suit():
    for lower, card in zip(("", *DECK), DECK, strict=False):
        assert one_lower(BIT[card]) == (0 if card[0] == "A" else BIT[lower])

"""Every reason for a mistake is true of its position, and rests on seen cards alone."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from engine.cards import DECK, card_name
from engine.catalogue import VARIANTS
from engine.klondike.causes import cause_of
from engine.klondike.rules import VEGAS_3
from engine.klondike.seen import shown
from engine.pyramid.position import PLACES, Pyramid
from support.claims import KlondikeClaims, pyramid_claims_hold, read
from support.english import English
from support.lessons import LESSONS, opening_of
from support.positions import GAMES, history_of, klondike, moves_of
from tools.bench.causes import mistakes_of
from ui.text import language
from ui.text.cards import named
from ui.variants.catalogue import presenter_of
from ui.variants.course import course_of
from ui.variants.habits import HABITS

# Made by `python build.py bench causes --first 201 --record tests/support/mistakes.jsonl`.
SAMPLE = Path(__file__).parents[1] / "support/mistakes.jsonl"
KLONDIKE, PYRAMID = presenter_of("k3"), presenter_of("py")


@pytest.fixture(autouse=True)
def english_numbers(monkeypatch):
    monkeypatch.setattr(language._Language, "formats", English(), raising=False)


@cache
def sample():
    records = map(json.loads, SAMPLE.read_text(encoding="utf-8").splitlines())
    games = [task | result for task, result in records]
    assert len(games) == 200
    return list(mistakes_of(games))


def named_in(text):
    return {card for _, cards in read(text) for card in cards}


def checked(position, move, better, seen):
    why = KLONDIKE.why_not(position, move, better, seen)
    if why:
        assert KlondikeClaims(position, move, better, seen).hold(why.text), why.text
        assert named_in(why.text) <= seen
        assert why.habit in HABITS
    return why


def test_nine_in_ten_mistakes_get_a_true_and_short_reason():
    reasons = [why.text for mistake in sample() if (why := checked(*mistake))]
    assert len(reasons) >= 0.9 * len(sample())
    # That a card can wait says least, so it must stay the exception.
    assert sum("can wait" in text for text in reasons) <= 0.05 * len(reasons)
    assert max(map(len, reasons)) <= 130


def test_the_checks_refuse_a_reason_that_names_another_card():
    for mistake in sample():
        if why := KLONDIKE.why_not(*mistake):
            card = read(why.text)[0][1][0]
            other = DECK[DECK.index(card) - 2]
            wrong = why.text.replace(card_name(card), card_name(other))
            assert not KlondikeClaims(*mistake).hold(wrong), wrong


def redealt(position, seen):
    unseen = [card for card in DECK if card not in seen]
    Random(1).shuffle(unseen)
    stock, *hidden = (
        tuple(card if card in seen else unseen.pop() for card in pile)
        for pile in (position.stock, *position.hidden)
    )
    return replace(position, stock=stock, hidden=tuple(hidden))


def test_no_cause_depends_on_where_the_unseen_cards_lie():
    for position, move, better, seen in sample():
        other = redealt(position, seen)
        assert cause_of(other, move, better, seen) == cause_of(position, move, better, seen)
        assert cause_of(other, move, better) == cause_of(position, move, better)


@pytest.mark.parametrize("name", LESSONS)
def test_what_tempts_in_a_lesson_is_blamed_on_its_habit(name):
    lesson, history = LESSONS[name], opening_of(name)
    position, taught, tempting = history.position, lesson.taught.split(), lesson.tempting.split()
    while taught[0] == tempting[0]:
        position = position.after(taught.pop(0))
        del tempting[0]
    why = checked(position, tempting[0], tuple(taught), shown(history.positions))
    assert why.habit == name
    assert why.about_stock == (name in ("skip", "back", "few"))
    assert HABITS[name] == (lesson.title, name)


def test_every_habit_leads_to_a_lesson_or_to_none():
    lessons = {name for each in VARIANTS.values() for name in course_of(each.game).lessons}
    assert {habit.lesson for habit in HABITS.values()} == {*lessons, ""}


@pytest.mark.parametrize(
    ("position", "move", "better", "habit", "text"),
    [
        (
            klondike("2C | 6H", "8D", waste="7S", stock="3C 4C 5C"),
            "d",
            "7S2 6H2",
            "take",
            "After this turn, the 7 of spades no longer comes up. "
            "That card would hold the 6 of hearts, turning one up.",
        ),
        (
            klondike(
                "2C | 5S", "8D", waste="9C TC 7S", stock="5C 4C 6H", rules=VEGAS_3, recycled=1
            ),
            "d",
            "7S2 d r d 6H2 5S2",
            "take",
            "Turning past the 7 of spades costs a pass through the stock. "
            "With that card, you could dig under the 5 of spades.",
        ),
        (
            klondike("2C | 7C", "8D", waste="7S"),
            "7S2",
            "7C2",
            "table",
            "The 7 of spades takes the place that the 7 of clubs needs. "
            "Moving that card would turn one up.",
        ),
        (
            klondike("2C | 7C", "3C | 7S", "8D"),
            "7S3",
            "7C3",
            "twin",
            "The 7 of spades takes the place that the 7 of clubs needs. "
            "Moving that card would turn one up.",
        ),
        (
            klondike("7S", "2C | 8D", home="7D"),
            "7S2",
            "8Df",
            "cover",
            "The 7 of spades keeps the 8 of diamonds from going home. "
            "Moving that card would turn one up.",
        ),
        (
            klondike("7S", "8D", "7C | 3H", home="2H"),
            "7S2",
            "3Hf",
            "wait",
            "The 7 of spades covers the 8 of diamonds, which an unseen card may need. "
            "First turn up the card under the 3 of hearts.",
        ),
        (
            klondike("8S", "2C | 6C", waste="8H", home="7H"),
            "8Hf",
            "7H1 6C1",
            "down",
            "The 8 of hearts keeps the 7 of hearts from coming back down. "
            "Bring the 7 of hearts back down to hold the 6 of clubs.",
        ),
        # The 7 of spades can come back down, and the 7 of clubs has a second place.
        (klondike("8D 7S", "2C | 6H", home="6S"), "7Sf", "6H1", None, None),
        (klondike("2C | 7C", "3C | 7S", "8D", "8H"), "7S3", "7C3", None, None),
    ],
)
def test_a_cause_word_for_word(position, move, better, habit, text):
    why = checked(position, move, tuple(better.split()), shown([position]) | set(position.stock))
    assert (why.habit, why.text) == (habit, text) if why else habit is None


def alternatives(deal, moves, every):
    """Each other move, at intervals along a win, with the rest of that win as the better line."""
    positions = history_of(deal, moves).positions
    for index in range(0, len(moves), every):
        for move in positions[index].legal_moves():
            if move != moves[index]:
                yield positions[: index + 1], move, tuple(moves[index:])


def test_reasons_drawn_from_a_whole_win_are_true(thorough):
    vegas = (SAMPLE.parent / "vegas-games.jsonl").read_text(encoding="utf-8").splitlines()
    games = [GAMES["k3-3"], GAMES["k1-1"], *map(json.loads, vegas)]
    habits = set()
    for game in games:
        for positions, *lines in alternatives(
            game["deal"], game["moves"].split(), 1 if thorough else 7
        ):
            for seen in shown(positions), frozenset(DECK):
                if why := checked(positions[-1], *lines, seen):
                    habits.add(why.habit)
                    assert not (why.about_stock and positions[-1].draw == 1)
    assert habits >= {"look", "take", "wait"}


def test_reasons_drawn_from_a_pyramid_win_are_true():
    habits = set()
    deals = (deal for deal in GAMES if deal.startswith("py"))
    for deal in (deal for deal in deals if history_of(deal, moves_of(deal)).position.won):
        for positions, move, better in alternatives(deal, moves_of(deal), 1):
            seen = PYRAMID.coaching.shown(positions)
            if why := PYRAMID.why_not(positions[-1], move, better, seen):
                assert pyramid_claims_hold(why.text, positions[-1], move, better), why.text
                assert named_in(why.text) <= seen
                habits.add(why.habit)
    assert habits >= {"partner", "pair", "waste"}


def pyramid(top, stock="", waste=""):
    cards = top.split()
    places = (*cards, *[None] * (PLACES - len(cards)))
    return Pyramid(places, tuple(stock.split()), tuple(waste.split()), recycles_left=0)


@pytest.mark.parametrize(
    ("position", "move", "better", "habit", "text"),
    [
        (
            pyramid("6S 7H KC", stock="7D 6C", waste="KD"),
            "d",
            "KD KC 6C7H 6S7D",
            "waste",
            "Turning leaves the King of diamonds in the way. Remove it first, and you could win.",
        ),
        (
            pyramid("6S 7H KC", stock="6C", waste="7D"),
            "6C7D",
            "KC 6C7H 6S7D",
            "partner",
            "The 6 of clubs was the last partner that the 7 of hearts could reach. "
            "That pair frees the 6 of spades.",
        ),
        (
            pyramid("KS 7H KC", stock="6S 7C 6C", waste="7D"),
            "6C7D",
            "KC 6C7H KS",
            "spare",
            "A win would pair the 6 of clubs with the 7 of hearts. "
            "That pair frees the King of spades.",
        ),
    ],
)
def test_a_pyramid_cause_word_for_word(position, move, better, habit, text):
    line = tuple(better.split())
    why = PYRAMID.why_not(position, move, line, DECK)
    assert (why.text, why.habit, why.about_stock) == (text, habit, False)
    assert str(named(why.card)) in text
    assert pyramid_claims_hold(text, position, move, line)
    assert HABITS[habit].lesson == ""

"""The search and each of its pruning rules, against a search of every legal move."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from engine.cards import DECK, KING, RANK
from engine.deals import numbered_deal
from engine.position import TURNS
from engine.pyramid.position import PLACES, ROWS, Pyramid, cards_of
from solver.pyramid.layout import PYRAMID, MaskLayout
from solver.pyramid.search import _with_open_talon, search
from solver.pyramid.steps import Steps
from solver.solve import is_win
from solver.verdict import completed

PLENTY = 100_000


@cache
def can_be_won(position):
    return position.won or any(can_be_won(position.after(m)) for m in position.legal_moves())


def small_position(chance):
    """Few ranks, so that partners compete, with the stock anywhere in any pass."""
    cards = [card for card in DECK if RANK[card] == KING][: chance.randrange(3)]
    for rank in chance.sample(range(1, 7), 3):
        pairs = chance.randint(2, 3)
        for wanted in rank, KING - rank:
            cards += [card for card in DECK if RANK[card] == wanted][:pairs]
    chance.shuffle(cards)
    filled = chance.randint(ROWS[2].stop, ROWS[3].stop)
    cursor = chance.randint(filled, len(cards))
    pyramid = (*cards[:filled], *[None] * (PLACES - filled))
    return Pyramid(pyramid, tuple(cards[cursor:]), tuple(cards[filled:cursor]), chance.randrange(3))


def late_position(chance):
    position = numbered_deal("py", chance.randrange(10**6)).start()
    for _ in range(chance.randint(40, 60)):
        if moves := position.legal_moves():
            position = position.after(chance.choice(moves))
    return position


@pytest.fixture(scope="module")
def positions(some):
    chance = Random(1)
    made = [small_position(chance) for _ in range(some(400))]
    made += [late_position(chance) for _ in range(some(80))]
    yield [position for position in made if not position.won]
    can_be_won.cache_clear()


def test_verdicts_are_those_of_unpruned_search(positions):
    for position in positions:
        answer = completed(search(position, PLENTY))
        assert answer.verdict == ("winnable" if can_be_won(position) else "unwinnable"), position
        assert is_win(position, answer.line) == can_be_won(position)
    assert 0.25 < sum(map(can_be_won, positions)) / len(positions) < 0.75


def test_removing_a_king_never_spoils_a_win(positions, thorough):
    removals = [(p, move) for p in positions for move in p.legal_moves() if move[0] == "K"]
    assert len(removals) > (100 if thorough else 10)
    for position, king in removals:
        assert can_be_won(position.after(king)) == can_be_won(position), position


def test_the_same_cards_at_an_earlier_time_are_at_least_as_good(positions, some):
    spoiled = 0
    for position in positions[::2]:
        while turn := position.turn():
            later = position.after(turn)
            before, after = MaskLayout(position), MaskLayout(later)
            assert before.names == after.names
            assert before.end - before.time >= after.end - after.time
            assert can_be_won(position) >= can_be_won(later)
            spoiled += can_be_won(position) > can_be_won(later)
            position = later
    assert spoiled > some(30)


def test_a_shortage_of_partners_is_a_loss(positions, some):
    hopeless = [position for position in positions if Steps(MaskLayout(position)).is_hopeless()]
    assert len(hopeless) > some(30)
    assert not any(map(can_be_won, hopeless))


def test_a_loss_with_the_talon_open_is_a_loss(some):
    chance = Random(2)
    lost = []
    for position in (small_position(chance) for _ in range(some(3000))):
        steps = Steps(layout := MaskLayout(position))
        answer = completed(_with_open_talon(layout, steps, PLENTY))
        if answer.verdict == "unwinnable" and not steps.is_hopeless():
            lost.append(position)
    assert len(lost) >= some(11)
    assert not any(map(can_be_won, lost))


def without_kings(position):
    stock, waste = (
        tuple(card for card in pile if RANK[card] != KING)
        for pile in (position.stock, position.waste)
    )
    return replace(position, stock=stock, waste=waste)


def first_chances(position):
    """Each pair that turning the stock brings up, and the position on taking it at once."""
    chances = {}
    while True:
        for move in position.legal_moves():
            if move not in TURNS:
                chances.setdefault(frozenset(cards_of(move)), position.after(move))
        if not (turn := position.turn()):
            return chances
        position = position.after(turn)


def test_steps_are_legal_and_only_losing_ones_are_left_out(positions, some):
    left_out = 0
    for position in map(without_kings, positions):
        if any(card and RANK[card] == KING for card in position.cards):
            continue
        layout = MaskLayout(position)
        chances = first_chances(position)
        for cards, time in Steps(layout).after(layout.cards, layout.time):
            if time < layout.end:
                gone = {card for index, card in layout.names.items() if not cards >> index & 1}
                after = chances.pop(frozenset(gone))
                assert after.won == (not cards & PYRAMID)
        left_out += len(chances)
        assert not any(map(can_be_won, chances.values())), position
    assert left_out > some(100)


def test_whole_deals_are_decided_with_short_lines():
    answers = [completed(search(numbered_deal("py", n).start(), 10_000)) for n in range(100)]
    lengths = sorted(len(answer.line) for answer in answers if answer.line)
    assert sum(answer.verdict == "unknown" for answer in answers) <= 2
    assert lengths[len(lengths) // 2] <= 52


def test_a_long_search_pauses_often():
    pauses = sum(1 for _ in search(numbered_deal("py", 5361).start(), 5000))
    assert pauses >= 5000 // 40

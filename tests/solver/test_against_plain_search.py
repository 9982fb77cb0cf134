"""No pruning in FreeCell, Spider or TriPeaks changes a verdict, and no fair player peeks."""

from random import Random

import pytest

from engine.cards import DECK, RANK, SUITS, with_ids
from engine.freecell.position import FreeCell
from engine.spider.position import Spider
from solver.catalogue import methods_of
from solver.solve import solve
from solver.verdict import completed
from support.positions import random_game
from tools.bench.fair_games import fair_lines, positions_of
from ui.variants.catalogue import presenter_of


def plain_verdict(start, key=lambda position: position, most=5000):
    """Every legal move, on the engine's own positions. None if there are too many."""
    waiting, met = [start], {key(start)}
    while waiting and len(met) < most:
        position = waiting.pop()
        if position.won or position.finish():
            return "winnable"
        for child in map(position.after, reversed(position.legal_moves())):
            if key(child) not in met:
                met.add(key(child))
                waiting.append(child)
    return None if waiting else "unwinnable"


def tight_freecell(chance):
    """Few cards home, and the cells full."""
    heights = tuple(chance.randint(0, 2) for _suit in SUITS)
    cards = [card for card in DECK if RANK[card] > heights[SUITS.index(card[1])]]
    chance.shuffle(cards)
    return FreeCell(tuple(tuple(cards[4 + n :: 8]) for n in range(8)), tuple(cards[:4]), heights)


def last_runs_of_spider(chance):
    cards = [*with_ids(card for card in DECK if card[1] in "DHS")]
    chance.shuffle(cards)
    piles = [tuple(cards[n::10]) for n in range(10)]
    return Spider((), tuple(p[:-1] for p in piles), tuple(p[-1:] for p in piles), ((),) * 5)


def late_tripeaks(chance):
    return random_game("tp", chance.randrange(10**6), chance.randint(6, 24)).position


@pytest.mark.parametrize(
    ("variant", "make", "key"),
    [
        ("fc", tight_freecell, lambda position: position.arrangement),
        ("s4", last_runs_of_spider, lambda position: position),
        ("tp", late_tripeaks, lambda now: (now.cards, len(now.stock), now.waste[-1][0])),
    ],
)
def test_verdicts_are_those_of_a_search_of_every_legal_move(variant, make, key, thorough):
    chance, verdicts = Random(1), []
    for _case in range(600 if thorough else 40):
        position = make(chance)
        ours = completed(solve(variant, position, 20_000)).verdict
        # A win has been replayed by the engine, so only a loss can be wrong.
        verdicts.append(plain_verdict(position, key) if ours == "unwinnable" else ours)
        assert verdicts[-1] in (ours, None), position
    assert min(verdicts.count("winnable"), verdicts.count("unwinnable")) >= 2


@pytest.mark.parametrize("deal", ["fc-1", "fc-617", "s1-1", "s2-1", "s4-1", "tp-541"])
def test_the_budget_is_kept(deal):
    start = positions_of(deal)[0]
    for budget in 0, 1, 7, 25:
        verdict, positions, _line = completed(solve(deal[:2], start, budget))
        assert (verdict, positions <= budget) == ("unknown", True)


@pytest.mark.parametrize("variant", ["s1", "s4", "tp"])
def test_the_fair_player_answers_alike_wherever_the_unseen_cards_lie(variant):
    for number in range(4):
        history = random_game(variant, number, 3 * number)
        seen, deck = presenter_of(variant).coaching.shown(history.positions), history.deal.deck
        unseen = [at for at, card in enumerate(with_ids(deck)) if card not in seen]
        swap = dict(zip(unseen, Random(number).sample(unseen, len(unseen)), strict=True))
        other = "".join(deck[swap.get(at, at)] for at in range(len(deck)))
        games = history.positions, positions_of(f"{variant}-{other}", history.moves)
        first, second = (
            completed(methods_of(variant).fair.advise(game, frozenset(), 300)) for game in games
        )
        assert first == second


@pytest.mark.parametrize(("deal", "won"), [("s1-1", True), ("s4-2", False), ("tp-541", False)])
def test_each_fair_line_ends_at_the_first_new_card(deal, won):
    (position,), shown = positions_of(deal), presenter_of(deal[:2]).coaching.shown
    for line in fair_lines(deal, 300):
        seen = shown([position])
        for move in line:
            assert shown([position]) <= seen
            position = position.after(move)
        assert position.won or not shown([position]) <= seen
    assert position.won == won

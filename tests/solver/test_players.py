from dataclasses import replace
from functools import reduce
from itertools import islice, pairwise
from random import Random

import pytest

from engine.catalogue import VARIANTS
from engine.deals import numbered_deal
from engine.klondike.position import Klondike
from engine.pyramid.position import Pyramid
from engine.tables.proven import proven_numbers
from engine.tripeaks.position import TriPeaks
from solver.catalogue import methods_of
from solver.klondike.first_move import first_moves
from tools.bench.second_players import second_player

PLAYERS = [
    pytest.param(variant, player, id=f"{variant}-{name}")
    for variant in VARIANTS
    for name, player in (
        ("sensible", methods_of(variant).player),
        ("second", second_player(variant)),
    )
]


def face_down(position):
    if isinstance(position, Pyramid):
        return set(position.stock[:-1])
    if isinstance(position, TriPeaks):
        return {*position.stock, *filter(None, position.cards)} - {*position.free_cards()}
    return {*position.stock, *(card for cards in position.hidden for card in cards)}


def renamed(position, names):
    def rename(part):
        return tuple(map(rename, part)) if isinstance(part, tuple) else names.get(part, part)

    piles = {"stock", "waste", "hidden", "columns", "cards", "done"}.intersection(dir(position))
    return replace(position, **{name: rename(getattr(position, name)) for name in piles})


def peeks(player, start, seed, moves):
    """Whether the next move changes when the cards still unseen after `moves` lie otherwise."""
    game = [start, *islice(player(start, Random(seed)), moves + 1)]
    unseen = sorted(set.intersection(*map(face_down, game[: moves + 1])))
    names = dict(zip(unseen, Random(seed).sample(unseen, len(unseen)), strict=True))
    other_game = player(renamed(start, names), Random(seed))
    return any(next(other_game, None) != renamed(position, names) for position in game[1:])


@pytest.mark.parametrize(("variant", "player"), [p for p in PLAYERS if p.values[0] != "fc"])
def test_a_player_cannot_see_face_down_cards(variant, player, thorough):
    for number in range(0, 40, 1 if thorough else 9):
        start = numbered_deal(variant, number).start()
        assert not peeks(player, start, seed=number, moves=3 + number), number


@pytest.mark.parametrize("variant", [code for code in VARIANTS if code != "fc"])
def test_a_player_who_peeks_would_be_caught(variant):
    def cheat(position, chance):
        while moves := position.legal_moves():
            buried = position.stock[0] if position.stock else "A"
            position = position.after(moves[ord(buried[0]) % len(moves)])
            yield position

    starts = [numbered_deal(variant, number).start() for number in range(10)]
    assert any(peeks(cheat, start, seed=1, moves=5) for start in starts)


@pytest.mark.parametrize(("variant", "player"), PLAYERS)
def test_a_player_makes_legal_moves_and_succeeds_at_some_deals(variant, player):
    for number in proven_numbers(variant, "easy")[:20]:
        start = numbered_deal(variant, number).start()
        game = [start, *player(start, Random(number))]
        for before, after in pairwise(game):
            assert after in map(before.after, before.legal_moves())
        if any(map(methods_of(variant).succeeds, game)):
            return
    pytest.fail("no success in twenty easy deals")


def test_the_first_move_player_takes_what_offers_itself_and_gives_up_in_the_end():
    position = numbered_deal("k3", 3).start()
    moves = list(first_moves(position))
    assert {*moves[:2]} == {"AHf", "ADf"}
    end = reduce(Klondike.after, moves, position)
    assert end.won or {*first_moves(end)} <= {"d", "r"}

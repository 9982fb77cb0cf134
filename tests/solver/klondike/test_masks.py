"""The masks and the folded stock allow just what the engine allows."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from engine.cards import DECK
from engine.deals import numbered_deal
from engine.piles import builds_on
from engine.position import TURNS
from solver.klondike.masks import ALL, BIT, KINGS, PARENTS, fitting, foundations, mask_of, room
from solver.klondike.stock import offer, out_of_reach, this_pass, turns
from solver.klondike.table import MaskTable


def test_parents_are_the_cards_that_the_engine_builds_on():
    assert sorted(BIT.values()) == [1 << place for place in range(52)]
    for card in DECK:
        assert PARENTS[BIT[card]] == mask_of(other for other in DECK if builds_on(card, other))


def after_hops(position):
    """Every way that the runs can lie, moving only cards that are built on another."""
    found = [position]
    for position in found:
        for column in position.columns:
            for card in column[1:]:
                hops = [move for move in position.moves_of(card) if move[2] != "f"]
                found += [new for new in map(position.after, hops) if new not in found]
    return found


def test_room_allows_the_moves_that_some_choice_of_twins_allows(small, some):
    needed_a_hop = 0
    for position in small[: some(1500)]:
        table = MaskTable(position)
        pinned = table.up & table.unmoved
        roomy = room(table.up, table.up ^ pinned)
        home = ALL ^ (table.unmoved | table.up)
        ways = after_hops(position)

        moves = {move for way in ways for move in way.legal_moves() if move not in TURNS}
        going_home = mask_of(move[:2] for move in moves if move[2] == "f") & table.up
        assert foundations(home)[0] & table.up & roomy == going_home
        needed_a_hop += any(move[2] == "f" for move in moves - set(position.legal_moves()))

        fits = mask_of(
            card
            for card in DECK
            if any(way.fits_column(card, column) for way in ways for column in range(7))
        )
        assert fitting(roomy, pinned | table.up & KINGS) == fits
    assert needed_a_hop


def turns_by_card(position):
    """How often the engine turns the stock to bring up each card that it can."""
    found = {}
    for count in range(2 * len(position.stock + position.waste) + 2):
        if position.waste:
            found.setdefault(BIT[position.waste[-1]], count)
        position = position.after(turn) if (turn := position.turn()) else position
    return found


@pytest.mark.parametrize("variant", ["k1", "k3"])
def test_offer_and_turns_match_the_engine_at_every_point_of_every_stock(variant):
    start = numbered_deal(variant, 1).start()
    for size in range(25):
        for waste in range(size + 1):
            position = replace(start, waste=start.stock[:waste], stock=start.stock[waste:size])
            row, expected = MaskTable(position).row, turns_by_card(position)
            assert offer(row, waste, start.draw) == sum(expected)
            last_pass = replace(position, rules=position.rules._replace(recycles=0))
            assert this_pass(row, waste, start.draw) == sum(turns_by_card(last_pass))
            for card, count in expected.items():
                assert turns(size, waste, row.index(card), start.draw) == count


def test_no_order_of_taking_brings_up_a_card_that_is_out_of_reach():
    start, chance = numbered_deal("k3", 1).start(), Random(1)
    shut_in = 0
    for waste, _ in product(range(13), range(15)):
        position = replace(start, waste=start.stock[:waste], stock=start.stock[waste:12])
        table, taken = MaskTable(position), 0
        while offered := turns_by_card(position):
            shut = out_of_reach(table.row, taken)[1] & ~table.offered
            assert not shut & sum(offered)
            shut_in += bool(taken and shut)
            card = chance.choice(list(offered))
            for _ in range(offered[card]):
                position = position.after(position.turn())
            position, taken = replace(position, waste=position.waste[:-1]), taken | card
    assert shut_in > 100

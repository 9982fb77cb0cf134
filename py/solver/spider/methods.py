"""Spider's side of solver/catalogue.py."""

from functools import partial

from solver.catalogue import GameMethods
from solver.spider.fair_player import FairSpider
from solver.spider.odds import WEIGHTS
from solver.spider.players import has_dug_to, sensible_player
from solver.spider.search import search

# The simulated player wins nearly all deals of one suit and next to none of four, so a try counts
# if it gets down to so many face-down cards with so many deals to spare.
_GRADED_BY = {"s1": (0, 1), "s2": (10, 0), "s4": (21, 0)}

METHODS = {
    variant: GameMethods(
        search,
        sensible_player,
        FairSpider(WEIGHTS[variant]),
        succeeds=partial(has_dug_to, *bar),
        table_budget=100_000,
        look_back_budget=20_000,
    )
    for variant, bar in _GRADED_BY.items()
}

"""Spider's side of solver/catalogue.py."""

from solver.catalogue import GameMethods
from solver.spider.costs import FAIR
from solver.spider.fair_player import FairSpider
from solver.spider.players import sensible_player
from solver.spider.search import search

METHODS = {
    variant: GameMethods(
        search,
        sensible_player,
        FairSpider(FAIR, (0.002, bias)),
        proof_budget=20_000,
        table_budget=100_000,
        look_back_budget=20_000,
    )
    for variant, bias in (("s1", 13), ("s2", 11), ("s4", 9))
}

"""Choosing which numbers get dealt."""

from engine.deals import LAST_NUMBER, Deal, numbered_deal
from engine.position import Move
from solver.catalogue import methods_of
from solver.grades import has_grade
from solver.solve import solve
from solver.verdict import Resumable


def find_deal(variant: str, grade: str, first: int) -> Resumable[tuple[Deal, tuple[Move, ...]]]:
    """The first deal from this number upwards that has the grade and is proved, and its win."""
    number = first
    while True:
        deal = numbered_deal(variant, number)
        fits = grade == "any" or (yield from has_grade(deal, grade))
        if fits and (line := (yield from proof_of(deal))):
            return deal, line
        number = (number + 1) % (LAST_NUMBER + 1)
        yield


def proof_of(deal: Deal) -> Resumable[tuple[Move, ...]]:
    """The moves that win it, if they are found within the game's budget for a deal."""
    return (
        yield from solve(deal.variant, deal.start(), methods_of(deal.variant).proof_budget)
    ).line

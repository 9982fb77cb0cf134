"""Choosing which numbers get dealt."""

from engine.deals import LAST_NUMBER, Deal, numbered_deal
from solver.catalogue import GAMES
from solver.grades import has_grade
from solver.solve import solve
from solver.verdict import Resumable


def find_deal(variant: str, grade: str, first: int) -> Resumable[Deal]:
    """The first deal from this number upwards that has the grade and is proved winnable."""
    number = first
    while True:
        deal = numbered_deal(variant, number)
        fits = grade == "any" or (yield from has_grade(deal, grade))
        if fits and (yield from is_proved(deal)):
            return deal
        number = (number + 1) % (LAST_NUMBER + 1)
        yield


def is_proved(deal: Deal) -> Resumable[bool]:
    answer = yield from solve(deal.variant, deal.start(), GAMES[deal.variant].proof_budget)
    return answer.verdict == "winnable"

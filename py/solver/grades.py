"""A deal's difficulty: how often a sensible player who cannot see face-down cards wins it."""

from collections.abc import Collection
from random import Random

from engine.deals import Deal
from engine.tables.proven import GRADES
from solver.catalogue import Player, methods_of
from solver.verdict import Resumable

TRIES = 24
WINS = {"easy": range(12, TRIES + 1), "medium": range(2, 12), "hard": range(2)}

_MOVES_PER_PAUSE = 32


def grade_of(deal: Deal) -> Resumable[str]:
    (grade,) = yield from _possible_grades(deal, GRADES)
    return grade


def has_grade(deal: Deal, grade: str) -> Resumable[bool]:
    return grade in (yield from _possible_grades(deal, [grade]))


def _possible_grades(deal: Deal, wanted: Collection[str]) -> Resumable[set[str]]:
    """Plays only until one grade is left, or none of those wanted."""
    won = 0
    for seed in range(TRIES):
        won += yield from wins(methods_of(deal.variant).player, deal, seed)
        at_most = won + TRIES - 1 - seed
        grades = {grade for grade, span in WINS.items() if span[0] <= at_most and won <= span[-1]}
        if len(grades) == 1 or grades.isdisjoint(wanted):
            break
    return grades


def wins(player: Player, deal: Deal, seed: int) -> Resumable[bool]:
    """Of one try. Players use only `random()`, which Python keeps the same for a seed."""
    succeeds = methods_of(deal.variant).succeeds
    for moves, position in enumerate(player(deal.start(), Random(seed))):
        if succeeds(position):
            return True
        if moves % _MOVES_PER_PAUSE == 0:
            yield
    return False

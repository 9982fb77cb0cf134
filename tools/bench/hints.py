"""Measures the share of hints that give a reason, over whole games that follow every hint."""

import argparse
from collections import Counter
from collections.abc import Iterator
from types import SimpleNamespace
from typing import cast

from engine.cards import Card
from engine.catalogue import FAIR_VARIANTS, VARIANTS
from engine.deals import read_deal
from engine.position import Position
from solver.solve import solve
from solver.verdict import completed
from tools.bench.fair_games import Line, fair_lines
from tools.bench.records import Record, parse_games, recorded
from ui.text.language import Formats, use
from ui.variants.catalogue import presenter_of

SOLVER_BUDGET, FAIR_BUDGET = 10_000, 1000  # positions
COACHES = {
    "solver": tuple(VARIANTS),
    "guess": tuple(VARIANTS),
    "fair": FAIR_VARIANTS,
    "fair guess": FAIR_VARIANTS,
}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python build.py bench hints", description=__doc__)
    arguments = parse_games(parser, argv, 20, "each kind")

    use(None, cast(Formats, SimpleNamespace(number=str)))  # no reason has a date or a share in it
    numbers = range(arguments.first, arguments.first + arguments.games)
    print(f"{'Coach':12}{'Game':6}{'Hints':>8}{'With a reason':>16}{'Without':>10}")
    for coach, variants in COACHES.items():
        for variant in variants:
            tasks = [{"coach": coach, "deal": f"{variant}-{number}"} for number in numbers]
            games = recorded(tasks, _play, arguments.record)
            if len(games) < len(tasks):
                return 1
            reason = presenter_of(variant).reasons.reason
            hints = (hint for game in games for hint in hints_along(game["deal"], game["lines"]))
            given = Counter(bool(reason(*hint)) for hint in hints)
            share = given[True] / max(given.total(), 1)
            print(
                f"{coach:12}{variant:6}{given.total():8}{share:16.2%}{given[False]:10}", flush=True
            )
    return 0


def advised(coach: str, deal: str, fair_budget: int = FAIR_BUDGET) -> list[Line]:
    """The lines that this coach gives, one after another, until it has no more."""
    if coach == "fair":
        return list(fair_lines(deal, fair_budget))
    variant, position = deal.partition("-")[0], read_deal(deal).start()
    if coach == "solver":
        return [completed(solve(variant, position, SOLVER_BUDGET)).line]
    presenter, given = presenter_of(variant), []
    seen = presenter.coaching.shown([position])
    while line := presenter.coaching.guess(position, seen if coach == "fair guess" else None):
        given.append(line)
        for move in line:
            position = position.after(move)
            seen |= presenter.coaching.shown([position])
    return given


def hints_along(deal: str, given: list[Line]) -> Iterator[tuple[Position, Line, frozenset[Card]]]:
    """Before every move: the position, the rest of its line, and the cards seen so far."""
    presenter, position = presenter_of(deal.partition("-")[0]), read_deal(deal).start()
    seen: frozenset[Card] = frozenset()
    for line in given:
        for index, move in enumerate(line):
            seen |= presenter.coaching.shown([position])
            yield position, tuple(line[index:]), seen
            position = position.after(move)


def _play(task: Record) -> Record:
    return {"lines": advised(task["coach"], task["deal"])}

"""Fits the odds of Spider's review, and prints them as they stand in solver/spider/odds.py.

PYTHONPATH=py python -m tools.fit_spider
"""

import argparse
from collections.abc import Iterator

from engine.position import DRAW
from engine.spider.seen import as_seen
from solver.spider.columns import Columns
from solver.spider.costs import FAIR
from solver.spider.methods import METHODS
from solver.spider.odds import evidence
from solver.spider.review import before_the_card
from tools.bench.fair_games import fair_lines, positions_of
from tools.fit_fair import FIRST_DEAL, Row, logistic

BUDGET, GAMES = 300, 200


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="of each variant")
    numbers = range(FIRST_DEAL, FIRST_DEAL + parser.parse_args(argv).games)
    for variant in METHODS:
        weights = logistic([row for number in numbers for row in _rows(f"{variant}-{number}")])
        print(f'"{variant}": SpiderEvidence({", ".join(f"{w:.2f}" for w in weights)}),', flush=True)


def _rows(deal: str) -> Iterator[Row]:
    """One for each line of the fair player's game."""
    (position,), columns, found = positions_of(deal), Columns(FAIR), []
    for line in fair_lines(deal, BUDGET):
        view = before_the_card(as_seen(position, ()), line)
        if not view.won:
            found.append(evidence(view, columns, line[-1] == DRAW))
        for move in line:
            position = position.after(move)
    return (Row(terms, position.won) for terms in found)


if __name__ == "__main__":
    main()

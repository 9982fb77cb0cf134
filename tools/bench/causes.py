"""Measures how many of a thoughtless player's mistakes the review can give a reason for."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.cards import Card
from engine.klondike.causes import cause_of
from engine.klondike.position import Klondike
from engine.klondike.seen import shown
from engine.position import Move
from solver.klondike.first_move import first_moves
from tools.bench.fair_games import positions_of, reviewed
from tools.bench.records import Record, parse_games, recorded
from tools.bench.solver_figures import print_table


class Mistake(NamedTuple):
    position: Klondike
    move: Move
    better: tuple[Move, ...]
    seen: frozenset[Card]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python build.py bench causes", description=__doc__)
    arguments = parse_games(parser, argv, 200, "Turn 3")

    numbers = range(arguments.first, arguments.first + arguments.games)
    games = recorded([{"deal": f"k3-{number}"} for number in numbers], _reviewed, arguments.record)
    causes = [cause_of(*mistake) for mistake in mistakes_of(games)]
    found = [cause for cause in causes if cause]
    print(f"{len(games)} games, {len(causes)} mistakes, {len(found)} with a reason")
    _print_shares("What was lost", (cause.loss.kind for cause in found), len(causes))
    _print_shares("Habits", (cause.habit for cause in found), len(causes))
    return 0


def mistakes_of(games: Iterable[Record]) -> Iterator[Mistake]:
    for game in games:
        positions, moves = _played(game["deal"])
        for number, better in game["mistakes"]:
            seen = shown(positions[: number + 1])
            yield Mistake(positions[number], moves[number], tuple(better.split()), seen)


def _played(deal: str) -> tuple[list[Klondike], list[Move]]:
    moves = list(first_moves(*positions_of(deal)))
    return positions_of(deal, moves), moves


def _reviewed(task: Record) -> Record:
    findings = reviewed(task["deal"], _played(task["deal"])[1]).findings
    mistakes = (finding for finding in findings if finding.judgement.mistake)
    return {"mistakes": [[each.number, " ".join(each.judgement.better)] for each in mistakes]}


def _print_shares(title: str, names: Iterable[str], total: int) -> None:
    shares = {
        name: f"{count} ({count / total:.1%})" for name, count in Counter(names).most_common()
    }
    if shares:
        print_table(title, {"": shares})

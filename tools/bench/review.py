"""Measures the review: blunders found, sound decisions left alone, and its speed."""

import argparse
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from random import Random
from statistics import median
from typing import Any

from engine.cards import Card
from engine.klondike.position import Klondike
from engine.position import Move, Position
from engine.tripeaks.position import TriPeaks
from tools.bench.fair import interval
from tools.bench.fair_games import (
    SAMPLED_VARIANTS,
    RecordingPlayer,
    fair_lines,
    lines,
    positions_of,
    reviewed,
    sampling_player,
    variant_of,
    verdict,
)
from tools.bench.records import Record, parse_games, recorded
from tools.bench.solver_figures import print_table
from tools.bench.solver_probe import Request
from tools.bench.solver_runtimes import CPYTHON, PYODIDE, run

BUDGET = 3000  # of the player whose games are reviewed
# A blunder loses the real game, and so many of these shuffles of the unseen cards as well. The
# solver decides that, so the review's own playouts have no say in what it is asked to find.
SHUFFLES, LOST_SHUFFLES, SOLVER_BUDGET = 24, 6, 300
TIMED_GAMES, TIMED_MOVES = 5, 120


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python build.py bench review", description=__doc__)
    parser.add_argument("--variant", choices=SAMPLED_VARIANTS, default="k3")
    parser.add_argument("--no-pyodide", action="store_true", help="leave out the timings")
    arguments = parse_games(parser, argv, 20, "each kind")

    deals = (f"{arguments.variant}-{number}" for number in count(arguments.first))
    own = recorded([{"own": next(deals)} for _ in range(arguments.games)], _own, arguments.record)
    planted: list[Record] = []
    deals = (f"{arguments.variant}-{number}" for number in count(arguments.first))
    while len(own) == arguments.games > len(planted):
        tasks = [{"planted": next(deals)} for _ in range(arguments.games - len(planted))]
        tried = recorded(tasks, _planted, arguments.record)
        planted += [game for game in tried if "index" in game]
        if len(tried) < len(tasks):
            break
    _print_findings(own, planted)
    if not arguments.no_pyodide:
        _print_speed(own)
    return 0


def _own(task: Record) -> Record:
    player = RecordingPlayer(variant_of(task["own"]), BUDGET)
    moves = [move for line, _ in lines(positions_of(task["own"]), player) for move in line]
    mistakes = _mistakes(task["own"], moves)
    return {"moves": moves, "decisions": player.choices, "mistakes": mistakes}


def _planted(task: Record) -> Record:
    """A game that the fair player won, up to a blunder if it allows one, and play from there."""
    deal, chance = task["planted"], Random(task["planted"])
    variant = variant_of(deal)
    moves = [move for line in fair_lines(deal, BUDGET) for move in line]
    positions = positions_of(deal, moves)
    if not positions[-1].won:
        return {}
    slips = [
        (index, slip)
        for index, move in enumerate(moves)
        for slip in positions[index].legal_moves()
        if slip != move
    ]
    chance.shuffle(slips)
    for index, slip in slips:
        if _is_blunder(variant, positions[: index + 1], slip, chance):
            rest = lines(
                positions_of(deal, [*moves[:index], slip]), RecordingPlayer(variant, BUDGET)
            )
            moves = [*moves[:index], slip, *(move for line, _ in rest for move in line)]
            return {"moves": moves, "index": index, "mistakes": _mistakes(deal, moves)}
    return {}


def _is_blunder(variant: str, positions: list[Position], move: Move, chance: Random) -> bool:
    def loses(position: Position) -> bool:
        lost = verdict(variant, position.after(move), SOLVER_BUDGET) == "unwinnable"
        return lost and verdict(variant, position, SOLVER_BUDGET) == "winnable"

    if not loses(positions[-1]):
        return False
    seen, spared = sampling_player(variant).kind.shown(positions), 0
    for done in range(1, SHUFFLES + 1):
        spared += not loses(_shuffled(positions[-1], seen, chance))
        if spared > SHUFFLES - LOST_SHUFFLES or done - spared == LOST_SHUFFLES:
            break
    return spared <= SHUFFLES - LOST_SHUFFLES


def _shuffled(position: Position, seen: frozenset[Card], chance: Random) -> Position:
    assert isinstance(position, Klondike | TriPeaks)
    piles = position.hidden if isinstance(position, Klondike) else [position.cards]
    unseen = [
        card for pile in (position.stock, *piles) for card in pile if card and card not in seen
    ]
    chance.shuffle(unseen)

    def redealt(cards: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(unseen.pop() if card and card not in seen else card for card in cards)

    if isinstance(position, Klondike):
        return replace(position, hidden=tuple(map(redealt, piles)), stock=redealt(position.stock))
    return replace(position, cards=redealt(position.cards), stock=redealt(position.stock))


def _mistakes(deal: str, moves: list[Move]) -> list[int]:
    return [each.number for each in reviewed(deal, moves).findings if each.judgement.mistake]


def _print_findings(own: list[Record], planted: list[Record]) -> None:
    figures = {}
    if decisions := sum(game["decisions"] for game in own):
        blamed = sum(len(game["mistakes"]) for game in own)
        figures["the fair player's decisions"] = f"{decisions:,}"
        figures["called mistakes"] = interval(index < blamed for index in range(decisions))
    if planted:
        found = interval(game["index"] in game["mistakes"] for game in planted)
        figures["blunders called mistakes, at their move"] = found
    print_table(f"{len(own)} own games, and {len(planted)} with a blunder", {"": figures})


def _print_speed(own: list[Record]) -> None:
    games = sorted(own, key=lambda game: abs(len(game["moves"]) - TIMED_MOVES))[:TIMED_GAMES]
    requests: list[Request] = [
        {"job": "review", "position": " ".join([game["own"], *game["moves"]])} for game in games
    ]
    columns = {}
    for runtime in CPYTHON, PYODIDE:
        timings = run(runtime, requests, "review")
        times = {
            "first findings": [timing.first_reply for timing in timings],
            "whole review": [timing.seconds for timing in timings],
            "longest step": [timing.longest_step for timing in timings],
        }
        columns[runtime] = {
            f"{label}, median (most)": f"{median(seconds):.2f} s ({max(seconds):.2f})"
            for label, seconds in times.items()
        }
    lengths = sorted(len(game["moves"]) for game in games)
    print_table(f"{len(games)} games of {lengths[0]} to {lengths[-1]} moves", columns)

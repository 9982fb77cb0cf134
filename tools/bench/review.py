"""Measures the review: blunders found, sound decisions left alone, and its speed."""

import argparse
from dataclasses import replace
from itertools import count
from random import Random
from statistics import median

from engine.cards import Cards
from engine.catalogue import FAIR_VARIANTS
from engine.klondike.position import Klondike
from engine.klondike.seen import shown
from engine.position import Move
from solver.fair.review import review
from solver.fair.stretch import stretches
from solver.verdict import completed
from tools.bench.fair import interval
from tools.bench.fair_games import FairPlayer, dealt, lines, positions_of, verdict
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
    parser.add_argument("--variant", choices=FAIR_VARIANTS, default="k3")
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
    player = FairPlayer(BUDGET)
    moves = [move for line, _ in lines(dealt(task["own"]), player) for move in line]
    mistakes = _mistakes(task["own"], moves)
    return {"moves": moves, "decisions": player.choices, "mistakes": mistakes}


def _planted(task: Record) -> Record:
    """A game that the fair player won, up to a blunder if it allows one, and play from there."""
    deal, chance = task["planted"], Random(task["planted"])
    moves = [move for line, _ in lines(dealt(deal), FairPlayer(BUDGET)) for move in line]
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
        if _is_blunder(positions[: index + 1], slip, chance):
            after = positions[index].play(slip)[0]
            rest = lines(after, FairPlayer(BUDGET), shown(positions[: index + 1]))
            moves = [*moves[:index], slip, *(move for line, _ in rest for move in line)]
            return {"moves": moves, "index": index, "mistakes": _mistakes(deal, moves)}
    return {}


def _is_blunder(positions: list[Klondike], move: Move, chance: Random) -> bool:
    def loses(position: Klondike) -> bool:
        lost = verdict(position.play(move)[0], SOLVER_BUDGET) == "unwinnable"
        return lost and verdict(position, SOLVER_BUDGET) == "winnable"

    if not loses(positions[-1]):
        return False
    seen, spared = shown(positions), 0
    for done in range(1, SHUFFLES + 1):
        spared += not loses(_shuffled(positions[-1], seen, chance))
        if spared > SHUFFLES - LOST_SHUFFLES or done - spared == LOST_SHUFFLES:
            break
    return spared <= SHUFFLES - LOST_SHUFFLES


def _shuffled(position: Klondike, seen: frozenset[str], chance: Random) -> Klondike:
    unseen = [card for pile in (position.stock, *position.hidden) for card in pile]
    unseen = [card for card in unseen if card not in seen]
    chance.shuffle(unseen)

    def redealt(cards: Cards) -> Cards:
        return tuple(card if card in seen else unseen.pop() for card in cards)

    hidden = tuple(map(redealt, position.hidden))
    return replace(position, stock=redealt(position.stock), hidden=hidden)


def _mistakes(deal: str, moves: list[Move]) -> list[int]:
    result = completed(review(completed(stretches(positions_of(deal, moves), moves))))
    return [finding.number for finding in result.findings if finding.judgement.mistake]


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

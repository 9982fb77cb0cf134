"""Measures whether the mean skill of 20 games puts three simulated players in the right order."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import count, islice, pairwise
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev

from engine.deals import numbered_deal
from solver.dealing import proof_of
from solver.fair.contract import Decision
from solver.fair.skill import skill, weight
from solver.verdict import completed
from tools.bench.fair_games import SAMPLED_VARIANTS, reviewed
from tools.bench.games import PLAYERS, games
from tools.bench.records import Record, recorded
from tools.bench.solver_figures import print_table
from ui.progress.skill import mean_skill

GAMES_IN_A_DRAW, DRAWS = 20, 10_000
RERUNS, DRAWS_IN_A_RERUN = 200, 500  # for the interval

Skills = list[tuple[int | None, int]]  # of one player's games, each with its number of choices


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python build.py bench skill", description=__doc__)
    parser.add_argument("--variant", choices=SAMPLED_VARIANTS, default="k3")
    parser.add_argument("--first", type=int, default=1, help="deal number (default: %(default)s)")
    parser.add_argument(
        "--games", type=int, default=140, help="of each player (default: %(default)s)"
    )
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="keep each result here, and go on from those"
    )
    arguments = parser.parse_args(argv)
    if arguments.games < GAMES_IN_A_DRAW:
        parser.error(f"--games must be at least {GAMES_IN_A_DRAW}")

    by_player = {}
    for first, player in enumerate(PLAYERS, arguments.first):
        deals = islice(_deals(arguments.variant, first), arguments.games)
        played = games(player, deals, arguments.record)
        by_player[player] = recorded(played, _review, arguments.record)
        if len(by_player[player]) < arguments.games:
            return 1  # stopped by Ctrl+C
    print_table("Skill", {player: _figures(own) for player, own in by_player.items()})
    _print_order([_rated(map(_choices, own)) for own in by_player.values()])
    return 0


def _deals(variant: str, first: int) -> Iterator[str]:
    """Proved winnable, like those that the page deals. No two players get the same one."""
    deals = (numbered_deal(variant, number) for number in count(first, len(PLAYERS)))
    return (deal.id for deal in deals if completed(proof_of(deal)))


def _review(game: Record) -> Record:
    return {"choices": reviewed(game["deal"], game["moves"]).choices}


def _choices(game: Record) -> list[Decision]:
    return [Decision(*choice) for choice in game["choices"]]


def _figures(own: list[Record]) -> dict[str, str]:
    every = [_choices(game) for game in own]
    skills = _known(_rated(every))
    kinds = {
        "won": [_choices(game) for game in own if game["won"]],
        "not won": [_choices(game) for game in own if not game["won"]],
        "cut short after 5 stretches": [choices[:5] for choices in every],
        "cut short after 15": [choices[:15] for choices in every],
    }
    deviation = stdev(figure for figure, _choices in skills)
    figures = {"mean (games with a figure)": _mean(skills), "deviation": f"{deviation:.0f}"}
    return figures | {kind: _mean(_known(_rated(some))) for kind, some in kinds.items()}


def _rated(games: Iterable[list[Decision]]) -> Skills:
    return [(skill(choices), weight(choices)) for choices in games]


def _known(skills: Skills) -> list[tuple[int, int]]:
    return [(figure, choices) for figure, choices in skills if figure is not None]


def _mean(skills: list[tuple[int, int]]) -> str:
    return f"{mean_skill(skills):.0f} ({len(skills)})" if skills else "none"


def in_order(players: list[Skills]) -> bool:
    """Whether each mean is above the last. A game without a figure still uses up its place."""
    known = [_known(skills) for skills in players]
    return all(known) and all(low < high for low, high in pairwise(map(mean_skill, known)))


def share_in_order(players: list[Skills], draws: int, chance: Random) -> float:
    """Games are put back once drawn, or the draws would be more alike than fresh games are."""
    return fmean(
        in_order([chance.choices(skills, k=GAMES_IN_A_DRAW) for skills in players])
        for _ in range(draws)
    )


def _print_order(players: list[Skills]) -> None:
    chance, size = Random(0), len(players[0])
    share = share_in_order(players, DRAWS, chance)
    reruns = ([chance.choices(skills, k=size) for skills in players] for _ in range(RERUNS))
    cuts = quantiles((share_in_order(rerun, DRAWS_IN_A_RERUN, chance) for rerun in reruns), n=40)
    apart = [
        in_order([skills[end - GAMES_IN_A_DRAW : end] for skills in players])
        for end in range(GAMES_IN_A_DRAW, size + 1, GAMES_IN_A_DRAW)
    ]
    figures = {
        f"of {DRAWS:,} draws": f"{share:.1%}",
        "95% interval, for so few games": f"{cuts[0]:.1%} to {cuts[-1]:.1%}",
        **{
            f"{low} under {high}": f"{share_in_order(list(pair), DRAWS, chance):.1%}"
            for (low, high), pair in zip(pairwise(PLAYERS), pairwise(players), strict=True)
        },
        "of draws that share no game": f"{sum(apart)} of {len(apart)}",
    }
    print_table(
        f"In the right order, by {GAMES_IN_A_DRAW} of each one's {size} games", {"": figures}
    )

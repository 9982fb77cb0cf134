"""Whole games by the simulated players, as moves. One record file can serve every benchmark."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random

from engine.catalogue import VARIANTS
from engine.deals import read_deal
from engine.history import History
from engine.klondike.position import Klondike
from engine.position import Move
from solver.catalogue import methods_of
from solver.klondike.first_move import first_moves
from tools.bench.fair_games import fair_lines, variant_of
from tools.bench.records import Record, recorded
from tools.puzzles.games import moves_between
from ui.variants.catalogue import presenter_of

FAIR_BUDGET, SLOW_FAIR_BUDGET = 3000, 300  # positions for a decision


def _first_move(deal: str) -> Iterator[Move]:
    """In other games than Klondike, what a guess would hint at."""
    position = read_deal(deal).start()
    if isinstance(position, Klondike):
        yield from first_moves(position)
        return
    while moves := presenter_of(variant_of(deal)).coaching.guess(position, None):
        yield moves[0]
        position = position.after(moves[0])


def _sensible(deal_id: str) -> Iterator[Move]:
    deal = read_deal(deal_id)
    start = deal.start()
    return iter(moves_between([start, *methods_of(deal.variant).player(start, Random(deal_id))]))


def _fair(deal: str) -> Iterator[Move]:
    budget = SLOW_FAIR_BUDGET if VARIANTS[variant_of(deal)].slow else FAIR_BUDGET
    return (move for line in fair_lines(deal, budget) for move in line)


# The weakest first.
PLAYERS: dict[str, Callable[[str], Iterator[Move]]] = {
    "first move": _first_move,
    "sensible": _sensible,
    "fair": _fair,
}


def games(player: str, deals: Iterable[str], record: Path | None) -> list[Record]:
    """Each with its `deal`, its `moves` and whether it was `won`."""
    return recorded([{"player": player, "deal": deal} for deal in deals], _play, record)


def _play(task: Record) -> Record:
    history = History(read_deal(task["deal"]))
    for move in PLAYERS[task["player"]](task["deal"]):
        history.play(move)
        if history.finish():  # as on the page
            break
    return {"moves": history.moves, "won": history.position.won}

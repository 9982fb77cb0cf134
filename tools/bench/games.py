"""Whole games by the simulated players, as moves. One record file can serve every benchmark."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random

from engine.deals import read_deal
from engine.history import History
from engine.klondike.position import Klondike
from engine.position import Move
from solver.catalogue import methods_of
from solver.klondike.first_move import first_moves
from tools.bench.fair_games import fair_lines
from tools.bench.records import Record, recorded
from tools.puzzles.games import moves_between

FAIR_BUDGET = 3000  # positions for a decision


def _first_move(deal: str) -> Iterator[Move]:
    """In TriPeaks, the first card that fits."""
    position = read_deal(deal).start()
    if isinstance(position, Klondike):
        yield from first_moves(position)
        return
    while moves := position.legal_moves():
        yield moves[0]
        position = position.after(moves[0])


def _sensible(deal_id: str) -> Iterator[Move]:
    deal = read_deal(deal_id)
    start = deal.start()
    return iter(moves_between([start, *methods_of(deal.variant).player(start, Random(deal_id))]))


def _fair(deal: str) -> Iterator[Move]:
    return (move for line in fair_lines(deal, FAIR_BUDGET) for move in line)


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

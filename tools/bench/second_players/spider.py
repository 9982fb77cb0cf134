"""A second Spider player. It shares no code with the first, and takes one move at a time."""

from collections.abc import Iterator
from random import Random

from engine.cards import rank_of
from engine.position import DRAW, Move
from engine.spider.position import Spider, move_of, run_of


def player(position: Spider, chance: Random) -> Iterator[Spider]:
    """Makes the most inviting move that tidies the table, and otherwise deals."""
    while not position.won:
        rated = [(worth + 2 * chance.random(), move) for worth, move in _tidying(position)]
        if rated:
            moves = [max(rated)[1]]
        elif position.stock:
            moves = _dealing(position)
        else:
            return
        for move in moves:
            position = position.after(move)
            yield position


def _tidying(position: Spider) -> Iterator[tuple[float, Move]]:
    """Each of these parts two cards that do not belong together, or lengthens the longer run."""
    for source, cards in enumerate(position.columns):
        run = run_of(cards)
        rest, hidden = cards[: len(cards) - len(run)], len(position.hidden[source])
        in_order = bool(rest) and rank_of(rest[-1]) == rank_of(run[0]) + 1
        for above, card in enumerate(run):
            for target in position.targets(card, source):
                onto, move = run_of(position.columns[target]), move_of(card, source, target)
                if onto and onto[-1][1] == card[1]:
                    if len(onto) > above:
                        yield 10 + rank_of(card) / 2, move
                elif above:
                    continue
                elif onto and not in_order:
                    yield 4 + rank_of(card) / 2 - hidden / 2, move
                elif not onto and (rest or hidden) and not in_order:
                    yield -hidden - len(rest), move


def _dealing(position: Spider) -> list[Move]:
    """Where a column is still empty, the longest gives up a card."""
    moves = []
    while not position.turn():
        source = max(range(len(position.columns)), key=lambda at: len(position.columns[at]))
        moves.append(move_of(position.columns[source][-1], source, position.columns.index(())))
        position = position.after(moves[-1])
    return [*moves, DRAW]

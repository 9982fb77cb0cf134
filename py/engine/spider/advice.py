"""Spider moves that are chosen without search: what a tap means, and a guess for a hint."""

from collections.abc import Iterator

from engine.cards import Card, Cards, rank_of
from engine.position import Move
from engine.spider.position import Spider, move_of, run_of


def joined_run(card: Card, onto: Cards) -> int:
    """How many cards of its own suit this one would carry on."""
    return len(run_of(onto)) if onto and onto[-1][1] == card[1] else 0


def best_spot(position: Spider, card: Card) -> Move | None:
    """The longest run of its suit; else the shortest of another; else an empty column.

    Of equals it is the next to the right, so that more taps go round them all.
    """
    lifted = position.lift(card)
    if lifted is None:
        return None
    source, run = lifted
    columns = position.columns
    is_all = run == columns[source] and not position.hidden[source]

    def worth(target: int) -> tuple[int, bool, int, int]:
        onto = columns[target]
        distance = (target - source) % len(columns)
        return joined_run(card, onto), bool(onto), -len(run_of(onto)), -distance

    targets = [target for target in position.targets(card, source) if columns[target] or not is_all]
    return move_of(card, source, max(targets, key=worth)) if targets else None


def quick_hint(position: Spider) -> Move | None:
    """A move that tidies the table; else the deal; else a move that allows the deal."""
    tidying = max(_tidying_moves(position), default=((), None))[1]
    return tidying or position.turn() or _filling_move(position)


def _tidying_moves(position: Spider) -> Iterator[tuple[tuple[int, ...], Move]]:
    """Each lengthens the longer of two runs, or parts cards that are out of order."""
    for source, cards in enumerate(position.columns):
        run, hidden = run_of(cards), len(position.hidden[source])
        if position.stock and len(cards) + hidden == 1:
            continue  # it may just have been put there to allow the deal
        rest = cards[: len(cards) - len(run)]
        in_order = bool(rest) and rank_of(rest[-1]) == rank_of(run[0]) + 1
        for above, card in enumerate(run):
            for target in position.targets(card, source):
                onto = position.columns[target]
                in_suit = joined_run(card, onto) > above
                if in_suit or (not (above or in_order) and (onto or hidden)):
                    worth = in_suit, bool(onto), not rest, rank_of(card), -hidden
                    yield worth, move_of(card, source, target)


def _filling_move(position: Spider) -> Move | None:
    columns = position.columns
    if not position.stock:
        return None
    source = max(range(len(columns)), key=lambda at: len(columns[at]) + len(position.hidden[at]))
    return move_of(columns[source][-1], source, columns.index(()))

"""The choices at a decision: each way, over known cards only, to a card not seen before."""

from heapq import heappop, heappush
from typing import TypeAlias

from engine.cards import SUITS, Card
from engine.klondike.position import Klondike, to_column, to_foundation
from engine.position import DRAW, RECYCLE, Move
from solver.fair.view import Way
from solver.klondike.best_first import steps_from
from solver.klondike.fair.view import MaskSpot, MaskView
from solver.klondike.masks import ALL, BIT, CARD, WIDTH, Mask, each, foundations
from solver.klondike.stock import offer, turns
from solver.klondike.table import Step
from solver.verdict import Resumable

_ENOUGH, _SHARE = 100, 60  # once there is a way: positions, or one in so many of the budget
_SLICE = 32  # positions between pauses
# What a step costs. Ways are found cheapest first.
_KNOWN_FLIP, _TABLE_STEP, _STOCK_STEP = -2, 1, 2

Steps: TypeAlias = tuple[Step, ...]
Key: TypeAlias = tuple[Mask, Mask, Mask]  # unmoved, up, offered


def find_ways(view: MaskView, budget: int) -> Resumable[tuple[list[Way[MaskSpot]], int]]:
    """A way's last step turns a card up; if it does not, the stock is turned to a new one.

    RULE look first. From a whole number of turns, a pass through the stock comes back to the same
    position. It shows every card there and gives nothing up.

    RULE flip first. A card that could be turned up one step earlier is not turned up after that
    step: the step can wait until the card has been seen.
    """
    table = view.table
    start = view.spot(view.position)
    if view.unseen & table.stock and not start.waste % table.draw:
        return [Way((), _looked(view, start))], 0

    ways: list[Way[MaskSpot]] = []
    key = start.unmoved, start.up, _at_hand(view, start.row, start.waste)
    heap: list[tuple[int, int, Key, MaskSpot, Steps]] = [(0, 0, key, start, ())]
    earlier_flips: dict[Key, set[Step]] = {key: set()}
    used, enough = 0, max(_ENOUGH, budget // _SHARE)
    while heap and used < budget and not (ways and used >= enough):
        cost, _, key, spot, steps = heappop(heap)
        used += 1
        if not used % _SLICE:
            yield
        offered, flips, children = key[2], set(), []
        forced = _safe_step(view, spot, offered)
        if view.unseen & table.stock and not forced:
            ways.append(Way(steps, _looked(view, spot)))
        for card, home in forced or steps_from(table, *key):
            step = Step(card, home)
            turning = table.beneath[card] if card & spot.up & spot.unmoved else 0
            after = _after(view, spot, step, turning & view.unseen)
            if after.turning:
                flips.add(step)
                if forced or step not in earlier_flips[key]:
                    ways.append(Way((*steps, step), after))
                continue
            child = after.unmoved, after.up, _at_hand(view, after.row, after.waste)
            children.append(child)
            if child not in earlier_flips:
                earlier_flips[child] = set()
                price = _KNOWN_FLIP if turning else _STOCK_STEP if card & offered else _TABLE_STEP
                total = cost if forced else cost + price
                heappush(heap, (total, len(earlier_flips), child, after, (*steps, step)))
        for child in children:
            earlier_flips[child] |= flips
    return ways, used


def _safe_step(view: MaskView, spot: MaskSpot, offered: Mask) -> list[tuple[Mask, bool]]:
    """A card that goes home before all else. In Turn 3 a stock card may be needed as a spacer."""
    safe = foundations(ALL ^ (spot.unmoved | spot.up))[1]
    if ready := safe & spot.up:
        return [(ready & -ready, True)]
    if view.table.draw == 1 and safe & offered:
        size, waste, place = len(spot.row), spot.waste, spot.row.index
        return [(min(each(safe & offered), key=lambda c: turns(size, waste, place(c), 1)), True)]
    return []


def _after(view: MaskView, spot: MaskSpot, step: Step, turning: Mask) -> MaskSpot:
    unmoved, up = view.table.after(spot.unmoved, spot.up, *step)
    row, waste = spot.row, spot.waste
    if step.card & spot.unmoved & ~spot.up:
        waste = row.index(step.card)
        row = row[:waste] + row[waste + 1 :]
    return MaskSpot(unmoved | turning, up & ~turning, row, waste, turning)


def _at_hand(view: MaskView, row: tuple[Mask, ...], waste: int) -> Mask:
    """The cards that turning brings up before it shows a new one."""
    draw = view.table.draw
    if not view.unseen & view.table.stock:
        return offer(row, waste, draw)
    return sum(row[(waste or draw) - 1 : _first_unseen(view, row) : draw])


def _looked(view: MaskView, spot: MaskSpot) -> MaskSpot:
    """After turning the stock until it shows a new card."""
    draw = view.table.draw
    needed = (_first_unseen(view, spot.row) - spot.waste) // draw + 1
    return spot._replace(waste=min(spot.waste + needed * draw, len(spot.row)))


def _first_unseen(view: MaskView, row: tuple[Mask, ...]) -> int:
    return next(index for index, card in enumerate(row) if card & view.unseen)


def write_way(view: MaskView, way: Way[MaskSpot]) -> tuple[Move, ...]:
    return write_steps(view.position, way.steps, way.spot.waste)


def write_steps(position: Klondike, steps: Steps, waste: int = 0) -> tuple[Move, ...]:
    """The engine's moves, with the turns and hops that a search leaves out.

    At the end the stock is turned until the waste has so many cards.
    """
    line: list[Move] = []
    leaving = sum({card for card, home in steps if home})

    def play(move: Move) -> None:
        nonlocal position
        position = position.after(move)
        line.append(move)

    for bit, home in steps:
        card = CARD[bit]
        if card in position.stock or card in position.waste:
            while position.waste[-1:] != (card,):
                play(DRAW if position.stock else RECYCLE)
        if home:
            for column in position.columns:
                if card in column[:-1]:
                    play(_build(position, column[column.index(card) + 1], leaving))
        play(to_foundation(card) if home else _build(position, card, leaving))
    while len(position.waste) < waste:
        play(DRAW)
    return tuple(line)


def _build(position: Klondike, card: Card, leaving: Mask) -> Move:
    """Of two parents, the one that stays longer, so that the card need not hop."""

    def leaves(column: int) -> tuple[bool, int]:
        if not position.columns[column]:
            return False, 0
        parent = position.columns[column][-1]
        return bool(BIT[parent] & leaving), position.foundations[SUITS.index(parent[1])]

    columns = [column for column in range(WIDTH) if position.fits_column(card, column)]
    return to_column(card, min(columns, key=leaves))

"""What a Klondike move is for: the first thing that the rest of its line makes of it.

A guess, and the line of a coach that doesn't peek, may end before that. Then it goes by the table.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import accumulate, islice, takewhile
from typing import Literal, NamedTuple

from engine.cards import DECK, KING, RANK, Card
from engine.events import Event
from engine.klondike.position import COLUMNS, Klondike
from engine.piles import FOUNDATIONS, builds_on
from engine.position import RECYCLE, TURNS, Move
from engine.seen import UNSEEN
from ui.variants.klondike.planner import tops_of

_TAKES_AHEAD = 4  # cards of the stock; further on, too much else has shifted it


class Purpose(NamedTuple):
    kind: Literal[
        "wins",
        "turns up",  # a face-down card
        "place",  # `card` is put on the moved one
        "frees",  # `card` lay beneath, and goes home
        "opens",  # `card` is put on the one that lay beneath
        "king",  # `card` goes to the emptied column
        "uncovers",  # `card` lay beneath in the waste, and is played before the next turn
        "next pass",  # `card` comes up on the next pass only because this one has gone
        "shifts",  # the same, on this pass or a later one
        "follows",  # `card` goes home on top of it
        "unneeded",  # it goes home and stays
        "waits",  # it goes to a column, and from there home
        "rests",  # it is out of the way until it goes to a column
        "spare",  # it goes home, and so has every card that it could hold
        "completes",  # the last of its suit goes home
        "builds",  # it goes home, where `card` may follow it
        "regroups",  # other cards come up on the next pass
        "reveals",  # `card` lay beneath, in the waste or at home
        "shortens",  # it leaves the waste
        # Of turning the stock:
        "buries",  # playing `other` from the waste would put `card` out of reach
        "to home",  # `card` comes up, and goes home
        "to card",  # `card` comes up, and goes onto `other`
        "to space",  # `card` comes up, and goes to an empty column
        "to wait",  # `card` comes up, and is played after other moves
        "looks",  # the stock has cards that have not been seen
    ]
    card: Card | None = None
    other: Card | None = None


class _Step(NamedTuple):
    moved: Event
    onto: Card | None  # in a column
    turns: tuple[Move, ...]  # since the line began
    flips: int  # before this step


def purpose_of(position: Klondike, line: Sequence[Move], seen: Collection[Card]) -> Purpose | None:
    if line[0] in TURNS:
        return _of_leaving(position, line) or _of_turning(position, line, seen)
    after, (moved, *flipped) = position.play(line[0])
    if after.won or after.finish():
        return Purpose("wins")
    if flipped:
        return Purpose("turns up")

    card, rest = moved.cards[-1], list(_steps(after, line[1:]))
    shifted = _out_of_reach(position, rest) if moved.source == "waste" else None
    for step in rest:
        if found := _use_of(after, moved, step, shifted):
            return found
    next_move = next((step.moved for step in rest if card in step.moved.cards), None)
    if next_move:
        return Purpose("waits" if next_move.target in FOUNDATIONS else "rests")
    if moved.target in FOUNDATIONS and reduce(Klondike.after, line, position).won:
        return Purpose("unneeded")
    return next(_on_the_table(position, after, moved, seen), None)


def _on_the_table(
    before: Klondike, after: Klondike, moved: Event, seen: Collection[Card]
) -> Iterator[Purpose]:
    """What anyone can see that the move gains, the most telling first."""
    card, piles = moved.cards[-1], zip(after.hidden, after.columns, strict=True)
    again = () if after.recycles_left == 0 else after.waste
    waiting = [*(run[0] for hidden, run in piles if hidden), *after.waste[-1:]]
    waiting += [each for each in (*after.stock[::-1], *again) if each in seen]
    waiting = [each for each in waiting if not after.fits_foundation(each)]
    if moved.source in COLUMNS:
        left = after.columns[COLUMNS.index(moved.source)]
        if not left:
            kings = (each for each in waiting if RANK[each] == KING)
            yield Purpose("king", next(kings, UNSEEN))
        elif after.fits_foundation(left[-1]):
            yield Purpose("frees", left[-1])
        else:
            yield from (Purpose("opens", each) for each in waiting if builds_on(each, left[-1]))
    if moved.source == "waste" and after.waste and after.moves_of(after.waste[-1]):
        yield Purpose("reveals", after.waste[-1])
    if moved.target in COLUMNS:
        yield from (Purpose("place", each) for each in waiting if builds_on(each, card))
    elif RANK[card] == KING:
        yield Purpose("completes")
    else:
        held = (each for each in DECK if builds_on(each, card) and RANK[each] > 1)
        if all(each in after.foundation(each[1]) for each in held):
            yield Purpose("spare")
        yield Purpose("builds", DECK[DECK.index(card) + 1])
    if moved.source == "waste":
        old, new = (tops_of(each.waste + each.stock[::-1], each.draw) for each in (before, after))
        if after.recycles_left != 0 and set(new) - set(old):
            yield Purpose("regroups")
        yield Purpose("reveals", after.waste[-1]) if after.waste else Purpose("shortens")


def _use_of(after: Klondike, moved: Event, step: _Step, shifted: Card | None) -> Purpose | None:
    """What this later step owes to the move, if anything."""
    card, goes_home = step.moved.cards[0], step.moved.target in FOUNDATIONS
    if moved.target in COLUMNS and step.onto == moved.cards[-1]:
        return Purpose("place", card)
    if moved.source in COLUMNS:
        left = after.columns[COLUMNS.index(moved.source)]
        if left and card == left[-1] and goes_home and step.moved.source == moved.source:
            return Purpose("frees", card)
        if left and step.onto == left[-1] and card != moved.cards[0]:
            return Purpose("opens", card)
        if not left and step.moved.target == moved.source:
            return Purpose("king", card)
    if moved.source in FOUNDATIONS and (card,) == after.foundation(moved.cards[0][1])[-1:]:
        return Purpose("reveals", card)
    if moved.source == step.moved.source == "waste":
        if not step.turns and (card,) == after.waste[-1:]:
            return Purpose("uncovers", card)
        if card == shifted:
            return Purpose("next pass" if step.turns.count(RECYCLE) == 1 else "shifts", card)
    # In a win every card is followed home sooner or later, so only sooner is a reason.
    follows = step.moved.target == moved.target and RANK[card] == RANK[moved.cards[0]] + 1
    return Purpose("follows", card) if goes_home and follows and not step.flips else None


def _of_turning(position: Klondike, line: Sequence[Move], seen: Collection[Card]) -> Purpose | None:
    turns = list(takewhile(TURNS.__contains__, line))
    turned = reduce(Klondike.after, turns, position)
    moves = list(takewhile(lambda move: move not in TURNS, line[len(turns) :]))
    if moves and turned.waste:
        card, (moved, onto, _turns, _flips) = turned.waste[-1], next(_steps(turned, moves))
        if moved.source == "waste" and moved.target in FOUNDATIONS:
            return Purpose("to home", card)
        if moved.source == "waste":
            return Purpose("to card", card, onto) if onto else Purpose("to space", card)
        if any(each.moves_of(card) for each in accumulate(moves, Klondike.after, initial=turned)):
            return Purpose("to wait", card)
    return Purpose("looks") if any(card not in seen for card in position.stock) else None


def _of_leaving(position: Klondike, line: Sequence[Move]) -> Purpose | None:
    if not (position.waste and position.moves_of(position.waste[-1])):
        return None
    taken = replace(position, waste=position.waste[:-1])
    buried = _out_of_reach(taken, list(_steps(position, line)))
    left = position.waste[-1]
    return Purpose("buries", buried, left) if buried and buried != left else None


def _out_of_reach(position: Klondike, steps: list[_Step]) -> Card | None:
    """The first card that these steps take from the waste, but could not from this position."""
    takes = (step.moved.cards[0] for step in steps if step.moved.source == "waste")
    for card in islice(takes, _TAKES_AHEAD):
        tried = set()
        while position.waste[-1:] != (card,):
            turn = position.turn()
            if turn is None or len(position.waste) in tried:
                return card
            tried.add(len(position.waste))
            position = position.after(turn)
        position = replace(position, waste=position.waste[:-1])
    return None


def _steps(position: Klondike, line: Sequence[Move]) -> Iterator[_Step]:
    turns: tuple[Move, ...] = ()
    flips = 0
    for move in line:
        before, (position, (moved, *flipped)) = position, position.play(move)
        if move in TURNS:
            turns += (move,)
            continue
        column = before.columns[COLUMNS.index(moved.target)] if moved.target in COLUMNS else ()
        yield _Step(moved, column[-1] if column else None, turns, flips)
        flips += len(flipped)

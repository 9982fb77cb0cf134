"""Checks the reasons for hints in FreeCell, Spider and TriPeaks against what their lines do."""

import re
from itertools import accumulate, pairwise

from engine.cards import RANK, is_red
from engine.spider.position import run_of
from support.claims import CARDS, NAME


def _parts(reason, position, line):
    """The card and the number that it names, and the positions along its line."""
    card = next((CARDS[name] for name in re.findall(NAME, reason)), None)
    number = re.search(r"\d+", re.sub(NAME, "", reason))
    along = list(accumulate(line[:14], type(position).after, initial=position))
    return card, number and int(number[0]), along


def _checked(reason, checks):
    return next(check for start, check in checks.items() if reason.startswith(start))()


def _comes_to_lie_on(card, holder, along):
    def lies(position):
        piles = position.columns + getattr(position, "done", ())
        pairs = (pair for cards in piles for pair in pairwise(cards))
        return any(under == holder and over[:2] == card for under, over in pairs)

    return not lies(along[1]) and any(map(lies, along[2:]))


def _left_and_moved(position, line):
    after, (event, *_more) = position.play(line[0])
    left = after.columns[int(event.source[1:]) - 1] if event.source[0] == "t" else None
    return left, event.cards


def freecell(reason, position, line):
    card, _number, along = _parts(reason, position, line)
    after, (left, moved) = along[1], _left_and_moved(position, line)
    out = [c for cards in (*after.columns, after.cells) for c in cards if c]
    needy = [c for c in out if RANK[c] == RANK[moved[0]] - 1 > 1 and is_red(c) != is_red(moved[0])]
    freed = after.cells.count(None) > position.cells.count(None)
    checks = {
        "It wins": lambda: after.won or after.finish(),
        "No card needs": lambda: line[0][2] == "f" and not needy,
        "It frees a cell.": lambda: freed,
        "It empties": lambda: left == (),
        "It frees the": lambda: f"{card}f" in {*after.legal_moves()} - {*position.legal_moves()},
        "It makes room": lambda: _comes_to_lie_on(card, left[-1], along),
        "It will hold": lambda: _comes_to_lie_on(card, moved[-1], along),
        "It digs": lambda: card in left and f"{card}f" in line,
        "It uncovers": lambda: left[-1] == card,
    }
    return _checked(reason, checks)


def spider(reason, position, line):
    if line[0] == "d":
        return ("can wait" in reason) == (position.legal_moves() != ["d"])
    card, number, along = _parts(reason, position, line)
    after, (left, moved) = along[1], _left_and_moved(position, line)
    runs = [run_of(cards) for cards in after.columns if moved[0] in cards]
    checks = {
        "It wins": lambda: after.won,
        "It completes": lambda: len(after.done) > len(position.done),
        "It turns up": lambda: after.hidden != position.hidden,
        "It empties": lambda: left == (),
        "It makes a run": lambda: len(runs[0]) == number > len(moved),
        "Every column": lambda: position.stock and not position.turn() and "d" in line,
        "It makes room": lambda: _comes_to_lie_on(card, left[-1], along),
        "It will hold": lambda: _comes_to_lie_on(card, moved[-1], along),
        "It uncovers": lambda: left[-1][:2] == card,
    }
    return _checked(reason, checks)


def tripeaks(reason, position, line):
    card, number, (_start, after, *_later) = _parts(reason, position, line)
    checks = {
        "No card fits": lambda: position.legal_moves() == ["d"],
        "Leave": lambda: line[0] == "d" and card in position.legal_moves(),
        "It wins": lambda: after.won,
        "It clears a peak": lambda: line[0] in position.cards[:3],
        "It turns up": lambda: {*after.free_cards()} - {*position.free_cards()},
        "Then the": lambda: card in after.legal_moves(),
        "One card fewer": lambda: after.stock == position.stock,
        f"{number} more": lambda: len(line) > number and "d" not in line[: number + 1],
    }
    return _checked(reason, checks)


BY_GAME = {"freecell": freecell, "spider": spider, "tripeaks": tripeaks}

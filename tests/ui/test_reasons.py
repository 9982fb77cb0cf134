"""Every reason that a hint gives is something that its line then does, or that the table shows."""

import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate

import pytest

from engine.cards import DECK, RANK, is_red
from engine.catalogue import VARIANTS
from engine.position import TURNS
from engine.pyramid.position import COVERS, cards_of
from engine.tables.proven import proven_numbers
from support import claims_of_hints
from support.claims import CARDS, NAME, can_take
from support.fakes import Player
from support.positions import klondike, link
from tools.bench.hints import COACHES, advised, hints_along
from ui.table.steps import steps_of
from ui.variants.catalogue import presenter_of

STEP = rf"(Move|Remove|Turn) the (stock|{NAME})[^.]*\. ?"


def walk(position, line):
    """Each move that is no turn, with the position before it and the recycles so far."""
    recycles = 0
    for move in line:
        recycles += move == "r"
        if move not in TURNS:
            yield move, position, recycles
        position = position.after(move)


def lands_on(move, position):
    return position.columns[int(move[2]) - 1][-1:] if move[2] != "f" else None


def can_take_in_turn(position, cards):
    return can_take(position, cards, turns=60)


def next_pass(position):
    position, tops = replace(position, stock=position.stock + position.waste[::-1], waste=()), set()
    while position.stock:
        position = position.after("d")
        tops.add(position.waste[-1])
    return tops


def turned(position, line):
    while line and line[0] in TURNS:
        position, line = position.after(line[0]), line[1:]
    return position, line


def klondike_turn_holds(reason, card, position, line, seen):
    if reason.startswith("It has cards"):
        return not seen.issuperset(position.stock)
    position, line = turned(position, line)
    top = position.waste[-1]
    if reason.startswith("That card") and top not in seen:
        return False
    if "make a place" in reason or "you need" in reason:
        return any(p.waste[-1:] == (top,) and p.moves_of(top) for p in along(position, line))
    where = None if "go home" in reason else (card,) if card else ()
    return line[0] in position.moves_of(top) and lands_on(line[0], position) == where


def along(position, line):
    return accumulate(line, type(position).after, initial=position)


def table_shows(kind, card, position, move):
    """For a reason that needs no more of the line than its first move."""
    after, (pile, run) = position.after(move), position.lift(move[:2])
    left = after.columns[int(pile[1]) - 1] if pile[0] == "t" else None
    waits = card in (*after.stock, *after.waste, *(cards[0] for cards in after.columns if cards))
    lower = [c for c in DECK if RANK[c] == RANK[run[0]] - 1 > 1 and is_red(c) != is_red(run[0])]
    checks = {
        "It will hold": lambda: waits and after.fits_column(card, int(move[2]) - 1),
        "It makes room": lambda: waits and after.fits_column(card, int(pile[1]) - 1),
        "It frees": lambda: f"{card}f" in {*after.legal_moves()} - {*position.legal_moves()},
        "It makes way": lambda: left == () and waits and card[0] == "K",
        "It empties": lambda: left == (),
        "It uncovers": lambda: after.lift(card)[0] == pile and not position.lift(card),
        "Then the next": lambda: move[2] == "f" and move[0] != "K",
        "Then the": lambda: after.fits_foundation(card) and not position.fits_foundation(card),
        "It completes": lambda: move[::2] == "Kf",
        "No card needs": lambda: move[2] == "f" and all(c in after.foundation(c[1]) for c in lower),
        "Taking it brings": lambda: next_pass(after) - next_pass(position),
        "That shortens": lambda: pile == "waste",
    }
    check = next((check for start, check in checks.items() if kind.startswith(start)), None)
    return check and "you need" not in kind and "to come" not in kind and check()


def klondike_holds(kind, card, position, line):
    first, after = line[0], position.after(line[0])
    later = list(walk(after, line[1:]))
    subject = [step for step in later if card in (None, step[0][:2])]
    takes = [move[:2] for move, before, _ in later if move[:2] in before.waste]
    needed = takes[: takes.index(card) + 1] if card in takes else takes
    if "would bury" in kind:
        taken = replace(position, waste=position.waste[:-1])
        return position.moves_of(position.waste[-1]) and not can_take_in_turn(taken, needed)
    if table_shows(kind, card, position, first):
        return True
    pile, run = position.lift(first[:2])
    left = after.columns[int(pile[1]) - 1] if pile[0] == "t" else None
    own = [move for move, before, _ in later if run[-1] in before.lift(move[:2])[1]]
    checks = {
        "It wins": lambda: after.won or after.finish(),
        "It turns up": lambda: after.hidden != position.hidden,
        "It will hold": lambda: any(lands_on(m, p) == run[-1:] for m, p, _ in subject),
        "It makes room": lambda: any(lands_on(m, p) == left[-1:] for m, p, _ in subject),
        "It frees": lambda: (
            left[-1] == card and any(m[2] == "f" and p.lift(card)[0] == pile for m, p, _ in subject)
        ),
        "It empties": lambda: not left and any(m[::2] == f"K{pile[1]}" for m, _, _ in subject),
        "It makes way": lambda: not left and any(m == card + pile[1] for m, _, _ in subject),
        "It uncovers": lambda: after.waste[-1] == card and subject[0][1].stock == after.stock,
        "Next pass": lambda: (
            not can_take_in_turn(position, needed) and (not card or subject[0][2] == 1)
        ),
        "That shift": lambda: not can_take_in_turn(position, needed),
        "Then the": lambda: DECK.index(card) == DECK.index(run[0]) + 1 and f"{card}f" in line,
        "The plan builds": lambda: f"{DECK[DECK.index(run[0]) + 1]}f" in line,
        "The plan has no other": lambda: first[2] == "f" and not own and wins(position, line),
        "It stays": lambda: own[0][2] != "f",
        "It waits": lambda: first[2] != "f" and own[0][2] == "f",
    }
    (check,) = (check for start, check in checks.items() if kind.startswith(start))
    return check()


def pyramid_holds(kind, card, position, line):
    after = position.after(line[0])
    freed = card in after.free_cards() and card not in position.free_cards()
    over = [position.cards[p] for p in COVERS[after.cards.index(card)]] if card else []
    checks = {
        "It wins": lambda: after.won,
        "It clears a row": lambda: after.score - position.score > 5,
        "It frees": lambda: freed and (card in "".join(line) or not wins(position, line)),
        "It half": lambda: all(over) and len({*over} & {*cards_of(line[0])}) == 1,
        "That shortens": lambda: (
            after.cards == position.cards and wins(position, line) >= ("win" in kind)
        ),
    }
    (check,) = (check for start, check in checks.items() if kind.startswith(start))
    return check()


def wins(position, line):
    return any(each.won for each in along(position, line))


def pyramid_turn_holds(reason, card, position, line, seen):
    position, line = turned(position, line)
    removed, tops = {*cards_of(line[0])}, {*position.stock[-1:], *position.waste[-1:]}
    if line[0] not in position.legal_moves() or not removed & tops:
        return False
    if card:
        return card in removed and removed - {card} <= (seen if "That card" in reason else tops)
    return len(removed) == 1 if "King" in reason else removed == tops


def holds(variant, reason, position, line, seen):
    named = [CARDS[name] for name in re.findall(NAME, reason)][("would bury" in reason) :]
    card = named[0] if named else None
    if check := claims_of_hints.BY_GAME.get(VARIANTS[variant].game):
        return check(reason, position, line)
    if line[0] in TURNS and "would bury" not in reason:
        turn_holds = pyramid_turn_holds if variant == "py" else klondike_turn_holds
        return turn_holds(reason, card, position, line, seen)
    if variant != "py":
        return klondike_holds(reason, card, position, line)
    if reason.startswith("It uncovers"):
        return card not in position.free_cards() and card in cards_of(line[1])
    return pyramid_holds(reason, card, position, line)


@pytest.mark.parametrize("variant", ["k3", "k1", "py"])
def test_following_hints_wins_without_circling_for_true_reasons(variant, thorough):
    player, games, kinds = Player(), 50 if thorough else 2, Counter()
    for number in proven_numbers(variant, "any")[::7][:games]:
        player.follow(link(f"{variant}-{number}")).think()
        seen = set()
        while not player.game.won:
            # No more thinking: the line is kept, so each hint is there at once.
            seen |= {card for card, face in player.view.cards.items() if face.face_up}
            hint, position = player.do("hint").notice, player.view.table.position
            line = player.state.play.outlook.line
            reason = re.sub(f"^{STEP}", "", hint.text)
            assert reason and holds(variant, reason, position, line, seen), (hint, line)
            arrows = player.do("hint").around.arrows
            plan = " ".join(arrow.words for arrow in arrows)
            assert {part for arrow in arrows for part in arrow.short if part in DECK} <= seen
            assert {CARDS[name] for name in re.findall(NAME, hint.text + plan)} <= seen
            kinds[reason[:8]] += 1
            player.do("dismiss").play(hint.move)
        positions = player.game.history.positions
        assert len(set(positions)) == len(positions)
    assert sum(result.won for result in player.results) == games
    assert len(kinds) >= 4


@pytest.mark.parametrize(
    ("coach", "variant"), [(coach, variant) for coach in COACHES for variant in COACHES[coach]]
)
def test_every_hint_of_every_coach_has_a_true_reason(coach, variant, thorough):
    deals = proven_numbers(variant, "any")[1 : 26 if thorough else 3 if "guess" in coach else 2]
    checked, has_caveat = 0, "guess" in coach or (coach == "fair" and VARIANTS[variant].slow)
    for deal in (f"{variant}-{number}" for number in deals):
        for position, line, seen in hints_along(deal, advised(coach, deal, fair_budget=100)):
            reason = presenter_of(variant).reasons.reason(position, line, seen)
            assert reason and holds(variant, reason, position, line, seen), (deal, reason, line)
            assert {CARDS[name] for name in re.findall(NAME, reason)} <= {c[:2] for c in seen}
            words = next(steps_of(presenter_of(variant), position, line, seen)).words
            assert len(f"{words} {reason}".split()) <= 20 - 2 * has_caveat, reason
            checked += 1
    assert checked > 20


def reason(position, line, seen=DECK):
    return presenter_of("k3").reasons.reason(position, tuple(line.split()), seen)


def test_a_card_is_left_when_taking_it_would_bury_another():
    stock = " ".join(["9S", "9H", "AS", "QS", "QH", "QD", "6D", "KH", "KD"][::-1])
    position = klondike("8D", "7S", "KC | 5C", stock=stock, waste="JS JH 7C")
    assert reason(position, "d ASf d d r d d d 6D2") == (
        "The 7 of clubs would bury the 6 of diamonds."
    )
    assert reason(position, "d ASf") == "That card can go home."  # it comes up either way


def test_a_turn_may_be_for_a_card_whose_place_is_still_to_be_made():
    position = klondike("AS", stock="2S")
    assert reason(position, "d ASf 2Sf") == "The next moves make a place for it."
    assert reason(position, "d ASf 2Sf", seen=["AS"]) == "That brings up a card that you need."


def test_a_card_is_taken_to_bring_another_up_next_pass():
    position = klondike("8D", "KC | QC", stock="KS KH AD", waste="JS JH 7C")
    assert reason(position, "7C1 d r d ADf") == ("Next pass brings the Ace of diamonds.")
    assert "a card you need" in reason(position, "7C1 d r d ADf", seen=position.waste)


def test_a_place_is_not_promised_to_a_card_that_goes_home():
    position = klondike("3C", "KC | AS", waste="2H")
    assert "hold" not in reason(position, "2H1 ASf")

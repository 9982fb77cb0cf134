from itertools import product
from types import SimpleNamespace

import pytest
from hypothesis import given, settings

from engine.cards import DECK, SUITS
from engine.catalogue import VARIANTS
from engine.errors import IllegalMoveError, InputError, MalformedMoveError
from engine.history import History, read_position
from support.positions import histories, history_of, klondike, own_moves, seeded


def in_any_game(check):
    def test(thorough):
        games = seeded if thorough else settings(seeded, max_examples=15)
        games(given(histories)(check))()

    return test


@in_any_game
def test_no_card_is_ever_lost_or_doubled(history):
    removed = []
    for position, move in zip(history.positions, [*history.moves, None], strict=True):
        piles = [getattr(position, name, ()) for name in ("stock", "waste", "cards", "cells")]
        piles += [*getattr(position, "hidden", ()), *getattr(position, "columns", ()), removed]
        piles += map(position.foundation, SUITS) if hasattr(position, "foundation") else ()
        cards = [card for pile in piles for card in pile if card]
        assert sorted(cards) == sorted(VARIANTS[history.deal.variant].cards)
        if move:
            removed += [c for e in position.play(move)[1] if e.kind == "removed" for c in e.cards]


@in_any_game
def test_undo_and_redo_are_exact(history):
    end = history.position
    while history.can_undo:
        history.undo()
        if history.cursor % 10 == 0:
            again = history_of(history.deal.id, history.played).position
            assert (history.position, history.position.score) == (again, again.score)
    while history.can_redo:
        history.redo()
    assert (history.position, history.position.score) == (end, end.score)


@in_any_game
def test_exactly_the_listed_moves_are_allowed(history):
    position = history.position
    places = [*"12345678abcdf", *DECK, *map("".join, product("123456789T", repeat=2))]
    tries = {"d", "r", *DECK, *(card + place for card in DECK for place in places)}
    allowed = set()
    for move in tries:
        try:
            position.play(move)
        except InputError:
            continue
        allowed.add(move)
    assert sorted(allowed) == sorted(position.legal_moves())


@pytest.mark.parametrize(
    ("start", "move", "score"),
    [
        (klondike(stock="5C", waste="2C 3C 4C", score=5), "d", 5),
        (klondike(stock="6C 5C", waste="2C 3C 4C", score=5), "d", 5),
        (klondike(waste="2C 3C 4C 5C", score=5), "r", 0),
    ],
)
def test_undo_restores_a_short_draw_and_a_recycle_across_the_floor(start, move, score):
    history = History(SimpleNamespace(start=lambda: start))
    history.play(move)
    assert (history.position != start, history.position.score) == (True, score)
    history.undo()
    assert (history.position, history.position.score) == (start, 5)


def test_a_new_move_replaces_what_was_undone():
    history = history_of("k3-3", ["AHf", "ADf"])
    history.undo()
    history.play("d")
    assert (history.moves, history.can_redo) == (["AHf", "d"], False)


def test_the_finish_is_undone_and_redone_with_the_move_that_set_it_off():
    moves = own_moves("k3-3")
    history = history_of("k3-3", moves)
    assert history.finish()
    assert history.position.won
    history.undo()
    assert history.played == moves[:-1]
    history.redo()
    assert history.position.won


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("k3-3 AHf KSf", IllegalMoveError, "Move 2 is illegal"),
        ("k3-3 <b>", MalformedMoveError, "Move 1 is not readable"),
        (" ", InputError, "no deal"),
    ],
)
def test_a_bad_position_names_the_move(text, error, cause):
    with pytest.raises(error, match=cause):
        read_position(text)


@in_any_game
def test_a_player_can_move_when_there_is_a_legal_move(history):
    for position in history.positions:
        assert position.can_move() == bool(position.legal_moves())


@pytest.mark.parametrize(
    ("position", "can"),
    [
        (klondike("9S", "KD | 4C", "5C", "5S", "9C", "9D", "9H"), False),
        (klondike("9S", "KD | 4C", home="3C"), True),
        (klondike("9S", "KD | 8H 7C"), True),
        (klondike("6S", "KD | 9C", home="5H"), True),
    ],
)
def test_whether_a_player_can_move_once_the_stock_is_used_up(position, can):
    assert position.can_move() is can


def test_going_to_a_position_keeps_the_moves_and_stays_within_them():
    history = history_of("k3-3", ["AHf", "ADf", "d"])
    history.go_to(1)
    assert (history.position, len(history.moves)) == (read_position("k3-3 AHf"), 3)
    for outside in (-1, 4):
        with pytest.raises(IndexError):
            history.go_to(outside)


def test_an_error_has_a_code_and_arguments_and_reads_in_english():
    with pytest.raises(IllegalMoveError) as raised:
        read_position("k3-3 d KSf")
    cause = raised.value.arguments["cause"]
    assert (cause.code, cause.arguments) == ("not-free-to-move", {"card": "KS"})
    assert str(raised.value) == "Move 2 is illegal. The King of spades is not free to move."
    assert str(InputError("A {plain} sentence.")) == "A {plain} sentence."


def test_an_errors_first_argument_is_its_sentence():
    with pytest.raises(IllegalMoveError) as raised:
        read_position("k3-3 d KSf")
    assert raised.value.args == ("Move 2 is illegal. The King of spades is not free to move.",)
    assert raised.value.code == "illegal-move"
    assert InputError("Mine.", 7).args == ("Mine.", 7)

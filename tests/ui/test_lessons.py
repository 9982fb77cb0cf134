"""Each lesson is proved for every arrangement of the cards that its player cannot see."""

import subprocess
import sys
from dataclasses import replace
from itertools import chain, permutations

import pytest

from engine.klondike.seen import shown
from engine.position import TURNS
from solver.solve import solve
from solver.verdict import completed
from support.fakes import Player
from support.lessons import LESSONS, TOUR_STEPS, opening_of
from support.positions import link
from ui.coach.lessons import is_done

each_lesson = pytest.mark.parametrize("name", LESSONS)


def verdict(position):
    return completed(solve("k3", position, 200_000)).verdict


def after(position, line):
    for move in line.split():
        position = position.after(move)
    return position


def arrangements(name):
    history = opening_of(name)
    position, seen = history.position, shown(history.positions)
    unseen = [card for card in chain(position.stock, *position.hidden) if card not in seen]
    for order in permutations(unseen):
        swap = dict(zip(unseen, order, strict=True))
        piles = (position.stock, *position.hidden)
        stock, *hidden = (tuple(swap.get(card, card) for card in pile) for pile in piles)
        yield replace(position, stock=stock, hidden=tuple(hidden))


def plain_play(position):
    """Home, else turn a card up, else play the waste, else turn. It sees only face-up cards."""
    moves = []
    while not position.won and len(moves) < 60:
        piles = zip(position.columns, position.hidden, strict=True)
        digging = [face_up[0] for face_up, hidden in piles if hidden]
        choices = [move for move in position.legal_moves() if move[2:] == "f"]
        choices += [m for card in (*digging, *position.waste[-1:]) for m in position.moves_of(card)]
        if not (move := choices[0] if choices else position.turn()):
            break
        moves.append(move)
        position = position.after(move)
    return moves, position.won


@each_lesson
def test_the_taught_move_wins_and_the_tempting_one_loses(name):
    lesson, position = LESSONS[name], opening_of(name).position
    assert verdict(after(position, lesson.taught)) == "winnable"
    assert verdict(after(position, lesson.tempting)) == "unwinnable"


@pytest.mark.parametrize("name", [name for name in LESSONS if name != "look"])
def test_the_taught_move_wins_without_peeking_wherever_the_unseen_cards_lie(name):
    for position in arrangements(name):
        assert plain_play(after(position, LESSONS[name].taught))[1]


def test_looking_first_leaves_nothing_to_guess_and_always_a_win():
    tempted = set()
    for position in arrangements("look"):
        looked = position.after("d")
        assert (looked.stock, sum(map(len, looked.hidden))) == ((), 1)  # the one card left over
        assert verdict(looked) == "winnable"
        tempted.add(verdict(after(position, LESSONS["look"].tempting)))
    assert tempted == {"winnable", "unwinnable"}


@each_lesson
def test_a_lesson_is_failed_tried_again_won_and_ticked_and_changes_no_result(name):
    lesson, player = LESSONS[name], Player.at("k3-3", ["AHf"]).set("fair_coach", True)
    own, task = player.game.id, player.do("lesson", name).think().message
    assert (player.view.moves, player.around.can_undo) == (0, False)
    assert player.do("undo").played == opening_of(name).moves
    assert bool(player.around.plan) == lesson.planner
    player.play(*lesson.tempting.split()).think()
    assert player.message.startswith("Now it cannot be won.")
    assert player.do("hint").think().message.startswith("Now it cannot be won.")
    assert player.accept("Try again").think().message == task
    player = player.play(*lesson.taught.split()).reloaded().think()
    assert player.message == "Well found! Now win the game."
    assert not is_done(player.state.store, name)
    for move in plain_play(player.game.history.position)[0]:
        if not player.game.won:
            assert player.play(move).message == "Well found! Now win the game."
    player.host.pass_time(5000)
    assert player.do("hint").message.startswith("Lesson done!")
    assert (is_done(player.state.store, name), player.results) == (True, [])
    assert player.accept("Next lesson").message != task
    assert (player.accept("Back to my game").game.id, player.played) == (own, ["AHf"])


def test_a_newcomer_can_take_the_tour_by_tapping_what_is_shown_and_keeps_the_tick():
    player = Player()
    own = player.game.id
    assert player.accept("Quick tour").tap("stock").message.startswith("Not yet")
    for move, _words in TOUR_STEPS:
        assert player.notice.move == move
        player.tap("stock" if move in TURNS else move[:2])
    assert verdict(player.game.history.position) == "winnable"
    assert player.offers == ["Learn", "Back to my game"]
    assert (player.accept("Back to my game").game.id, player.results) == (own, [])
    elsewhere = Player()
    elsewhere.take_in(player.export())
    assert is_done(elsewhere.state.store, "tour")


def test_the_tour_is_in_the_way_of_neither_play_nor_a_link():
    assert not Player().play("d").notice
    assert "Quick tour" not in Player(link("k3-3")).offers
    assert Player().do("lesson", "tour").follow(link("k3-3")).around.deal == "k3-3"


def test_no_lesson_is_imported_to_start():
    script = f"import sys; sys.path[:0] = {sys.path!r}; import ui.app.app, ui.app.commands"
    command = [sys.executable, "-c", f"{script}; print(*sys.modules)"]
    run = subprocess.run(command, capture_output=True, check=True)
    assert b"ui.modes.own_game" in run.stdout
    assert b"ui.coach.lessons" not in run.stdout
    assert b"review" not in run.stdout


def test_a_skip_is_acknowledged_at_once_and_undo_brings_the_task_back():
    player = Player().do("lesson", "skip")
    task = player.message
    assert player.play("d").message.startswith("Good: you left the 9 of hearts.")
    assert player.do("undo").message == task


def test_a_refusal_leaves_the_task_in_sight():
    player = Player().accept("Quick tour")
    task = player.notice
    refused = player.drag("AD", "t7").notice
    assert refused == task._replace(text=f"The Ace of diamonds needs a black 2.\n{task.text}")


def test_a_deal_without_a_move_is_still_there_after_any_number_of_lessons():
    player = Player.at("k3-3")
    for name in [*LESSONS] * 2:
        player.do("lesson", name).host.pass_time(5000)
    assert player.accept("Back to my game").around.deal == "k3-3"


@pytest.mark.parametrize("name", [name for name in LESSONS if name != "down"])
def test_tapping_the_taught_cards_makes_the_taught_moves(name):
    player, taught = Player().do("lesson", name), LESSONS[name].taught.split()
    for move in taught:
        player.tap("stock" if move in TURNS else move[:2])
    assert player.played[opening_of(name).cursor :][: len(taught)] == taught


def test_a_lesson_does_not_miscount_the_cards_taken():
    player = Player().do("lesson", "few")
    assert player.play("QSf").message.startswith("That is one.")
    assert not player.play("KSf").message.startswith("That is one.")

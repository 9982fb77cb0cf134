"""The tours and lessons of FreeCell, Spider and TriPeaks."""

from functools import partial, reduce

import pytest

from engine.position import TURNS
from solver.solve import solve
from solver.verdict import completed
from support.fakes import Player
from ui.coach.lessons import is_done
from ui.modes.exercise import way_to
from ui.variants.course import course_of

COURSES = [course_of(game) for game in ("freecell", "spider", "tripeaks")]
LESSONS = {name: lesson for course in COURSES for name, lesson in course.lessons.items()}


def after(position, line):
    return reduce(lambda at, move: at.after(move), line.split(), position)


def tap(player, move):
    """The card that makes this move, or the stock."""
    presenter, position, _layout = player.view.table
    player.tap("stock" if move in TURNS else presenter.handling.pointed_at(position, move)[0][0])


@pytest.mark.parametrize("name", LESSONS)
def test_the_taught_moves_work_and_the_tempting_one_fails(name):
    lesson, history = LESSONS[name], course_of(name).opening(name)
    start = history.position
    taught, tempted = after(start, lesson.taught), after(start, lesson.tempting)
    if lesson.goal:
        goal, moves = partial(lesson.goal, start), len(lesson.taught.split())
        assert goal(taught)
        assert way_to(goal, start, moves - 1) is way_to(goal, tempted, moves - 1) is None
    else:
        verdicts = (completed(solve(history.deal.variant, at, 9999))[0] for at in (taught, tempted))
        assert [*verdicts] == ["winnable", "unwinnable"]


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_failed_tried_again_done_by_its_hints_and_changes_no_result(name):
    player = Player.at("k3-3", ["AHf"])
    own, task = player.game.id, player.do("lesson", name).think().message
    assert player.play(LESSONS[name].tempting).think().offers[0] == "Try again"
    player = player.accept("Try again").reloaded()
    assert player.think().message == task
    while not player.think().message.startswith("Lesson done!"):
        assert not is_done(player.state.store, name)
        tap(player, player.do("hint").think().notice.move)
    assert (is_done(player.state.store, name), player.results) == (True, [])
    assert (player.accept("Back to my game").game.id, player.played) == (own, ["AHf"])


@pytest.mark.parametrize("variant", ["fc", "s1", "s4", "tp"])
def test_a_newcomer_takes_the_tour_by_tapping_what_is_shown(variant):
    player = Player().do("switch", variant)
    own, tour = player.game.id, course_of(player.state.play.presenter.tour).tour
    player.accept("Quick tour")
    for move, _words in tour.steps:
        assert player.notice.move == move
        tap(player, move)
    assert is_done(player.state.store, tour.name)
    assert player.think().view.outlook == "winnable"
    assert player.accept("Back to my game").game.id == own

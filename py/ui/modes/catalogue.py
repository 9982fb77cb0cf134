"""Tells a game's mode from what is stored with it, so that a reload keeps the mode."""

from ui.modes.context import Context
from ui.modes.mode import Mode
from ui.modes.own_game import OwnGameMode
from ui.stored.facts import LESSON, OWN_GAME, OWN_MISTAKE, PUZZLE, REVIEWED, TRIED_FROM
from ui.stored.game import Game, Mark, is_own


def mode_of(game: Game, context: Context) -> Mode:
    """Only the own game's code is needed to start, so the others are imported here."""
    if is_own(game.marks):
        return OwnGameMode(game, context)
    watched, before = Mark.WATCHED in game.marks, game.fact(REVIEWED)
    own_game = game.fact(OWN_GAME) or before

    if name := game.fact(LESSON):
        from ui.modes.exercise import ExerciseMode
        from ui.modes.lesson import LessonMode, LessonReviewMode
        from ui.modes.tour import TourMode
        from ui.variants.course import course_of, start_of

        start = start_of(name, game.history)
        if start is not None and name == course_of(name).tour.name and not watched:
            return TourMode(game, context, own_game, course_of(name).tour, start)
        if start is not None and not watched:
            kind = ExerciseMode if course_of(name).lessons[name].goal else LessonMode
            return kind(game, context, own_game, name, start)
        if start is not None and len(game.history.moves) > start:
            return LessonReviewMode(game, context, own_game, before, start)
    if not watched and (puzzle := _puzzle_of(game, context, own_game)):
        return puzzle
    if not watched:
        from ui.modes.practice import PracticeMode, read_origin

        origin = read_origin(game.fact(TRIED_FROM), game.history)
        return PracticeMode(game, context, own_game, origin)
    if before and game.history.moves:
        from ui.modes.review import ReviewMode

        return ReviewMode(game, context, own_game, before)
    from ui.modes.replay import ReplayMode

    return ReplayMode(game, context, own_game)


def _puzzle_of(game: Game, context: Context, own_game: str) -> Mode | None:
    """None for a puzzle whose facts are damaged, which is then opened as practice."""
    if text := game.fact(PUZZLE):
        from ui.modes.numbered_puzzle import NumberedPuzzleMode, read_setting

        if setting := read_setting(text, game.history):
            return NumberedPuzzleMode(game, context, own_game, setting)
    if text := game.fact(OWN_MISTAKE):
        from ui.modes.own_puzzle import OwnPuzzleMode
        from ui.modes.practice import read_origin

        if (origin := read_origin(text, game.history)).costly:
            return OwnPuzzleMode(game, context, own_game, origin)
    return None

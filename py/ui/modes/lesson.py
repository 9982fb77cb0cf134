"""A lesson, and its review. Both count moves from where the lesson's table was set."""

from engine.history import History
from engine.position import TURNS, Move, Position
from ui.coach.advisers import Adviser, Script
from ui.coach.lessons import next_lesson, tick
from ui.coach.puzzles import series
from ui.modes import review
from ui.modes.actions import Action, Begin
from ui.modes.context import Context
from ui.modes.mode import COACHING, PLAYING, Mode
from ui.play.questions import Line
from ui.stored.facts import LESSON, OWN_GAME
from ui.stored.game import Game, Mark
from ui.text.cards import named
from ui.text.language import N_, _
from ui.text.notice import Notice, Offer
from ui.text.words import sentences
from ui.variants.course import course_of

_TRY_AGAIN = Offer(N_("Try again"), "restart")


def begin(name: str, own_game: str, history: History | None = None) -> Begin:
    """From its start, unless a history goes further."""
    facts = {LESSON.name: name, OWN_GAME.name: own_game}
    return Begin(history or course_of(name).opening(name), Mark.PRACTICE, facts)


class LessonMode(Mode):
    name = "lesson"
    commands = PLAYING | COACHING | {"review", "leave"}
    sends_safe_cards = False  # it could be the card that the lesson is about
    always_peeks = True  # a lesson's moral holds wherever its unseen cards lie

    def __init__(self, game: Game, context: Context, own_game: str, name: str, start: int) -> None:
        super().__init__(game, context, own_game, start)
        self._name = name
        self.lesson = course_of(name).lessons[name]
        self.taught: Line = tuple(self.lesson.taught.split())
        self.lines = _lines_along(game.history.positions[start], self.taught)

    def restart(self) -> Action:
        return begin(self._name, self.own_game)

    def review(self, history: History) -> Action:
        return review.begin(history, self.game.id, self.own_game, lesson=self._name)

    def meant_by_tap(self, card: str | None) -> Move | None:
        position, handling = self.play.shown, self.play.presenter.handling
        held = handling.lift(position, card) if card else ()
        moves = handling.places(position, held[0], dragging=False).values() if held else ()
        return next((move for move in self.taught if move in moves), None)

    def record(self) -> None:
        if self.is_done():
            tick(self.context.store, self._name)

    @property
    def adviser(self) -> Adviser:
        """The taught moves, after any turns that lead back to them. Elsewhere, the solver's."""
        position = self.game.history.position
        turns: list[Move] = []
        passes = self.play.presenter.passes
        for _turn in range(passes.pass_length(position) + 2 if passes else 1):
            if position in self.lines:
                return Script((*turns, *self.lines[position]))
            if turn := position.turn():
                position = position.after(turn)
                turns.append(turn)
        return super().adviser

    @property
    def title(self) -> str:
        return _(self.lesson.title)

    @property
    def cheers(self) -> bool:
        return self.is_done()

    @property
    def needs_planner(self) -> bool:
        return self.lesson.planner

    def notice(self) -> Notice | None:
        """Once it is won or lost the moral is told, whatever the coach was asked."""
        lesson = self.lesson
        cards = {"card": named(lesson.tempting[:2]), "other": named(self.taught[-1][:2])}
        moral = _(lesson.moral, **cards)
        if self.is_done():
            offers = *self._puzzles(), next_lesson(self.context.store, self._name)
            return Notice(sentences(_("Lesson done!"), moral), offers, stays=True)
        if failure := self.failure():
            return Notice(sentences(failure, moral), (_TRY_AGAIN,), stays=True)
        if asked := super().notice():
            return asked
        if progress := self.progress():
            return Notice(progress, stays=True)
        played = self.game.history.played[self.play.first_move :]
        on_course = tuple(played[:1]) == self.taught[:1] and {*played} <= {*self.taught, *TURNS}
        task = lesson.midway if on_course and lesson.midway else lesson.task
        return Notice(_(task, **cards), stays=True)

    def _puzzles(self) -> tuple[Offer, ...]:
        if not self.play.presenter.puzzles:
            return ()
        three = series.Series(series.LESSON, self.game.variant, self._name)
        return (Offer(N_("Three puzzles"), "puzzle", str(three)),)

    def is_done(self) -> bool:
        return self.play.shown.won

    def failure(self) -> str:
        return _("Now it cannot be won.") if self.play.known_lost else ""

    def progress(self) -> str:
        """Once the key move is found, it stays so while the solver looks at each later one."""
        sound = self.game.history.played[
            self.play.first_move : self.play.outlook.last_winnable or 0
        ]
        found = any(move[:2] == self.taught[-1][:2] for move in sound)
        return _("Well found! Now win the game.") if found else ""


class LessonReviewMode(review.ReviewMode):
    """Whatever is tried from here, or begun again, is the lesson once more."""

    always_peeks = True

    def restart(self) -> Action:
        return begin(self.game.fact(LESSON), self.own_game)

    def branch(self, history: History) -> Action:
        return begin(self.game.fact(LESSON), self.own_game, history)


def _lines_along(position: Position, line: Line) -> dict[Position, Line]:
    """For each position that the line passes, the rest of the line."""
    lines = {}
    for index, move in enumerate(line):
        lines[position] = line[index:]
        position = position.after(move)
    return lines

"""Talks the player through the tour or a lesson, and keeps the ticks.

A lesson is practice with the fact LESSON, so it changes no result and a reload keeps it.
"""

from engine.deals import read_deal
from engine.history import History
from engine.position import DRAW, TURNS, Move
from ui.coach.lessons.course import LESSONS, TITLES, TOUR, TOUR_DEAL, TOUR_STEPS
from ui.coach.lessons.staging import staged
from ui.play.in_play import InPlay
from ui.stored.facts import LESSON
from ui.stored.game import Game
from ui.stored.records import write_record
from ui.stored.store import Store
from ui.text.cards import named
from ui.text.language import N_, _
from ui.text.notice import UNDO, Notice, Offer
from ui.text.words import sentences

_DONE = "lesson:"  # a key for each, so that the ticks of two devices add up
_LEAVE = Offer(N_("Back to my game"), "leave-lesson")
_ALL = Offer(N_("Lessons"), "open", "lessons")


def opening_of(name: str) -> History:
    return History(read_deal(TOUR_DEAL)) if name == TOUR else staged(LESSONS[name].ending)


def is_done(store: Store, name: str) -> bool:
    return store.get(_DONE + name) is not None


def tutor_for(game: Game, store: Store) -> "Tutor | None":
    """None for a lesson that another release began, and that is not the same in this one."""
    name = game.fact(LESSON)
    if name not in TITLES:
        return None
    opening, history = opening_of(name), game.history
    same = history.deal == opening.deal and history.played[: opening.cursor] == opening.moves
    return Tutor(name, opening.cursor, store) if same else None


class Tutor:
    def __init__(self, name: str, start: int, store: Store) -> None:
        self.name = name
        self.start = start  # the moves that set the table, which cannot be undone
        self.title = _(TITLES[name])
        self.planner = name in LESSONS and LESSONS[name].planner
        self._store = store

    def follow(self, play: InPlay) -> None:
        toured = self.name == TOUR and _steps_taken(play) == len(TOUR_STEPS)
        if (toured or play.game.won) and not is_done(self._store, self.name):
            self._store.put_unless_newer(_DONE + self.name, write_record())

    def objection(self, play: InPlay, move: Move) -> str:
        """The tour's steps follow from each other, so it allows no other move before its end."""
        steps = TOUR_STEPS[_steps_taken(play) :] if self.name == TOUR else ()
        return (
            _("Not yet: the tour has another move first.") if steps and steps[0][0] != move else ""
        )

    def move_of(self, play: InPlay, card: str | None) -> Move | None:
        """What a tap on this card means, if the lesson has a move for it that can be made now."""
        taught = LESSONS[self.name].taught.split() if self.name in LESSONS else []
        moves = (move for move in taught if move[:2] == card)
        return next((move for move in moves if move in play.shown.legal_moves()), None)

    def notice(self, play: InPlay) -> Notice:
        return _on_the_tour(play) if self.name == TOUR else self._in_a_lesson(play)

    def _in_a_lesson(self, play: InPlay) -> Notice:
        lesson = LESSONS[self.name]
        key = lesson.taught.split()[-1][:2]
        cards = {"card": named(lesson.tempting[:2]), "other": named(key)}
        moral, verdict = _(lesson.moral, **cards), play.outlook.verdict
        if play.shown.won:
            text, offers = sentences(_("Lesson done!"), moral), (self._next(), _LEAVE)
            return Notice(text, offers, stays=True)
        if verdict == "unwinnable":
            text = sentences(_("Now it cannot be won."), moral)
            return Notice(text, (Offer(N_("Try again"), "restart"), _LEAVE), stays=True)
        if self._has_found(play, key):
            return Notice(_("Well found! Now win the game."), (_LEAVE,), stays=True)
        played, taught = play.game.history.played[self.start :], lesson.taught.split()
        on_course = played[:1] == taught[:1] and {*played} <= {*taught, *TURNS}
        task = lesson.midway if on_course and lesson.midway else lesson.task
        return Notice(_(task, **cards), (_LEAVE,), stays=True)

    def _has_found(self, play: InPlay, key: str) -> bool:
        """Once it is so, it stays so while the solver looks at each later move."""
        history, outlook = play.game.history, play.outlook
        sound = history.cursor if outlook.verdict == "winnable" else outlook.last_winnable or 0
        return any(move[:2] == key for move in history.played[self.start : sound])

    def _next(self) -> Offer:
        names = list(LESSONS)
        here = names.index(self.name)
        left = [name for name in names[here + 1 :] + names[:here] if not is_done(self._store, name)]
        return Offer(N_("Next lesson"), "lesson", left[0]) if left else _ALL


def _steps_taken(play: InPlay) -> int:
    played = play.game.history.played
    pairs = enumerate(zip(played, TOUR_STEPS, strict=False))
    strayed = (index for index, (move, step) in pairs if move != step[0])
    return next(strayed, min(len(played), len(TOUR_STEPS)))


def _on_the_tour(play: InPlay) -> Notice:
    taken = _steps_taken(play)
    if taken == len(TOUR_STEPS):
        text = _("That is all there is to it! If you are ever stuck, try Hint or Undo.")
        return Notice(text, (_ALL, _LEAVE), stays=True)
    if taken < play.game.history.cursor:
        return Notice(_("Undo that move to go on with the tour."), (UNDO, _LEAVE), stays=True)
    move, words = TOUR_STEPS[taken]
    text = _(words) if move == DRAW else _(words, card=named(move[:2]))
    return Notice(text, (_LEAVE,), move, stays=True)

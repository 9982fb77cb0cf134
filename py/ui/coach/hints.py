"""What a hint says. It calls nothing proved that is not, and names no card that is unseen."""

from itertools import islice, takewhile

from engine.cards import Card, face_of
from engine.position import TURNS, Move
from ui.coach import dead_ends
from ui.coach.advisers import Adviser
from ui.play.in_play import InPlay
from ui.table.steps import PlanStep, steps_of
from ui.text.language import N_, _
from ui.text.notice import NEW_GAME, NO_MOVE, Notice, Offer
from ui.text.words import sentences

_PLAN = Offer(N_("Plan"), "hint")
_MOST_STEPS = 5  # more arrows than this are a tangle
_MOST_STEPS_IN_AN_ANSWER = 8  # but an answer is of little use without its point


def hint(play: InPlay, adviser: Adviser, patient: bool, planning: bool) -> Notice:
    """While `patient` it waits for the solver rather than guess."""
    if adviser.line and not (patient and adviser.improving):
        advice = _advice(play, adviser.line, planning)
        if adviser is play.odds and not play.fair:
            text = sentences(_("Without peeking:"), advice.text)
            return advice._replace(text=text, proved=False)
        return advice
    if ended := dead_ends.dead_end(play):
        return ended
    if play.known_lost:
        news, ways_back = dead_ends.bad_news(play)
        if not (line := _guess(play)):
            return Notice(news, (*ways_back, NEW_GAME), NO_MOVE, proved=True)
        step = next(steps_of(play.presenter, play.game.history.position, line, play.seen))
        text = "\n".join([news, sentences(_("You can play on."), step.words)])
        return Notice(text, (*ways_back, NEW_GAME), line[0], guess=True)
    line = () if patient and adviser.searching else _guess(play)
    if line:
        return Notice(sentences(_("A guess:"), explain(play, line)), move=line[0], guess=True)
    if adviser.searching:
        return Notice(_("Thinking…"))
    return Notice(_("No move to suggest, but this game may still be winnable."))


def explain(play: InPlay, line: tuple[Move, ...]) -> str:
    """The line's first move, and what it is for."""
    presenter, position = play.presenter, play.game.history.position
    step = next(steps_of(presenter, position, line, play.seen))
    return sentences(step.words, presenter.reasons.reason(position, line, play.seen))


def plan(
    play: InPlay, line: tuple[Move, ...], most: int = _MOST_STEPS, through: Card | None = None
) -> list[PlanStep]:
    """The line's steps, up to the next that shows the player something new.

    If the card `through` moves within the most steps, the plan goes at least that far.
    """
    presenter, position = play.presenter, play.game.history.position
    steps = list(islice(steps_of(presenter, position, line, play.seen), most))
    least = next(
        (n for n, step in enumerate(steps) if through and face_of(through) in step.moves[0]), 0
    )
    for count, step in enumerate(steps[least:], least + 1):
        if presenter.coaching.ends_a_plan(step.before, step.after, play.seen):
            return steps[:count]
    return steps


def answer(play: InPlay, line: tuple[Move, ...], through: Card | None = None) -> tuple[Move, ...]:
    """As much of the line as a review or a puzzle shows at once."""
    return _moves_of(plan(play, line, _MOST_STEPS_IN_AN_ANSWER, through))


def _moves_of(steps: list[PlanStep]) -> tuple[Move, ...]:
    return tuple(move for step in steps for move in step.moves)


def turns_ahead(play: InPlay, adviser: Adviser) -> int:
    """How many turns of the stock a hint asks for."""
    turns = len(list(takewhile(TURNS.__contains__, adviser.line or _guess(play))))
    return turns if play.presenter.passes else min(turns, 1)


def _advice(play: InPlay, line: tuple[Move, ...], planning: bool) -> Notice:
    proved, steps = not play.fair, plan(play, line)
    if planning and len(steps) > 1:
        return Notice(_("The plan:"), move=line[0], proved=proved, line=_moves_of(steps))
    return Notice(explain(play, line), (_PLAN,) if len(steps) > 1 else (), line[0], proved=proved)


def _guess(play: InPlay) -> tuple[Move, ...]:
    seen = play.seen if play.fair else None
    return play.presenter.coaching.guess(play.game.history.position, seen)

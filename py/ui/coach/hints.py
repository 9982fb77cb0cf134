"""What a hint says. It calls nothing proved that is not, and names no card that is unseen."""

from itertools import takewhile

from engine.position import TURNS, Move
from ui.coach import dead_ends
from ui.coach.advisers import Adviser
from ui.play.in_play import InPlay
from ui.table.steps import PlanStep, steps_of
from ui.text.language import N_, _
from ui.text.notice import NEW_GAME, Notice, Offer
from ui.text.words import sentences

_PLAN = Offer(N_("Plan"), "hint")
_MOST_STEPS = 5  # more arrows than this are a tangle


def hint(play: InPlay, adviser: Adviser, patient: bool, planning: bool) -> Notice:
    """While `patient` it waits for the solver rather than guess."""
    if adviser.line and not (patient and adviser.improving):
        return _advice(play, adviser.line, planning)
    if ended := dead_ends.dead_end(play):
        return ended
    if play.known_lost:
        news, ways_back = dead_ends.bad_news(play)
        line = _guess(play)
        text = "\n".join([news, sentences(_("You can play on."), explain(play, line))])
        return Notice(text, (*ways_back, NEW_GAME), line[0], guess=True)
    line = () if patient and adviser.searching else _guess(play)
    if line:
        if adviser.searching:
            caveat = _("This is only a guess: the solver is still thinking.")
        else:
            caveat = _("This is only a guess: the solver can't tell.")
        return Notice(sentences(caveat, explain(play, line)), move=line[0], guess=True)
    if adviser.searching:
        return Notice(_("Thinking…"))
    return Notice(_("The solver has no move to suggest, but this game may still be winnable."))


def explain(play: InPlay, line: tuple[Move, ...]) -> str:
    """The line's first move, and what it is for."""
    presenter, position = play.presenter, play.game.history.position
    step = next(steps_of(presenter, position, line, play.seen))
    return sentences(step.words, presenter.reason(position, line, play.seen))


def plan(play: InPlay, line: tuple[Move, ...]) -> list[PlanStep]:
    """The line's steps, up to the next that shows the player something new."""
    presenter, steps = play.presenter, []
    for step in steps_of(presenter, play.game.history.position, line, play.seen):
        steps.append(step)
        if len(steps) == _MOST_STEPS or presenter.ends_a_plan(step.before, step.after, play.seen):
            break
    return steps


def opening(play: InPlay, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """As much of the line as a plan shows."""
    return tuple(move for step in plan(play, line) for move in step.moves)


def turns_ahead(play: InPlay, adviser: Adviser) -> int:
    """How many turns of the stock a hint asks for."""
    return len(list(takewhile(TURNS.__contains__, adviser.line or _guess(play))))


def _advice(play: InPlay, line: tuple[Move, ...], planning: bool) -> Notice:
    proved, steps = not play.fair, plan(play, line)
    if planning and len(steps) > 1:
        return Notice(_("The plan:"), move=line[0], proved=proved, line=opening(play, line))
    return Notice(explain(play, line), (_PLAN,) if len(steps) > 1 else (), line[0], proved=proved)


def _guess(play: InPlay) -> tuple[Move, ...]:
    seen = play.seen if play.fair else None
    return play.presenter.guess(play.game.history.position, seen)

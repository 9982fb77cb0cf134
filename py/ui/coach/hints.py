"""What a hint says. It calls nothing proved that is not, and names no card that is unseen."""

from collections.abc import Sequence
from itertools import takewhile

from engine.cards import Card
from engine.position import TURNS, Move, Position
from ui.coach import dead_ends
from ui.coach.advisers import Adviser
from ui.play.in_play import InPlay
from ui.text.cards import named
from ui.text.language import N_, _, ngettext
from ui.text.notice import NEW_GAME, Notice, Offer
from ui.text.words import number, sentences

_PLAN = Offer(N_("Plan"), "hint")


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
    step = _first_step(play, position, line)[0]
    return sentences(step, presenter.reason(position, line, play.seen))


def plan(play: InPlay, line: tuple[Move, ...]) -> list[str]:
    """The line's steps, up to the next that shows the player something new."""
    presenter, position = play.presenter, play.game.history.position
    steps = []
    while line:
        step, length = _first_step(play, position, line)
        steps.append(step)
        before = position
        for move in line[:length]:
            position = position.after(move)
        line = line[length:]
        if presenter.ends_a_plan(before, position, play.seen):
            break
    return steps


def _first_step(play: InPlay, position: Position, line: Sequence[Move]) -> tuple[str, int]:
    """In words, and how many moves it takes: turns in a row are one step."""
    presenter = play.presenter
    turns = list(takewhile(TURNS.__contains__, line))
    if not turns:
        return presenter.instruction(position, line[0]), 1
    for turn in turns:
        position = position.after(turn)
    goal = presenter.goal(position, line[len(turns)]) if len(line) > len(turns) else None
    return _turning(len(turns), goal if goal in play.seen else None), len(turns)


def _advice(play: InPlay, line: tuple[Move, ...], planning: bool) -> Notice:
    proved, steps = not play.fair, plan(play, line)
    if planning and len(steps) > 1:
        numbered = (f"{number(n)}. {step}" for n, step in enumerate(steps, 1))
        return Notice("\n".join(numbered), move=line[0], proved=proved)
    return Notice(explain(play, line), (_PLAN,) if len(steps) > 1 else (), line[0], proved=proved)


def _guess(play: InPlay) -> tuple[Move, ...]:
    seen = play.seen if play.fair else None
    return play.presenter.guess(play.game.history.position, seen)


def _turning(turns: int, goal: Card | None) -> str:
    if goal is None:
        return (
            _("Turn the stock.")
            if turns == 1
            else ngettext("Turn the stock {n} time.", "Turn the stock {n} times.", turns)
        )
    if turns == 1:
        return _("Turn the stock to reach the {card}.", card=named(goal))
    return ngettext(
        "Turn the stock {n} time to reach the {card}.",
        "Turn the stock {n} times to reach the {card}.",
        turns,
        card=named(goal),
    )

"""What a hint says. It calls nothing proved that is not, and names no card that is unseen."""

from collections.abc import Sequence
from itertools import takewhile

from engine.cards import Card
from engine.history import History
from engine.position import TURNS, Move, Position
from ui.play.in_play import InPlay
from ui.play.outlook import Outlook
from ui.text.cards import named
from ui.text.language import N_, _, ngettext
from ui.text.notice import NEW_GAME, NO_MOVE, RESTART, REVIEW, REWIND, UNDO, Notice, Offer
from ui.text.words import number, sentences
from ui.variants.catalogue import PRESENTERS

_PLAN = Offer(N_("Plan"), "hint")


def hint(play: InPlay, patient: bool, planning: bool) -> Notice:
    """While `patient` it waits for the solver rather than guess."""
    outlook, adviser = play.outlook, play.adviser
    if adviser.line and not (patient and adviser.improving):
        return _advice(play, adviser.line, planning)
    if ended := dead_end(play):
        return ended
    if not play.fair and outlook.verdict == "unwinnable":
        news, ways_out = _bad_news(play.game.history, outlook)
        line = _guess(play)
        text = "\n".join([news, sentences(_("You can play on."), explain(play, line))])
        return Notice(text, (*ways_out, NEW_GAME), line[0], guess=True)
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


def dead_end(play: InPlay) -> Notice | None:
    """For a game that is known to be lost, and has no useful move left."""
    history, fair = play.game.history, play.fair
    stuck = play.outlook.stuck
    lost = play.odds.hopeless if fair else play.outlook.verdict == "unwinnable"
    if not (stuck or (lost and (fair or not _guess(play)))):
        return None
    news, ways_out = ("", (REVIEW,)) if fair else _bad_news(history, play.outlook)
    text = sentences(_("No move is left.") if stuck else _("No useful move is left."), news)
    undo = (UNDO,) if history.can_undo and REWIND not in ways_out else ()
    return Notice(text, (*ways_out, *undo, RESTART, NEW_GAME), NO_MOVE, proved=stuck or not fair)


def going_round(play: InPlay) -> bool:
    """Whether the player has been through the whole stock since last getting anywhere."""
    history = play.game.history
    presenter = PRESENTERS[play.game.variant]
    progress, turns = presenter.progress(history.position), presenter.pass_length(history.position)
    for index in reversed(range(history.cursor)):
        if not turns or presenter.progress(history.positions[index]) != progress:
            break
        turns -= history.moves[index] in TURNS
    return not turns


def losing_move(history: History, outlook: Outlook) -> str:
    good, lost = outlook.last_winnable, outlook.first_lost
    if good is not None and lost == good + 1:
        presenter = PRESENTERS[history.deal.variant]
        deed = presenter.deed(history.positions[good], history.moves[good])
        return _("Move {number} lost it: {move}.", number=lost, move=deed)
    if good is None or outlook.searching:
        return _("Looking for the move that lost it…")
    return _(
        "One of moves {first} to {last} lost it; the solver can't tell which.",
        first=good + 1,
        last=lost,
    )


def explain(play: InPlay, line: tuple[Move, ...]) -> str:
    """The line's first move, and what it is for."""
    presenter, position = PRESENTERS[play.game.variant], play.game.history.position
    step = _first_step(play, position, line)[0]
    return sentences(step, presenter.reason(position, line, play.seen))


def plan(play: InPlay, line: tuple[Move, ...]) -> list[str]:
    """The line's steps, up to the next that shows the player something new."""
    presenter, position = PRESENTERS[play.game.variant], play.game.history.position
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
    presenter = PRESENTERS[play.game.variant]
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
    return PRESENTERS[play.game.variant].guess(play.game.history.position, seen)


def _bad_news(history: History, outlook: Outlook) -> tuple[str, tuple[Offer, ...]]:
    if outlook.never_winnable:
        return _("This deal cannot be won: it never could."), ()
    if outlook.searching or outlook.last_winnable is not None:
        news = _("This game can no longer be won.")
        return sentences(news, losing_move(history, outlook)), (REWIND, REVIEW)
    return _("This game cannot be won from here."), ()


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

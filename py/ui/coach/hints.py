"""What the coach says: the hint, and the move that lost the game."""

from collections.abc import Sequence
from itertools import takewhile

from engine.history import History
from engine.position import TURNS, Move, Position
from ui.play.outlook import Outlook
from ui.table.presenter import AnyPresenter
from ui.text.language import _
from ui.text.notice import NEW_GAME, NO_MOVE, RESTART, REWIND, UNDO, Notice
from ui.text.words import sentences
from ui.variants.catalogue import PRESENTERS


def hint(history: History, outlook: Outlook) -> Notice:
    presenter, position = PRESENTERS[history.deal.variant], history.position
    if outlook.line:
        return Notice(explain(presenter, position, outlook.line), move=outlook.line[0])

    line = presenter.quick_hint(position)
    if line:
        advice, move = explain(presenter, position, line), line[0]
    else:
        advice = _("No useful move is left.") if position.can_move() else _("No move is left.")
        move = NO_MOVE
    ways_out = () if line else (*([UNDO] if history.can_undo else []), RESTART, NEW_GAME)
    if outlook.verdict != "unwinnable":
        return Notice(advice, ways_out, move)

    if outlook.never_winnable:
        news, ways_out = _("This deal cannot be won: it never could."), ways_out or (NEW_GAME,)
    elif outlook.searching or outlook.last_winnable is not None:
        news = sentences(_("This game can no longer be won."), losing_move(history, outlook))
        ways_out = (REWIND, *(ways_out or [NEW_GAME]))
    else:
        news = _("This game cannot be won from here.")
    text = sentences(news, _("You can play on."), advice) if line else sentences(advice, news)
    return Notice(text, ways_out, move)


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


def explain(presenter: AnyPresenter, position: Position, line: Sequence[Move]) -> str:
    """The line's first move, and why."""
    turns = list(takewhile(TURNS.__contains__, line))
    if not turns:
        return presenter.advice(position, line)
    for turn in turns:
        position = position.after(turn)
    return presenter.turning(position, line[len(turns)], len(turns))

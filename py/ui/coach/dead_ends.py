"""When a game has come to its end without a win, and how the player is told."""

from engine.position import TURNS
from ui.play.in_play import InPlay
from ui.text.language import _
from ui.text.notice import NEW_GAME, NO_MOVE, RESTART, REVIEW, REWIND, SEE_WHY, UNDO, Notice, Offer
from ui.text.words import sentences

_MOST_PASSES = 2  # after so many fruitless ones, a lost game is called lost whatever moves are left


def dead_end(play: InPlay) -> Notice | None:
    """For a game that is known to be lost, and has no useful move left. It has every way back."""
    lead = _no_move(play)
    return _explained(play, lead) if lead else None


def unasked(play: InPlay) -> Notice | None:
    """A player who is stuck, or circling a dead stock, should not have to ask."""
    lead = _unasked_lead(play)
    return Notice(lead, (SEE_WHY, NEW_GAME), NO_MOVE, proved=_is_proved(play)) if lead else None


def why(play: InPlay) -> Notice | None:
    """What lies behind "See why"."""
    lead = _unasked_lead(play)
    return _explained(play, lead) if lead else None


def _no_move(play: InPlay) -> str:
    if play.outlook.stuck:
        return _("No move is left.")
    position = play.game.history.position
    if play.known_lost and (play.fair or not play.presenter.coaching.has_useful_move(position)):
        return _("No useful move is left.")
    return ""


def _unasked_lead(play: InPlay) -> str:
    if play.outlook.stuck:
        return _no_move(play)
    if not (play.odds.at_a_loss if play.fair else play.known_lost):
        return ""
    passes = fruitless_passes(play)
    if passes and (lead := _no_move(play)):
        return lead
    if passes < _MOST_PASSES:
        return ""
    return _("The coach finds no way on.") if play.fair else _("This game is lost.")


def fruitless_passes(play: InPlay) -> int:
    """Whole passes through the stock since the player last got anywhere, up to two.

    With no stock left to turn there is nothing to wait for, which counts as one at least.
    """
    history, passes = play.game.history, play.presenter.passes
    if passes is None:
        return int(not history.position.turn())
    length, progress = passes.pass_length(history.position), passes.progress(history.position)
    least, turns = int(not length), 0
    for index in reversed(range(play.first_move, history.cursor)):
        before = history.positions[index]
        if turns >= _MOST_PASSES * length > 0 or passes.progress(before) != progress:
            break
        length = length or passes.pass_length(before)  # the last pass may just have ended
        turns += history.moves[index] in TURNS
    return max(turns // (length or 1), least)


def bad_news(play: InPlay) -> tuple[str, tuple[Offer, ...]]:
    """What the solver knows of how a lost game was lost, in a few words, and the ways back."""
    outlook = play.outlook
    good, lost = outlook.last_winnable, outlook.first_lost
    if outlook.never_winnable:
        return _("This deal could never be won."), ()
    if good is not None and lost == good + 1:
        return _("Move {number} lost the game.", number=lost - play.first_move), (REWIND, REVIEW)
    if good is not None or outlook.searching:
        return _("This game is lost."), (REWIND, REVIEW)
    return _("No win from here."), ()


def losing_move(play: InPlay) -> str:
    history, good, lost = play.game.history, play.outlook.last_winnable, play.outlook.first_lost
    if good is not None and lost == good + 1:
        deed = play.presenter.reasons.deed(history.positions[good], history.moves[good])
        return _("Move {number} lost it: {move}.", number=lost - play.first_move, move=deed)
    if good is None or lost is None or play.outlook.searching:
        return _("Looking for the move that lost it…")
    return _(
        "One of moves {first} to {last} lost it; the solver can't tell which.",
        first=good + 1 - play.first_move,
        last=lost - play.first_move,
    )


def _explained(play: InPlay, lead: str) -> Notice:
    news, ways_back = ("", (REVIEW,)) if play.fair else bad_news(play)
    if REWIND in ways_back:
        news = losing_move(play)
    undo = (UNDO,) if play.can_undo and REWIND not in ways_back else ()
    offers = (*ways_back, *undo, RESTART, NEW_GAME)
    return Notice(sentences(lead, news), offers, NO_MOVE, proved=_is_proved(play))


def _is_proved(play: InPlay) -> bool:
    return play.outlook.stuck or not play.fair

"""When a game has come to its end without a win, and how the player is told."""

from engine.position import TURNS
from ui.play.in_play import InPlay
from ui.text.language import _
from ui.text.notice import NEW_GAME, NO_MOVE, RESTART, REVIEW, REWIND, UNDO, Notice, Offer
from ui.text.words import sentences

_MOST_PASSES = 2  # after so many fruitless ones, a lost game is called lost whatever moves are left


def dead_end(play: InPlay) -> Notice | None:
    """For a game that is known to be lost, and has no useful move left."""
    if play.outlook.stuck:
        return _notice(play, _("No move is left."))
    position = play.game.history.position
    if play.known_lost and (play.fair or not play.presenter.coaching.has_useful_move(position)):
        return _notice(play, _("No useful move is left."))
    return None


def unasked(play: InPlay) -> Notice | None:
    """A player who is stuck, or circling a dead stock, should not have to ask."""
    if play.outlook.stuck:
        return dead_end(play)
    if not (play.odds.at_a_loss if play.fair else play.known_lost):
        return None
    passes = fruitless_passes(play)
    if passes and (notice := dead_end(play)):
        return notice
    if passes < _MOST_PASSES:
        return None
    return _notice(play, _("The coach finds no way on.") if play.fair else "")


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


def bad_news(play: InPlay, briefly: bool = False) -> tuple[str, tuple[Offer, ...]]:
    """What the solver knows of how a lost game was lost, and the ways back."""
    outlook = play.outlook
    good, lost = outlook.last_winnable, outlook.first_lost
    if outlook.never_winnable:
        return _("This deal could never be won."), ()
    ways_back = (REWIND, REVIEW) if outlook.searching or good is not None else ()
    if briefly and good is not None and lost == good + 1:
        return _("Move {number} lost the game.", number=lost - play.first_move), ways_back
    if briefly:
        return _("This game is lost."), ways_back
    if ways_back:
        return sentences(_("This game is lost."), losing_move(play)), ways_back
    return _("This game cannot be won from here."), ()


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


def _notice(play: InPlay, lead: str) -> Notice:
    news, ways_back = ("", (REVIEW,)) if play.fair else bad_news(play)
    if lead and REWIND in ways_back:
        news = losing_move(play)  # the lead has said that the game is over
    undo = (UNDO,) if play.can_undo and REWIND not in ways_back else ()
    offers = (*ways_back, *undo, RESTART, NEW_GAME)
    return Notice(
        sentences(lead, news), offers, NO_MOVE, proved=play.outlook.stuck or not play.fair
    )

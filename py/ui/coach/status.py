"""The answer to "Can I win?", as a message and as the live status. It gives no move away."""

from math import gcd

from ui.play.in_play import InPlay
from ui.play.odds import Odds
from ui.play.outlook import Outlook
from ui.text.language import _
from ui.text.notice import NEW_GAME, REVIEW, REWIND, Notice

# No finer than the odds are good for.
_FRACTIONS = [(n, d) for d in (2, 3, 4, 5, 10) for n in range(1, d) if gcd(n, d) == 1]
_SLIM = 0.05


def answer(play: InPlay) -> Notice:
    if play.fair:
        return _answer_in_odds(play.odds)
    outlook = play.outlook
    if outlook.verdict == "winnable":
        return Notice(_("Yes: this game can still be won."))
    if outlook.verdict == "unknown":
        return Notice(_("The solver can't tell whether this game can be won."))
    if outlook.can_rewind:
        return Notice(_("This game can no longer be won."), (REWIND, REVIEW))
    if outlook.searching:
        return Notice(_("Checking…"))
    if outlook.never_winnable:
        return Notice(_("This deal could never be won."), (NEW_GAME,))
    return Notice(_("This game cannot be won from here."), (NEW_GAME,))


def _answer_in_odds(odds: Odds) -> Notice:
    if odds.hopeless:
        return Notice(_("No useful move is left."), (REVIEW, NEW_GAME))
    if odds.searching:  # an early figure would change while it is read
        return Notice(_("Checking…"))
    if odds.chance is None:
        return Notice(_("The solver can't tell whether this game can be won."))
    return Notice(
        _("Your chances, on what you have seen: {odds}", odds=chance_in_words(odds.chance))
    )


def status_of(play: InPlay) -> str:
    """In a word or two, for the button."""
    if play.game.won:
        return _("Won")
    return _odds(play.odds) if play.fair else _verdict(play.outlook)


def chance_in_words(chance: float) -> str:
    if chance < _SLIM:
        return _("Under {wins} in {games}", wins=1, games=10)
    if chance > 1 - _SLIM:
        return _("Over {wins} in {games}", wins=9, games=10)
    wins, games = min(_FRACTIONS, key=lambda odds: abs(odds[0] / odds[1] - chance))
    return _("About {wins} in {games}", wins=wins, games=games)


def _odds(odds: Odds) -> str:
    if odds.chance is None:
        return _("Checking…") if odds.searching else _("Can't tell")
    return _("No way on") if odds.hopeless else chance_in_words(odds.chance)


def _verdict(outlook: Outlook) -> str:
    if outlook.verdict == "winnable":
        return _("Still winnable")
    if outlook.verdict == "checking":
        return _("Checking…")
    if outlook.verdict == "unknown":
        return _("Can't tell")
    if outlook.never_winnable:
        return _("Never winnable")
    return _("Not winnable") if outlook.last_winnable is None else _("No longer winnable")


def is_checking(play: InPlay) -> bool:
    """Whether the status may yet change without a move."""
    return (play.odds if play.fair else play.outlook).searching and not play.game.won

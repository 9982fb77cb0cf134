"""The live answer to "Can I win?", which gives no move away."""

from math import gcd

from ui.play.in_play import InPlay
from ui.play.odds import Odds
from ui.play.outlook import Outlook
from ui.text.language import _

# No finer than the odds are good for.
_FRACTIONS = [(n, d) for d in (2, 3, 4, 5, 10) for n in range(1, d) if gcd(n, d) == 1]
_SLIM = 0.05


def status_of(play: InPlay) -> str:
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


class Status:
    def __init__(self) -> None:
        self._said = ""

    def news(self, play: InPlay | None) -> str:
        """What to say aloud, if the status has changed. None is for while it is turned off."""
        if play and play.adviser.searching:
            return ""
        said, self._said = self._said, status_of(play) if play else ""
        return self._said if self._said != said else ""

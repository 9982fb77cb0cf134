"""The live answer to "Can I win?", which gives no move away."""

from ui.play.outlook import Outlook
from ui.text.language import _


def status_of(outlook: Outlook) -> str:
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

    def news(self, outlook: Outlook | None) -> str:
        """What to say aloud, if the status has changed. None is for while it is turned off."""
        if outlook and outlook.searching:
            return ""
        said, self._said = self._said, status_of(outlook) if outlook else ""
        return self._said if self._said != said else ""

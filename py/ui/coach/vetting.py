"""Warns of a deal that the player chose, and that was lost before they began."""

from engine.history import History
from ui.play.in_play import InPlay
from ui.stored.game import Game
from ui.text.language import _
from ui.text.notice import NEW_GAME, Notice


class Vetting:
    def __init__(self) -> None:
        self._history: History | None = None
        self._opened_at = 0

    def watch(self, game: Game | None) -> None:
        self._history, self._opened_at = (game.history, game.history.cursor) if game else (None, 0)

    def take_warning(self, play: InPlay) -> Notice | None:
        """Given once, when the solver has finished."""
        outlook = play.outlook
        if self._history is not play.game.history or play.fair or outlook.searching:
            return None
        self._history = None
        if outlook.first_lost is None or outlook.first_lost > self._opened_at:
            return None
        if outlook.never_winnable:
            return Notice(_("This deal cannot be won. You can play it all the same."), (NEW_GAME,))
        text = _("This game cannot be won from here. You can play it all the same.")
        return Notice(text, (NEW_GAME,))

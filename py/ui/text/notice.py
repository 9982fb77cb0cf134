"""A message to the player, with the buttons that go with it."""

from typing import NamedTuple

from engine.position import Move
from ui.text.language import N_


class Offer(NamedTuple):
    label: str  # marked with N_, and translated where it is drawn
    command: str  # one of those in `ui.app.commands`
    argument: str = ""


class Notice(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    move: str | None = None  # for a hint: the move to make, or NO_MOVE
    stays: bool = False  # it cannot be closed
    proved: bool = False  # the solver stands behind the move, or the dead end
    guess: bool = False  # the move was found without any search
    line: tuple[Move, ...] = ()  # from the position on the table, drawn as numbered arrows


NO_MOVE = "none"

HINT = Offer(N_("Hint"), "hint")
UNDO = Offer(N_("Undo"), "undo")
REWIND = Offer(N_("Rewind"), "rewind")
REVIEW = Offer(N_("Review"), "review")
RESTART = Offer(N_("Restart"), "restart")
NEW_GAME = Offer(N_("New game"), "new-game")
LEARN = Offer(N_("Learn"), "open", "lessons")
TODAY = Offer(N_("Today"), "open", "calendar")
SEE_WHY = Offer(N_("See why"), "see-why")
SHARE = Offer(N_("Share"), "share")


def way_back(game_id: str) -> Offer:
    return Offer(N_("Back to my game"), "resume", game_id)


LEAVE = Offer(N_("Back to my game"), "leave")

"""What the player has asked of the coach, and what the coach says about it now."""

from typing import Literal, TypeAlias

from engine.position import Move
from ui.coach import dead_ends, hints, status
from ui.coach.advisers import Adviser
from ui.coach.playback import Playback
from ui.host import Timer
from ui.play.in_play import InPlay
from ui.text.language import N_, _
from ui.text.notice import HINT, NEW_GAME, NO_MOVE, REVIEW, REWIND, Notice, Offer
from ui.text.words import sentences

_Request: TypeAlias = Literal["hint", "plan", "status", "rewind", "rewound", "show", "why"]

# Nearly every answer comes sooner, even while the solver is starting. After this it guesses.
_PATIENCE_MS = 4000
_SLOW_PATIENCE_MS = 800  # where a proof may take much longer in any case
_TAKE_OVER = Offer(N_("Take over"), "dismiss")


class Coach:
    """Lasts as long as one game stays on the table.

    It keeps only the request. Its words are worked out afresh each time, so none can go stale.
    """

    def __init__(self, play: InPlay, playback: Playback, timer: Timer) -> None:
        self.playback = playback
        self._play = play
        self._timer = timer
        self._request: _Request | None = None
        self._asked_in = play.shown
        self._patient = False
        self._dismissed_at: int | None = None  # the revision at which a message was closed
        self._loss_seen = False  # whether the player has acted since the game was shown as lost
        self._unproved_at: int | None = None  # the move at which a deal not of ours was opened

    @property
    def needs_odds(self) -> bool:
        return self._request is not None or dead_ends.fruitless_passes(self._play) > 0

    @property
    def at_dead_end(self) -> bool:
        """Whether the player is told that the game is over, or would be but for closing that."""
        play = self._play
        return bool(dead_ends.unasked(play) or (self._request and dead_ends.dead_end(play)))

    @property
    def hinting(self) -> bool:
        return self._request in ("hint", "plan")

    def outlasts(self, move: Move, adviser: Adviser) -> bool:
        """Whether this move follows the hint, and leaves some of its turns or its plan to make."""
        hint = self._answer(adviser) if self.hinting else None
        if hint is None or hint.move != move:
            return False
        if hint.line:
            return len(hint.line) > 1
        return hints.turns_ahead(self._play, adviser) > 1

    def watch_unproved_deal(self) -> None:
        """We did not choose this deal, so the player is warned if it was lost from the start."""
        self._unproved_at = self._play.game.history.cursor

    def end_request(self) -> None:
        """The player is doing something else."""
        outlook = self._play.outlook
        self._request, self._patient = None, False
        self._loss_seen = outlook.can_rewind
        if not outlook.searching:
            self._unproved_at = None
        self._timer.cancel()
        self.playback.pause()

    def dismiss(self) -> None:
        self._dismissed_at = self._play.revision

    def hint(self, adviser: Adviser) -> None:
        """Asked again, it goes between the move and the plan."""
        if self.hinting:
            answered = adviser.line and not adviser.improving
            self._request = "plan" if self._request == "hint" and answered else "hint"
            self._asked_in = self._play.shown
        else:
            self.ask("hint")

    def ask(self, request: _Request) -> None:
        self.end_request()
        self._request, self._asked_in = request, self._play.shown
        if request == "hint":
            self._patient = True
            patience = _SLOW_PATIENCE_MS if self._play.variant.slow else _PATIENCE_MS
            self._timer.start(patience, self._lose_patience)
        elif request == "show":
            self.playback.play()

    def rewind_when_ready(self) -> None:
        """Rewind waits for the solver to find the losing move."""
        play, outlook = self._play, self._play.outlook
        if self._request != "rewind" or (outlook.searching and not play.fair):
            return
        if outlook.can_rewind and outlook.last_winnable is not None and not play.fair:
            play.go_to(outlook.last_winnable)
            self._request = "rewound"
        else:
            self._request = "hint"

    def take_due_move(self, adviser: Adviser) -> Move | None:
        """The next move of Show me or a replay, if it is time for one."""
        due = self.playback.take_step()
        return adviser.line[0] if due and adviser.line and not adviser.improving else None

    def stop_at_the_end(self, adviser: Adviser) -> None:
        if not (adviser.line or adviser.searching):
            self.playback.pause()

    def notice(self, adviser: Adviser, live_status: bool) -> Notice | None:
        """The answer to the request, or else what the player should know without asking."""
        play = self._play
        if play.game.won:
            # What was asked during the finish must not cover the win.
            current = self._request not in (None, "show") and self._asked_in.won == play.shown.won
            won = Notice(_("This game is won."), (NEW_GAME,), NO_MOVE, proved=True)
            return won if current else None
        if answer := self._answer(adviser):
            return answer
        if self._dismissed_at != play.revision and (dead_end := dead_ends.unasked(play)):
            return dead_end
        if live_status and not play.fair and play.outlook.can_rewind and not self._loss_seen:
            return Notice(_("This game can no longer be won."), (REWIND, REVIEW))
        return None

    def warning(self) -> Notice | None:
        """Of a deal that the player chose, and that was lost before they began."""
        play, outlook = self._play, self._play.outlook
        if self._unproved_at is None or play.fair or outlook.searching:
            return None
        if outlook.first_lost is None or outlook.first_lost > self._unproved_at:
            return None
        if outlook.never_winnable:
            return Notice(_("This deal cannot be won. Play it if you like."), (NEW_GAME,))
        if play.known_lost:
            text = _("This game cannot be won from here. Play on if you like.")
            return Notice(text, (NEW_GAME,))
        return None

    def _answer(self, adviser: Adviser) -> Notice | None:
        play, request = self._play, self._request
        if request == "status":
            return status.answer(play)
        if request == "why":
            return dead_ends.why(play)
        if request == "rewind":
            return Notice(_("Looking for the move that lost the game…"))
        if request == "rewound" and not play.fair:
            back = _("Back where you can still win.")
            return Notice(sentences(back, dead_ends.losing_move(play)), (HINT, REVIEW))
        if request == "show" and (adviser.line or adviser.searching):
            return self._show_me_controls(adviser)
        if request in ("hint", "plan", "show"):
            return hints.hint(play, adviser, self._patient, planning=request == "plan")
        return None

    def _show_me_controls(self, adviser: Adviser) -> Notice:
        # The buttons are the same throughout, so that none moves from under a finger.
        offers = (*self.playback.offers(), _TAKE_OVER)
        if adviser.improving or not adviser.line:
            return Notice(_("Thinking…"), offers)
        doing = _("Playing.") if self.playback.playing else _("Paused.")
        text = sentences(doing, hints.explain(self._play, adviser.line))
        return Notice(text, offers, adviser.line[0], proved=not self._play.fair)

    def _lose_patience(self) -> None:
        self._patient = False

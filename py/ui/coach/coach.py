"""What the player has asked of the coach: a hint, a rewind, or to be shown."""

from collections.abc import Callable
from typing import Literal

from ui.coach import hints
from ui.coach.playback import Playback
from ui.host import Host
from ui.play.in_play import InPlay
from ui.stored.game import Game, Mark
from ui.text.language import N_, _
from ui.text.notice import HINT, NEW_GAME, NO_MOVE, REVIEW, Notice, Offer
from ui.text.words import sentences

# Nearly every answer comes sooner, even while the solver is starting. After this it guesses.
_PATIENCE_MS = 4000
_PLAY_IT_YOURSELF = Offer(N_("Play it yourself"), "restart")
_TAKE_OVER = Offer(N_("Take over"), "dismiss")


class Coach:
    """A request stands until the player moves on. `act` and `notice` work out what it means now."""

    def __init__(self, host: Host, speed: Callable[[], str]) -> None:
        self.playback = Playback(host.timer(), speed)
        self._timer = host.timer()
        self._request: Literal["hint", "plan", "rewind", "rewound", "show", None] = None
        self._patient = False
        self._may_speak_up = False  # about a dead end; not once that has been waved away

    def forget_request(self) -> None:
        self._request, self._patient, self._may_speak_up = None, False, False
        self._timer.cancel()
        self.playback.pause()

    def hint(self, play: InPlay) -> None:
        """Asked again, it goes between the move and the plan."""
        if self._request in ("hint", "plan"):
            answered = play.adviser.line and not play.adviser.improving
            self._request = "plan" if self._request == "hint" and answered else "hint"
            return
        self._ask(play.game, "hint")
        self._patient = True
        self._timer.start(_PATIENCE_MS, self._lose_patience)

    def rewind(self, game: Game) -> None:
        self._ask(game, "rewind")

    def show_me(self, game: Game) -> None:
        self._ask(game, "show")
        self.playback.play()

    def pause(self) -> None:
        self.playback.pause()

    def moved(self, play: InPlay) -> None:
        """The cards have moved, or another game has come to the table."""
        if play.shown.won:
            self.forget_request()  # a hint asked for during the finish would cover the win
        self._may_speak_up = not play.game.won and Mark.WATCHED not in play.game.marks

    def needs_advice(self, play: InPlay) -> bool:
        return self._request is not None or (self._may_speak_up and hints.going_round(play))

    def act(self, play: InPlay) -> None:
        """Make whatever move is due."""
        game, outlook, adviser = play.game, play.outlook, play.adviser
        if self._request == "rewind" and (play.fair or not outlook.searching):
            lost = not play.fair and outlook.verdict == "unwinnable"
            if lost and outlook.last_winnable is not None:
                play.go_back_to(outlook.last_winnable)
                self._request = "rewound"
            else:
                self._request = "hint"
        elif Mark.WATCHED in game.marks:
            if self.playback.take_step() and game.history.can_redo:
                play.redo()
            if not game.history.can_redo:
                self.playback.pause()
        elif self._request == "show" and not (adviser.line or adviser.searching):
            self.playback.pause()
            self._request = "hint"
        elif self.playback.take_step() and adviser.line and not adviser.improving:
            game.take_assistance()
            play.move(adviser.line[0])

    def notice(self, play: InPlay, standing: Notice | None) -> Notice | None:
        """`standing` is what shows for as long as the player has asked for nothing."""
        game = play.game
        if self._request == "rewind":
            return Notice(_("Looking for the move that lost the game…"))
        if self._request == "rewound":
            back = _("Back to where the game can still be won.")
            return Notice(
                sentences(back, hints.losing_move(game.history, play.outlook)), (HINT, REVIEW)
            )
        if self._request in ("hint", "plan"):
            if game.won:
                return Notice(_("This game is won."), (NEW_GAME,), NO_MOVE, proved=True)
            return hints.hint(play, self._patient, planning=self._request == "plan")
        if Mark.WATCHED in game.marks:
            return standing or self._replay_controls(game)
        if self._request == "show":
            return None if game.won else self._show_me_controls(play)
        return standing or (self._unasked(play) if self._may_speak_up else None)

    def _ask(self, game: Game, request: Literal["hint", "rewind", "show"]) -> None:
        self.forget_request()
        self._request = request
        game.take_hint()

    def _lose_patience(self) -> None:
        self._patient = False

    def _unasked(self, play: InPlay) -> Notice | None:
        """A player who is stuck, or circling a dead stock, should not have to ask."""
        lost = play.odds.hopeless if play.fair else play.outlook.verdict == "unwinnable"
        if play.outlook.stuck or (lost and hints.going_round(play)):
            return hints.dead_end(play)
        return None

    def _replay_controls(self, game: Game) -> Notice | None:
        history = game.history
        if history.can_redo:
            text = _("Replay: move {move} of {all}.", move=history.cursor, all=len(history.moves))
            return Notice(text, (*self.playback.offers(), _PLAY_IT_YOURSELF), stays=True)
        text = _("The replay ends here. It is not counted as your game.")
        return None if game.won else Notice(text, (_PLAY_IT_YOURSELF,), stays=True)

    def _show_me_controls(self, play: InPlay) -> Notice:
        # The buttons are the same throughout, so that none moves from under a finger.
        adviser, offers = play.adviser, (*self.playback.offers(), _TAKE_OVER)
        if adviser.improving or not adviser.line:
            return Notice(_("Thinking…"), offers)
        doing = _("Playing for you.") if self.playback.playing else _("Paused.")
        text = sentences(doing, hints.explain(play, adviser.line))
        return Notice(text, offers, adviser.line[0], proved=not play.fair)

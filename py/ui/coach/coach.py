"""What the player has asked of the coach: a hint, a rewind, or to be shown."""

from collections.abc import Callable
from typing import Literal

from ui.coach import hints
from ui.coach.playback import Playback
from ui.host import Host
from ui.play.in_play import InPlay
from ui.stored.game import Game, Mark
from ui.text.language import N_, _
from ui.text.notice import HINT, NEW_GAME, NO_MOVE, Notice, Offer
from ui.text.words import sentences
from ui.variants.catalogue import PRESENTERS

_HINT_PATIENCE_MS = 200  # then the quick hint shows, until the solver has a better one
_PLAY_IT_YOURSELF = Offer(N_("Play it yourself"), "restart")
_TAKE_OVER = Offer(N_("Take over"), "dismiss")


class Coach:
    """A request stands until the player moves on. `act` and `notice` work out what it means now."""

    def __init__(self, host: Host, speed: Callable[[], str]) -> None:
        self.playback = Playback(host.timer(), speed)
        self._timer = host.timer()
        self._request: Literal["hint", "rewind", "rewound", "show", None] = None
        self._patient = False

    def forget_request(self) -> None:
        self._request, self._patient = None, False
        self._timer.cancel()
        self.playback.pause()

    def hint(self, game: Game) -> None:
        self._ask(game, "hint")
        self._patient = True
        self._timer.start(_HINT_PATIENCE_MS, self._lose_patience)

    def rewind(self, game: Game) -> None:
        self._ask(game, "rewind")

    def show_me(self, game: Game) -> None:
        self._ask(game, "show")
        self.playback.play()

    def pause(self) -> None:
        if self.playback.playing:
            self.playback.pause()

    def moved(self, play: InPlay) -> None:
        """The cards have moved, or another game has come to the table."""
        if play.shown.won:
            self.forget_request()  # a hint asked for during the finish would cover the win
        elif play.outlook.stuck:
            self._request = "hint"  # a player who is stuck should not have to ask

    def act(self, play: InPlay) -> None:
        """Make whatever move is due."""
        game, outlook = play.game, play.outlook
        if self._request == "rewind" and not outlook.searching:
            if outlook.verdict == "unwinnable" and outlook.last_winnable is not None:
                play.go_back_to(outlook.last_winnable)
                self._request = "rewound"
            else:
                self._request = "hint"
        elif self._request == "show" and outlook.verdict == "unwinnable":
            self.playback.pause()
            self._request = "hint"
        elif self._request == "show" and not (outlook.line or outlook.searching):
            self.playback.pause()
        elif self.playback.take_step():
            if Mark.WATCHED in game.marks and game.history.can_redo:
                play.redo()
                if not game.history.can_redo:
                    self.forget_request()  # the solver must not carry on where a replay ends
            elif outlook.line:
                game.take_assistance()
                play.move(outlook.line[0])

    def notice(self, play: InPlay) -> Notice | None:
        game, outlook = play.game, play.outlook
        if self._request == "rewind":
            return Notice(_("Looking for the move that lost the game…"))
        if self._request == "rewound":
            back = _("Back to where the game can still be won.")
            return Notice(sentences(back, hints.losing_move(game.history, outlook)), (HINT,))
        if self._request == "hint" and game.won:
            return Notice(_("This game is won."), (NEW_GAME,), NO_MOVE)
        if self._request == "hint":
            waiting = self._patient and outlook.searching
            return None if waiting else hints.hint(game.history, outlook)
        if Mark.WATCHED in game.marks and (game.history.can_redo or not self._request):
            return self._replay_controls(game)
        return self._show_me_controls(play) if self._request and not game.won else None

    def _ask(self, game: Game, request: Literal["hint", "rewind", "show"]) -> None:
        self.forget_request()
        self._request = request
        game.take_hint()

    def _lose_patience(self) -> None:
        self._patient = False

    def _replay_controls(self, game: Game) -> Notice | None:
        history = game.history
        if history.can_redo:
            text = _("Replay: move {move} of {all}.", move=history.cursor, all=len(history.moves))
            return Notice(text, (*self.playback.offers(), _PLAY_IT_YOURSELF), stays=True)
        text = _("The replay ends here. It is not counted as your game.")
        return None if game.won else Notice(text, (_PLAY_IT_YOURSELF,), stays=True)

    def _show_me_controls(self, play: InPlay) -> Notice:
        game, line = play.game, play.outlook.line
        if line:
            advice = hints.explain(PRESENTERS[game.variant], game.history.position, line)
            offers = (*self.playback.offers(), _TAKE_OVER)
            return Notice(sentences(_("Playing for you."), advice), offers, line[0])
        if play.outlook.searching:
            return Notice(_("Looking for a win…"), (_TAKE_OVER,))
        return Notice(_("The solver can't tell whether this can be won."), (HINT,))

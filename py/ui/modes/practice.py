"""Playing on from a point in a review, with a word on the move that is tried."""

from typing import NamedTuple

from engine.history import History
from engine.position import Move
from ui.coach.review.trial import Trial
from ui.modes.actions import Action, Begin
from ui.modes.context import Context
from ui.modes.mode import COACHING, PLAYING, Mode
from ui.progress.wins import Win, uncounted_win
from ui.stored.facts import BETTER, GLIMPSED, REVIEWED, TRIED_FROM, Facts
from ui.stored.game import Game, Mark
from ui.text.language import N_, _
from ui.text.notice import LEAVE, Notice, Offer
from ui.text.words import sentences

_BACK = Offer(N_("Back to the review"), "back")


class Origin(NamedTuple):
    """Where practice began. The fact TRIED_FROM holds it as text."""

    source: str = ""  # the id of the review's game, or the name of a mistake that is served again
    start: int = 0  # the index of the position
    costly: Move = ""  # the move made there, if a better one is to be found

    def __str__(self) -> str:
        return f"{self.source} {self.start} {self.costly}".rstrip()


def read_origin(text: str, history: History) -> Origin:
    words = text.split()
    if len(words) in (2, 3) and words[1].isdecimal() and len(words[1]) < 9:
        # An earlier release let undo go past the start.
        start = min(int(words[1]), history.cursor)
        return Origin(words[0], start, *words[2:] if start == int(words[1]) else ())
    return Origin()


def begin(history: History, origin: Origin, own_game: str, facts: Facts) -> Begin:
    facts = {**facts, TRIED_FROM.name: str(origin), REVIEWED.name: own_game}
    return Begin(history, Mark.PRACTICE, facts)


class PracticeMode(Mode):
    name = "practice"
    commands = PLAYING | COACHING | {"back", "leave"}

    def __init__(self, game: Game, context: Context, own_game: str, origin: Origin) -> None:
        super().__init__(game, context, own_game, origin.start)
        self._origin = origin
        self._trial = Trial(self.play, context.solver, origin.costly)

    def close(self) -> None:
        super().close()
        self._trial.close()

    def restart(self) -> Action:
        history = History(self.game.history.deal)
        history.replay(self.game.history.moves[: self._origin.start])
        facts = {fact.name: self.game.fact(fact) for fact in (BETTER, GLIMPSED)}
        return begin(history, self._origin, self.own_game, facts)

    def ask(self) -> None:
        super().ask()
        if self._origin.costly:
            self._trial.ask()

    @property
    def title(self) -> str:
        return _("Practice")

    @property
    def needs_planner(self) -> bool:
        """A better move is sought with what the review showed."""
        return bool(self._origin.costly) and self.play.presenter.has_planner

    def notice(self) -> Notice | None:
        if self.play.shown.won:
            return super().notice()
        return super().notice() or Notice(self._comment(), stays=True)

    def win(self) -> Win | None:
        remark = _("This is practice: it changes no result.")
        offers = (_BACK, LEAVE) if self._origin.source else (LEAVE,)
        return uncounted_win(_("You won!"), remark, self.score, *offers)

    @property
    def ways_back(self) -> tuple[str, ...]:
        return self._origin.source, self.own_game

    @property
    def way_out(self) -> Offer | None:
        return _BACK if self._origin.source else LEAVE

    def _comment(self) -> str:
        play, trial = self.play, self._trial
        lost_already = not play.fair and play.outlook.first_lost == play.first_move
        lost = _("This game cannot be won from here.") if play.known_lost else ""
        if self._origin.costly and len(trial.tried) == self.game.history.cursor - play.first_move:
            warning = _("The hidden cards have already lost this game.") if lost_already else ""
            return sentences(self._on_the_trial(lost_already), warning)
        return sentences(_("This is practice: it changes no result."), lost)

    def _on_the_trial(self, lost_already: bool) -> str:
        """It never says to play on in a game that cannot be won, nor before that is known."""
        play, trial, verdict = self.play, self._trial, self._trial.verdict
        if trial.repeats:
            return _("That is the move that you made. Undo, and try another.")
        if verdict is None:
            return _("Thinking…")
        if verdict.mistake:
            return _("There is a better move than that.")
        if not (verdict.good or trial.decisive):
            return _("Can you find a better move?")
        if not verdict.good:
            return _("That is too close to call.")
        if play.known_lost and not lost_already:
            return _("A good move on what could be seen, but this game cannot be won.")
        if not trial.decisive:
            return _("Yes: turning the stock is better. What next?")
        if not play.fair and play.outlook.verdict == "winnable":
            return _("Well found! Play on if you like.")
        if not play.fair and play.outlook.verdict == "checking":
            return _("Thinking…")
        return _("A good move on what could be seen.")

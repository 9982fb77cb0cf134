"""One of the player's own mistakes, served again. It is judged as the review judged it."""

from engine.position import Move
from ui.coach.puzzles import own_mistakes
from ui.coach.puzzles.attempts import Attempt
from ui.coach.puzzles.own_mistakes import OwnMistake
from ui.coach.puzzles.series import OWN, Series
from ui.coach.review.trial import Trial
from ui.modes.actions import Action, Begin
from ui.modes.context import Context
from ui.modes.practice import Origin
from ui.modes.puzzle import Progress, PuzzleMode, Slip
from ui.play.glimpses import with_glimpses
from ui.play.questions import Line
from ui.stored.deal_notes import mark_studied
from ui.stored.facts import BETTER, GLIMPSED, OWN_GAME, OWN_MISTAKE
from ui.stored.game import Game, Mark
from ui.text.language import N_, _
from ui.text.notice import LEARN, Offer


def begin(mistake: OwnMistake, own_game: str) -> Begin:
    """Raises InputError if the mistake's record is damaged."""
    history = mistake.history()
    facts = {
        OWN_MISTAKE.name: str(Origin(mistake.name, history.cursor, mistake.costly)),
        BETTER.name: mistake.better,
        OWN_GAME.name: own_game,
        GLIMPSED.name: with_glimpses("", history.cursor, mistake.seen.split()),
    }
    return Begin(history, Mark.PRACTICE, facts)


class OwnPuzzleMode(PuzzleMode):
    """It is solved by reaching the next new card without a mistake."""

    def __init__(self, game: Game, context: Context, own_game: str, origin: Origin) -> None:
        super().__init__(game, context, own_game, origin.start)
        self._name = origin.source
        self._trial = Trial(self.play, context.solver, origin.costly)
        due = own_mistakes.due(context.store, context.now())
        self._more = any(mistake.name != self._name for mistake in due)

    def close(self) -> None:
        super().close()
        self._trial.close()

    def on_move(self, move: Move) -> Action:
        """Nothing more is played while the verdict on the last new card is awaited."""
        waiting = self._trial.finished and self.progress() == "open"
        return None if waiting else super().on_move(move)

    def record(self) -> None:
        super().record()
        mark_studied(self.context.store, self.game.history.deal.id)

    def ask(self) -> None:
        self._trial.ask()
        self.play.outlook.ask(not self.play.variant.fair)

    def progress(self) -> Progress:
        verdict = self._trial.verdict
        if verdict and verdict.mistake:
            return "failed"
        return "solved" if verdict and self._trial.finished else "open"

    def slip(self) -> Slip:
        """The moves are judged together, so the reason is given only for a first one."""
        alone = len(self._trial.tried) == 1
        return Slip(self.play.first_move, self._trial.better if alone else ())

    def on_command(self, name: str, argument: str) -> Action:
        """The answer is known only from the start."""
        action = super().on_command(name, argument)
        return self.restart() if name == "puzzle-answer" and not self.answer() else action

    def answer(self) -> Line:
        trial = self._trial
        return trial.better[len(trial.tried) :] if trial.on_course or not trial.tried else ()

    def attempt(self, solved: bool) -> Attempt:
        return Attempt(self.context.now(), self.game.id, self._name, solved)

    @property
    def title(self) -> str:
        return _("From your games")

    def task(self) -> str:
        if self._trial.finished:
            return _("Thinking…")
        return _("You went wrong here once. Find a better way to the next new card.")

    def failure(self) -> str:
        if self._trial.repeats:
            return _("That is the move that you made.")
        return _("There is a better move than that.")

    def success(self) -> str:
        if self.missed:
            return _("That is the way. This one will come back another day.")
        return _("Solved! You have put that mistake right.")

    def next_one(self) -> Offer:
        return Offer(N_("Next puzzle"), "puzzle", str(Series(OWN))) if self._more else LEARN

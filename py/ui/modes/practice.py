"""Playing on from a point in a review, with a word on the move that is tried."""

from typing import NamedTuple

from engine.history import History
from engine.position import TURNS, Move
from ui.modes.actions import Action, Begin
from ui.modes.context import Context
from ui.modes.mode import COACHING, PLAYING, Mode
from ui.play import questions
from ui.play.questions import MoveVerdict, Question
from ui.progress.wins import Win, uncounted_win
from ui.stored.facts import REVIEWED, TRIED_FROM
from ui.stored.game import Game, Mark
from ui.text.language import N_, _
from ui.text.notice import LEAVE, Notice, Offer

_BACK = Offer(N_("Back to the review"), "back")


class Origin(NamedTuple):
    """Where practice began. The fact TRIED_FROM holds it as text."""

    review: str = ""  # the id of the review's game
    start: int = 0  # the index of the position
    costly: Move = ""  # the move made there, if a better one is to be found

    def __str__(self) -> str:
        return f"{self.review} {self.start} {self.costly}".rstrip()


def read_origin(text: str, history: History) -> Origin:
    words = text.split()
    if len(words) in (2, 3) and words[1].isdecimal() and len(words[1]) < 9:
        # An earlier release let undo go past the start.
        start = min(int(words[1]), history.cursor)
        return Origin(words[0], start, *words[2:] if start == int(words[1]) else ())
    return Origin()


def begin(history: History, origin: Origin, own_game: str) -> Begin:
    return Begin(history, Mark.PRACTICE, {TRIED_FROM.name: str(origin), REVIEWED.name: own_game})


class PracticeMode(Mode):
    name = "practice"
    commands = PLAYING | COACHING | {"back", "leave"}

    def __init__(self, game: Game, context: Context, own_game: str, origin: Origin) -> None:
        super().__init__(game, context, own_game, origin.start)
        self._origin = origin
        self._judgement: Question[MoveVerdict] = Question(context.solver)

    def close(self) -> None:
        super().close()
        self._judgement.ask(None)

    def restart(self) -> Action:
        history = History(self.game.history.deal)
        history.replay(self.game.history.moves[: self._origin.start])
        return begin(history, self._origin, self.own_game)

    def ask(self) -> None:
        super().ask()
        tried, start = self._tried(), self._origin.start
        judged = self._judged_fairly() and not _only_turns(tried)
        self._judgement.ask(questions.judge(self.game.history, start, tried) if judged else None)

    @property
    def title(self) -> str:
        return _("Practice")

    def notice(self) -> Notice | None:
        if self.play.shown.won:
            return super().notice()
        return super().notice() or Notice(self._comment(), stays=True)

    def win(self) -> Win | None:
        remark = _("This is practice: it changes no result.")
        offers = (_BACK, LEAVE) if self._origin.review else (LEAVE,)
        return uncounted_win(_("You won!"), remark, self.score, *offers)

    @property
    def ways_back(self) -> tuple[str, ...]:
        return self._origin.review, self.own_game

    @property
    def way_out(self) -> Offer | None:
        return _BACK if self._origin.review else LEAVE

    def _comment(self) -> str:
        play, tried, costly = self.play, self._tried(), self._origin.costly
        if not costly or len(tried) < self.game.history.cursor - self._origin.start:
            return _("This is practice: it changes no result.")
        if tried == [costly]:
            return _("That is the move that you made. Undo, and try another.")
        if _only_turns(tried) and (self._judged_fairly() or not play.known_lost):
            return _("Can you find a better move? This is practice: it changes no result.")
        verdict = self._verdict()
        if verdict is None:
            return _("Thinking…")
        if verdict.good and play.known_lost:
            return _("A good move on what could be seen, but this game cannot be won.")
        if verdict.good:
            return _("Well found! Play on if you like.")
        if verdict.mistake:
            return _("There is a better move than that.")
        return _("That is too close to call.")

    def _verdict(self) -> MoveVerdict | None:
        """None while the solver is thinking."""
        if self._judged_fairly():
            answer = self._judgement.reply or MoveVerdict(good=False, mistake=False)
            return None if self._judgement.waiting else answer
        outlook = self.play.outlook.verdict
        verdict = MoveVerdict(good=outlook == "winnable", mistake=outlook == "unwinnable")
        return None if outlook == "checking" else verdict

    def _tried(self) -> list[Move]:
        """The moves since the start, up to the first that turns up a card or clears one away."""
        if not self._origin.costly:
            return []
        history, play, start = self.game.history, self.play, self._origin.start
        for end in range(start + 1, history.cursor):
            before, after = history.positions[end - 1 : end + 1]
            turned = history.moves[end - 1] in TURNS
            if not turned and play.presenter.ends_a_plan(before, after, play.seen):
                return history.moves[start:end]
        return history.played[start:]

    def _judged_fairly(self) -> bool:
        """As in the review, whichever coach the player has chosen."""
        return self.play.presenter.has_fair_player(self.play.shown)


def _only_turns(moves: list[Move]) -> bool:
    return all(move in TURNS for move in moves)

"""The verdict on other moves, tried where a review found a mistake."""

from engine.errors import InputError
from engine.position import TURNS, Move
from ui.play import questions
from ui.play.in_play import InPlay
from ui.play.questions import Line, MoveVerdict, Question
from ui.play.solver_client import SolverClient
from ui.stored.facts import BETTER

_GOOD, _MISTAKE = MoveVerdict(good=True, mistake=False), MoveVerdict(good=False, mistake=True)
_UNDECIDED = MoveVerdict(good=False, mistake=False)


class Trial:
    """It judges as the review did, whichever coach the player has chosen."""

    def __init__(self, play: InPlay, solver: SolverClient, costly: Move) -> None:
        self.costly = costly
        self.better = _better_line(play)
        self._play = play
        self._fair = play.variant.fair
        self._known = play.seen_by(play.first_move)
        self._judgement: Question[MoveVerdict] = Question(solver)

    @property
    def tried(self) -> Line:
        """The moves since the start, up to the first that brings a new card into play."""
        return tuple(self._play.game.history.played[self._play.first_move : self._end()])

    @property
    def finished(self) -> bool:
        """Whether a new card has come into play, which leaves nothing more to judge."""
        return self._end() is not None

    @property
    def decisive(self) -> bool:
        """Turns alone can mostly be made good by more turns."""
        return self.finished or any(move not in TURNS for move in self.tried)

    @property
    def on_course(self) -> bool:
        """Whether the moves are those that the review preferred, so far."""
        tried = self.tried
        return bool(tried and self.better) and all(map(str.__eq__, tried, self.better))

    @property
    def repeats(self) -> bool:
        return self.tried[:1] == (self.costly,)

    @property
    def verdict(self) -> MoveVerdict | None:
        """None while the solver is thinking."""
        if self._is_asked():
            return None if self._judgement.waiting else self._judgement.reply or _UNDECIDED
        if self.repeats:
            return _MISTAKE
        if self._follows_the_review():
            return _GOOD
        if self._fair or not self.tried:
            return _UNDECIDED
        harmless = _GOOD if self.decisive else _UNDECIDED
        verdicts = {"winnable": harmless, "unwinnable": _MISTAKE, "unknown": _UNDECIDED}
        return verdicts.get(self._play.outlook.verdict)

    def ask(self) -> None:
        history, start = self._play.game.history, self._play.first_move
        asking = self._is_asked()
        self._judgement.ask(
            questions.judge(history, start, self.tried, self._known) if asking else None
        )

    def close(self) -> None:
        self._judgement.ask(None)

    def _follows_the_review(self) -> bool:
        return self.on_course and len(self.tried) <= len(self.better)

    def _is_asked(self) -> bool:
        return self._fair and self.decisive and not (self.repeats or self._follows_the_review())

    def _end(self) -> int | None:
        history, ends_a_plan = self._play.game.history, self._play.presenter.coaching.ends_a_plan
        for end in range(self._play.first_move + 1, history.cursor + 1):
            if ends_a_plan(history.positions[end - 1], history.positions[end], self._known):
                return end
        return None


def _better_line(play: InPlay) -> Line:
    """The one that the review preferred, unless it was damaged in storage."""
    line = tuple(play.game.fact(BETTER).split())
    position = play.game.history.positions[play.first_move]
    try:
        for move in line:
            position = position.after(move)
    except InputError:
        return ()
    return line

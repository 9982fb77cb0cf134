"""Practice from a point in a review, and a word on the move that is tried."""

from typing import NamedTuple

from engine.position import TURNS, Move
from ui.play.in_play import InPlay
from ui.play.solver_client import Priority, Question, SolverClient
from ui.text.language import _
from ui.variants.catalogue import PRESENTERS


class Origin(NamedTuple):
    review: str  # the id of the review's game
    start: int  # the position that practice began in
    costly: Move = ""  # the move made there, if a better one is to be found

    def __str__(self) -> str:
        return f"{self.review} {self.start} {self.costly}".rstrip()


def read_origin(text: str) -> Origin | None:
    words = text.split()
    sound = len(words) in (2, 3) and words[1].isdecimal() and len(words[1]) < 9
    return Origin(words[0], int(words[1]), *words[2:]) if sound else None


class Trial:
    def __init__(self, origin: Origin, solver: SolverClient) -> None:
        self.origin = origin
        self._solver = solver
        self._question: Question | None = None
        self._judged: list[Move] = []

    def follow(self, play: InPlay) -> None:
        """Have the fair player judge what has been tried, where there is one."""
        tried = self._tried(play)
        if tried == self._judged or not self._has_fair_player(play):
            return
        self.close()
        self._judged = tried
        if any(move not in TURNS for move in tried):
            history = play.game.history
            position = " ".join([history.deal.id, *history.moves[: self.origin.start]])
            details = {"position": position, "line": " ".join(tried)}
            self._question = self._solver.ask("judge", Priority.ASKED_FOR, **details)

    def comment(self, play: InPlay) -> str:
        tried, practice = self._tried(play), _("This is practice: it changes no result.")
        if not self.origin.costly or len(tried) < play.game.history.cursor - self.origin.start:
            return practice
        if tried == [self.origin.costly]:
            return _("That is the move that you made. Undo, and try another.")
        fair, verdict = self._has_fair_player(play), play.outlook.verdict
        if all(move in TURNS for move in tried) and (fair or verdict != "unwinnable"):
            return _("Can you find a better move? This is practice: it changes no result.")
        if fair:
            question = self._question
            thinking, reply = (
                not (question and question.answered),
                question.reply if question else {},
            )
            good, bad = reply.get("good"), reply.get("mistake")
        else:
            thinking, good, bad = (
                verdict == "checking",
                verdict == "winnable",
                verdict == "unwinnable",
            )
        if thinking:
            return _("Thinking…")
        if good:
            return _("Well found! Play on if you like.")
        return _("There is a better move than that.") if bad else _("That is too close to call.")

    def close(self) -> None:
        self._solver.withdraw(self._question)
        self._question = None

    def _tried(self, play: InPlay) -> list[Move]:
        """The moves since the start, up to the first that turns up a card or clears one away."""
        history, presenter = play.game.history, PRESENTERS[play.game.variant]
        if not self.origin.costly:
            return []
        start, end = self.origin.start, self.origin.start
        while end < history.cursor:
            end += 1
            before, after = history.positions[end - 1 : end + 1]
            if history.moves[end - 1] not in TURNS and presenter.ends_a_plan(
                before, after, play.seen
            ):
                break
        return history.moves[start:end]

    def _has_fair_player(self, play: InPlay) -> bool:
        return PRESENTERS[play.game.variant].has_fair_player(play.shown)

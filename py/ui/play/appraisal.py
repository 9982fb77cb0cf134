"""Has the solver find the par and the grade of the deal on the table."""

from engine.catalogue import VARIANTS
from engine.tables.proven import GRADES
from ui.play.outlook import BUDGET
from ui.play.solver_client import Priority, Question, SolverClient
from ui.stored.facts import GRADE, PAR
from ui.stored.game import UNCOUNTED, Game


class Appraisal:
    """A deal that cannot be won has neither."""

    def __init__(self, solver: SolverClient) -> None:
        self._solver = solver
        self._question: Question | None = None
        self._done = False

    def take_answer(self, game: Game) -> None:
        if game.grade in GRADES:
            game.note(GRADE, game.grade)
        if self._question and self._question.answered:
            reply, self._question = self._question.reply, None
            if "line" in reply:
                game.note(PAR, len(reply["line"].split()))
            else:
                game.note(GRADE, reply.get("grade", game.fact(GRADE)))
                self._done = True

    def ask(self, game: Game) -> None:
        if self._done or self._question:
            return
        deal, later = game.history.deal.id, Priority.AHEAD_OF_NEED
        if not game.marks.isdisjoint(UNCOUNTED):
            self._done = True
        elif not game.fact(PAR):
            self._question = self._solver.ask("solve", later, position=deal, positions=BUDGET)
        elif not game.fact(GRADE) and VARIANTS[game.variant].graded:
            self._question = self._solver.ask("grade", later, deal=deal)
        else:
            self._done = True

    def close(self) -> None:
        self._solver.withdraw(self._question)

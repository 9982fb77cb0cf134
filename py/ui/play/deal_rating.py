"""Has the solver find the par and the grade of a game's deal, and notes them as its facts."""

from engine.catalogue import VARIANTS
from engine.tables.proven import GRADES
from ui.play import questions
from ui.play.questions import Question, Solution
from ui.play.solver_client import Priority, SolverClient
from ui.stored.facts import GRADE, PAR
from ui.stored.game import Game


class DealRating:
    """A deal that cannot be won has neither par nor grade."""

    def __init__(self, game: Game, solver: SolverClient) -> None:
        self._game = game
        self._par = Question(solver, self._note_par)
        self._grade: Question[str] = Question(solver, lambda grade: game.note(GRADE, grade))
        if game.grade in GRADES:
            game.note(GRADE, game.grade)

    def ask(self, wanted: bool) -> None:
        game, par = self._game, self._game.fact(PAR)
        solve = wanted and not par
        grade = wanted and par and not game.fact(GRADE) and VARIANTS[game.variant].graded
        self._par.ask(questions.solve(game.history, 0, Priority.AHEAD_OF_NEED) if solve else None)
        self._grade.ask(questions.grade(game.history.deal.id) if grade else None)

    def _note_par(self, solution: Solution) -> None:
        self._game.note(PAR, len(solution.line))

"""Has the solver find the par and the grade of a game's deal, and notes them as its facts."""

from engine.catalogue import VARIANTS
from engine.tables.proven import GRADES
from ui.play import questions
from ui.play.par import par_for
from ui.play.questions import Question, Solution
from ui.play.solver_client import Priority, SolverClient
from ui.stored.facts import GRADE, PAR, SOLVER_MOVES
from ui.stored.game import Game, Mark


class DealRating:
    """A deal that cannot be won has neither par nor grade."""

    def __init__(self, game: Game, solver: SolverClient) -> None:
        self._game = game
        self._par = Question(solver, self._note_par)
        self._grade: Question[str] = Question(solver, lambda grade: game.note(GRADE, grade))
        if game.grade in GRADES:
            game.note(GRADE, game.grade)
        self._renew_par()

    def ask(self, wanted: bool) -> None:
        game, solved = self._game, self._game.fact(SOLVER_MOVES)
        solve = wanted and not solved
        grade = wanted and solved and not game.fact(GRADE) and VARIANTS[game.variant].graded
        self._par.ask(questions.solve(game.history, 0, Priority.AHEAD_OF_NEED) if solve else None)
        self._grade.ask(questions.grade(game.history.deal.id) if grade else None)

    def _note_par(self, solution: Solution) -> None:
        if moves := len(solution.line):
            self._game.note(SOLVER_MOVES, moves)
            self._game.note(PAR, par_for(self._game.variant, moves))

    def _renew_par(self) -> None:
        """An earlier release's game gets today's par, unless it was won against the old one."""
        game, moves = self._game, self._game.fact(SOLVER_MOVES)
        if moves and not game.fact(PAR) and Mark.WON not in game.marks:
            game.note(PAR, par_for(game.variant, moves))

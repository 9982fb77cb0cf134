"""A game's moves, with the solver's findings beside them. Any move on its table begins practice."""

from engine.history import History
from engine.position import Move
from ui.coach.review import wording
from ui.coach.review.analysis import Analysis, FairAnalysis, Findings, LosingMoveAnalysis
from ui.modes import practice
from ui.modes.actions import Action, Begin, GoTo
from ui.modes.context import Context
from ui.modes.mode import STEPPING, Graph, Mode
from ui.stored.deal_notes import mark_studied
from ui.stored.facts import LESSON, OWN_GAME, REVIEWED
from ui.stored.game import Game, Mark
from ui.text.language import N_, _
from ui.text.notice import Notice, Offer

_TRY = Offer(N_("Try from here"), "review-try")
_REVEAL = Offer(N_("Better move"), "review-reveal")
_NEXT = Offer(N_("Next"), "review-next")
_FIRST = Offer(N_("Costly moves"), "review-next")


def begin(history: History, before: str, own_game: str, lesson: str = "") -> Begin:
    """The review opens at the history's cursor. Closing it leads to the game `before`."""
    facts = {REVIEWED.name: before, OWN_GAME.name: own_game, LESSON.name: lesson}
    return Begin(history, Mark.WATCHED, {name: text for name, text in facts.items() if text})


class ReviewMode(Mode):
    name = "review"
    commands = STEPPING | {"back", "leave", "review-try", "review-reveal", "review-next"}
    commands |= {"review-earlier", "review-later", "review-go"}

    def __init__(
        self, game: Game, context: Context, own_game: str, before: str, first_move: int = 0
    ) -> None:
        super().__init__(game, context, own_game, first_move)
        self._before = before
        self._revealed_at: int | None = None  # the revision at which the better move was asked for
        self._analysis = context.analyses.get(game.id) or self.analyse()
        context.analyses[game.id] = self._analysis

    def analyse(self) -> Analysis:
        history, solver = self.game.history, self.context.solver
        if self.play.presenter.has_fair_player(history.position) and not self.always_peeks:
            return FairAnalysis(history, solver)
        return LosingMoveAnalysis(history, solver, self.play.first_move)

    @property
    def findings(self) -> Findings:
        return self._analysis.findings(self.may_peek())

    def on_move(self, move: Move) -> Action:
        return self._try_from_here(move)

    def on_command(self, name: str, argument: str) -> Action:
        cursor = self.game.history.cursor
        match name:
            case "review-earlier":
                return self._go_to(cursor - 1)
            case "review-later":
                return self._go_to(cursor + 1)
            case "review-go":
                return self._go_to(self.play.first_move + int(argument))
            case "review-next":
                stops = self.findings.stops
                later = [index for index in stops if index > cursor] or stops
                return GoTo(later[0]) if later else None
            case "review-reveal":
                self._revealed_at = self.play.revision
                return None
            case "review-try":
                return None if self.game.won else self._try_from_here()
        return super().on_command(name, argument)

    def branch(self, history: History) -> Action:
        """Where trying other moves leads. The history has the first, if one has been made."""
        index = self.game.history.cursor
        costly = self.game.history.moves[index] if self.findings.at(index) else ""
        return practice.begin(history, practice.Origin(self.game.id, index, costly), self.own_game)

    def record(self) -> None:
        """It shows better moves, so any game of this deal is a helped one from now on."""
        mark_studied(self.context.store, self.game.history.deal.id)

    def ask(self) -> None:
        self._analysis.ask(self.may_peek())
        if self.findings.done:  # or each step along the game would hold the review up
            super().ask()

    @property
    def title(self) -> str:
        return _("Review")

    def notice(self) -> Notice | None:
        play, history, found = self.play, self.game.history, self.findings
        finding = found.at(history.cursor)
        if finding is None:
            others = any(index != history.cursor for index in found.stops)
            offers = (*([_FIRST] if others else []), *([] if self.game.won else [_TRY]))
            unlucky = history.moves[history.cursor] if found.unlucky == history.cursor else None
            text = wording.verdict(found, history.positions[-1].won, play.first_move)
            return Notice(text, offers, unlucky, stays=True, guess=True)
        more = (_NEXT,) if len(found.stops) > 1 else ()
        if self._revealed_at != play.revision or not finding.better:
            offers = (_TRY, *([_REVEAL] if finding.better else []), *more)
            text, made = wording.cost(play, finding, found.fair), history.moves[finding.index]
            return Notice(text, offers, made, stays=True, guess=True)  # marked, but not in gold
        text = wording.better(play, finding)
        return Notice(text, (_TRY, *more), finding.better[0], stays=True, proved=not found.fair)

    def graph(self) -> Graph | None:
        found, first, cursor = self.findings, self.play.first_move, self.play.shown_moves
        return Graph(
            chances=found.chances[first:],
            marks=tuple((f.index - first, f.mistake or not f.after) for f in found.costly),
            moves=len(self.game.history.moves) - first,
            cursor=cursor - first,
            caption=wording.caption(found, cursor, first),
            progress=None if found.done else found.progress,
        )

    @property
    def ways_back(self) -> tuple[str, ...]:
        return self._before, self.own_game

    @property
    def way_out(self) -> Offer | None:
        """The graph has the button that closes a review."""
        return None

    def _go_to(self, index: int) -> Action:
        within = self.play.first_move <= index <= len(self.game.history.moves)
        return GoTo(index) if within else None

    def _try_from_here(self, *tried: Move) -> Action:
        history = History(self.game.history.deal)
        history.replay([*self.game.history.played, *tried])
        history.finish()
        return self.branch(history)

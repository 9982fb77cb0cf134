"""A game's moves, with the solver's findings beside them. Any move on its table begins practice."""

from engine.cards import Card
from engine.history import History
from engine.position import Move
from ui.coach import hints
from ui.coach.habits import ways_to_learn
from ui.coach.review import wording
from ui.coach.review.analysis import Analysis, FairAnalysis, LosingMoveAnalysis
from ui.coach.review.findings import Story
from ui.modes import practice
from ui.modes.actions import Action, Begin, GoTo
from ui.modes.context import Context
from ui.modes.mode import STEPPING, Graph, Mode
from ui.play.glimpses import glimpsed_by, with_glimpses
from ui.play.questions import Finding
from ui.play.solver_client import Priority
from ui.stored.deal_notes import mark_studied
from ui.stored.facts import BETTER, GLIMPSED, LESSON, OWN_GAME, REVIEWED
from ui.stored.game import Game, Mark
from ui.table.presenter import Why
from ui.text.language import N_, _
from ui.text.notice import Notice, Offer

_TRY = Offer(N_("Try from here"), "review-try")
_WHY = Offer(N_("Why?"), "review-reveal")
_NEXT = Offer(N_("Next"), "review-next")
_COSTLY = Offer(N_("Costly moves"), "review-next")
_LOSING = Offer(N_("Where it was lost"), "review-next")


def begin(
    history: History, before: str, own_game: str, glimpsed: str = "", lesson: str = ""
) -> Begin:
    """The history is at its first move. Closing the review leads to the game `before`."""
    facts = {REVIEWED: before, OWN_GAME: own_game, GLIMPSED: glimpsed, LESSON: lesson}
    return Begin(history, Mark.WATCHED, {fact.name: text for fact, text in facts.items() if text})


class ReviewMode(Mode):
    name = "review"
    commands = STEPPING | {"back", "leave", "review-try", "review-reveal", "review-next"}
    commands |= {"review-earlier", "review-later", "review-go"}

    def __init__(
        self, game: Game, context: Context, own_game: str, before: str, first_move: int = 0
    ) -> None:
        super().__init__(game, context, own_game, first_move)
        self._before = before
        self._revealed_at: int | None = None  # the revision at which the reason was asked for
        if game.id not in context.analyses:
            context.analyses[game.id] = self._analyses()
        self._hindsight, *fair = context.analyses[game.id]
        self._fair = fair[0] if fair else None

    @property
    def story(self) -> Story:
        hindsight = self._hindsight.findings if self._uses_hindsight() else None
        return Story(self._fair.findings if self._fair else None, hindsight)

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
                stops = self.story.stops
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
        finding, seen = self.story.at(index), glimpsed_by(self.game.fact(GLIMPSED), index)
        origin = practice.Origin(self.game.id, index, self._move_made() if finding else "")
        facts = {
            BETTER.name: " ".join(finding.better if finding else ()),
            GLIMPSED.name: with_glimpses("", index, seen),
        }
        return practice.begin(history, origin, self.own_game, facts)

    def due(self) -> Action:
        """It opens on the worst mistake, unless the player has begun to step through it."""
        if Mark.UNDONE in self.game.marks or self.play.can_undo:
            return None
        opening = self.story.opening
        return None if opening is None else GoTo(opening)

    def record(self) -> None:
        """It shows better moves, so any game of this deal is a helped one from now on."""
        mark_studied(self.context.store, self.game.history.deal.id)
        for analysis in self.context.analyses[self.game.id]:
            analysis.record(self.context.now)

    def ask(self) -> None:
        if self._fair:
            self._fair.ask(Priority.LOOKING_BACK)
        self._hindsight.ask(Priority.LOOKING_BACK if self._uses_hindsight() else None)
        if self.story.done:  # or each step along the game would hold the review up
            super().ask()

    @property
    def title(self) -> str:
        story = self.story
        skill = story.main.skill if story.done else None
        figure = () if skill is None else (_("Skill {figure}", figure=skill),)
        return " · ".join((_("Review"), *figure))

    @property
    def needs_planner(self) -> bool:
        return self.play.presenter.has_planner

    @property
    def seen(self) -> frozenset[Card]:
        return self.play.seen_by(self.play.shown_moves)

    @property
    def card_in_question(self) -> Card | None:
        why = self._why()
        return self._move_made()[:2] if why and why.about_stock else None

    def notice(self) -> Notice | None:
        play, story, cursor = self.play, self.story, self.game.history.cursor
        finding, more = story.at(cursor), (_NEXT,) if len(story.stops) > 1 else ()
        if finding and self._is_revealed(finding):
            why = self._why()
            text = wording.reason(play, finding, why)
            line = hints.answer(play, finding.better, through=why.card if why else None)
            learning = ways_to_learn(why.habit, play.presenter) if why else ()
            offers = (*(learning or (_TRY,)), *more)
            return Notice(
                f"{text}\n", offers, line[0], stays=True, proved=not story.fair, line=line
            )
        if finding:
            text, offers = wording.question(play, story, finding), (_TRY, *more)
            offers = (_WHY, *offers) if finding.better else offers
        elif cursor == story.losing:
            text, offers = wording.unlucky(play, story), (_TRY, *more)
        else:
            stops = (_COSTLY,) if story.costly else (_LOSING,) if story.stops else ()
            offers = (*stops, *(() if self.game.won else (_TRY,)))
            return Notice(wording.verdict(play, story), offers, stays=True)
        return Notice(text, offers, self._move_made(), stays=True, guess=True)  # not in gold

    def graph(self) -> Graph | None:
        story, first, cursor = self.story, self.play.first_move, self.play.shown_moves
        return Graph(
            chances=story.main.chances[first:],
            marks=tuple((index - first, story.at(index) is not None) for index in story.stops),
            moves=len(self.game.history.moves) - first,
            cursor=cursor - first,
            caption=wording.caption(story, cursor, first),
            progress=None if story.done else story.main.progress,
            listed=tuple(wording.listed(self.play, story, index) for index in story.stops),
            scale=wording.scale(story),
        )

    @property
    def ways_back(self) -> tuple[str, ...]:
        return self._before, self.own_game

    @property
    def way_out(self) -> Offer | None:
        """The graph has the button that closes a review."""
        return None

    def _analyses(self) -> list[Analysis]:
        history, context = self.game.history, self.context
        kinds: list[type[Analysis]] = [LosingMoveAnalysis]
        if self.play.variant.fair and not self.always_peeks:
            kinds.append(FairAnalysis)
        subject = (
            history.deal,
            history.moves,
            self.game.fact(GLIMPSED),
            context.solver,
            context.store,
        )
        return [kind(*subject, self.play.first_move) for kind in kinds]

    def _uses_hindsight(self) -> bool:
        return not self._fair or (self.may_peek() and not self.game.history.positions[-1].won)

    def _move_made(self) -> Move:
        return self.game.history.moves[self.game.history.cursor]

    def _is_revealed(self, finding: Finding) -> bool:
        return self._revealed_at == self.play.revision and bool(finding.better)

    def _why(self) -> Why | None:
        """Once the player has asked for it."""
        history = self.game.history
        finding = self.story.at(history.cursor)
        if not (finding and self._is_revealed(finding)):
            return None
        why_not = self.play.presenter.why_not
        return why_not(history.position, self._move_made(), finding.better, self.seen)

    def _go_to(self, index: int) -> Action:
        within = self.play.first_move <= index <= len(self.game.history.moves)
        return GoTo(index) if within else None

    def _try_from_here(self, *tried: Move) -> Action:
        history = History(self.game.history.deal)
        history.replay([*self.game.history.played, *tried])
        history.finish()
        return self.branch(history)

"""The contract of a mode. A new mode is a subclass in a file of its own, named in `mode_of`."""

from typing import ClassVar, NamedTuple

from engine.cards import Card
from engine.deals import Deal
from engine.history import History
from engine.position import Move
from ui.coach.advisers import Adviser
from ui.coach.coach import Coach
from ui.modes.actions import Action, DealAgain, Play, Return
from ui.modes.context import Context
from ui.play.in_play import InPlay
from ui.play.questions import Goal
from ui.progress.wins import Win
from ui.stored.facts import GLIMPSED
from ui.stored.game import Game
from ui.text.notice import LEAVE, NEW_GAME, Notice, Offer

# Commands that a mode may list. app/commands.py has those that need no listing.
STEPPING = frozenset({"undo", "redo", "restart"})
PLAYBACK = frozenset({"play", "pause", "step"})
PLAYING = STEPPING | PLAYBACK | {"finish", "pause-game", "planner"}
COACHING = frozenset({"hint", "status", "rewind", "show-me", "see-why"})


class Graph(NamedTuple):
    """The chance of winning, move by move, counted from the mode's first move."""

    chances: tuple[float, ...]
    marks: tuple[tuple[int, bool], ...]  # the moves worth a look, and whether each was a mistake
    moves: int
    cursor: int
    caption: str
    progress: float | None  # None once it is done
    listed: tuple[tuple[str, str], ...]  # for each mark, a heading and the move in words
    scale: tuple[str, str]  # what its top and its foot stand for


class Mode:
    """Lasts as long as one game stays on the table. The defaults suit a game that never counts.

    Methods under "What is shown" and "The way out" only read.
    """

    name: ClassVar[str]  # for <body data-mode>
    commands: ClassVar[frozenset[str]]  # what may be done; the buttons follow from it
    counts: ClassVar[bool] = False  # towards results, and so help is recorded
    sends_safe_cards: ClassVar[bool] = True  # if the player has chosen that
    always_peeks: ClassVar[bool] = False  # whichever coach the player has chosen
    goal: ClassVar[Goal] = "solve"  # what the solver looks for

    def __init__(self, game: Game, context: Context, own_game: str, first_move: int = 0) -> None:
        """Undo, move numbers and a review begin at `first_move`."""
        self.game = game
        self.context = context
        self.own_game = own_game  # the id of the player's own game, to go back to
        self.play = InPlay(
            game, context.solver, context.finish_timer, first_move, self.may_peek, self.goal
        )
        self.coach = Coach(self.play, context.playback, context.hint_timer)

    def close(self) -> None:
        self.coach.end_request()
        self.play.close()

    # What the player does

    def on_move(self, move: Move) -> Action:
        """Every move comes here first, whether it is the player's or Show me's."""
        return Play(move)

    def on_command(self, name: str, argument: str) -> Action:
        """For those of `commands` that are this mode's alone."""
        return Return(self.ways_back if name == "back" else (self.own_game,))

    def restart(self) -> Action:
        return DealAgain()

    def review(self, history: History) -> Action:
        """Of this game. The history is a copy of its own, at the first move."""
        from ui.modes import review  # not needed to start

        return review.begin(history, self.game.id, self.own_game, self.game.fact(GLIMPSED))

    def meant_by_tap(self, card: str | None) -> Move | None:
        """The move that a tap on this card makes, in place of the usual one."""
        return None

    def due(self) -> Action:
        """What is to happen now without the player's asking. It must keep the game on the table."""
        return None

    def record(self) -> None:
        """Store what follows from the game as it now is."""

    # The solver and the coach

    def may_peek(self) -> bool:
        return self.always_peeks or not self.context.preferences.settings.fair_coach

    @property
    def live_status(self) -> bool:
        return self.context.preferences.settings.live_status and "status" in self.commands

    @property
    def adviser(self) -> Adviser:
        """Whose line a hint gives, and Show me plays."""
        play = self.play
        stands_in = play.unproved and self.coach.hinting and (play.odds.line or play.odds.searching)
        return play.odds if play.fair or stands_in else play.outlook

    def ask(self) -> None:
        """Tell the solver what is wanted now."""
        coached = self.play.fair and "hint" in self.commands
        wanted = coached and (self.live_status or self.coach.needs_odds)
        self.play.ask(odds_wanted=wanted or (self.play.unproved and self.coach.hinting))

    # What is shown

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def score(self) -> int:
        return self.play.shown.score

    @property
    def bankroll(self) -> int | None:
        """Where there are stakes."""
        return None

    @property
    def outlook(self) -> str:
        """For <body data-outlook>."""
        return "unknown" if self.play.fair else self.play.outlook.verdict

    @property
    def puzzle(self) -> str | None:
        """For <body data-puzzle>."""
        return None

    @property
    def cheers(self) -> bool:
        """Whether something short of a won game has been achieved, and is worth some joy."""
        return False

    @property
    def needs_planner(self) -> bool:
        return False

    @property
    def seen(self) -> frozenset[Card]:
        """The cards that the planner may show."""
        return self.play.seen

    @property
    def card_in_question(self) -> Card | None:
        """The planner shows what playing it changes, as if it were in hand."""
        return None

    @property
    def finishing_moves(self) -> tuple[Move, ...]:
        """Those that Finish would make, while it is on offer."""
        chores = self.play.presenter.chores if "finish" in self.commands else None
        return chores.simple_finish(self.game.history.position) if chores else ()

    @property
    def next_deal(self) -> Deal | None:
        """For a player who is working through the numbers."""
        return None

    def notice(self) -> Notice | None:
        return self.coach.notice(self.adviser, self.live_status)

    def win(self) -> Win | None:
        """The panel for when the last card is home."""
        return None

    def graph(self) -> Graph | None:
        return None

    # The way out

    @property
    def ways_back(self) -> tuple[str, ...]:
        """The ids of the games that this one leads back to, the nearest first."""
        return (self.own_game,)

    @property
    def way_out(self) -> Offer | None:
        """The button that goes with every message."""
        return LEAVE

    def with_way_out(self, notice: Notice) -> Notice:
        """It takes the place of New game, which is always in the toolbar."""
        way_out = self.way_out
        if way_out is None:
            return notice
        offers = (offer for offer in notice.offers if offer not in (NEW_GAME, way_out))
        return notice._replace(offers=(*offers, way_out))

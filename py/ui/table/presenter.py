"""The contract that every game's interface keeps. Shared code knows a game only through this.

Each protocol is one concern, and a game meets it with a module of plain functions.
"""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from engine.cards import Card, Cards
from engine.events import Events
from engine.position import Move, Position
from ui.table.layout import Layout, Room
from ui.table.plan import Plan
from ui.table.refusals import Refusal

P = TypeVar("P", bound=Position)
P_contra = TypeVar("P_contra", bound=Position, contravariant=True)


class Why(NamedTuple):
    """Why a move was a mistake."""

    text: str
    habit: str  # a name in ui.variants.habits
    card: Card | None  # the one that was lost, if it has been seen
    about_stock: bool = False  # the planner shows the cause


class Handling(Protocol[P_contra]):
    def lift(self, position: P_contra, card: Card) -> Cards:
        """The cards that come along when this one is picked up; none if it cannot be."""

    def places(self, position: P_contra, card: Card, dragging: bool) -> dict[str, Move]:
        """The targets that this card may be put on, and the move that each makes."""

    def tap(self, position: P_contra, card: Card, picking: bool) -> Move | None:
        """The move that one tap makes. If there is none, the card may be picked up instead."""

    def send(self, position: P_contra, card: Card) -> tuple[str, list[Move]]:
        """The target that F, a right click or a double tap means, and the card's moves to it."""

    def misfit(self, position: P_contra, card: Card, pile: str, target: str) -> str:
        """Why the card may not go on this target, which is that pile or lies in it."""

    def refusal(self, position: P_contra, card: Card | None) -> Refusal:
        """Why a tap on this card moves nothing; with None, why the stock cannot be turned."""

    def pointed_at(self, position: P_contra, move: Move) -> tuple[Cards, str | None]:
        """The cards that a move takes, and the target that they go to."""


def first_moved(position: Position, move: Move) -> tuple[Cards, str | None]:
    """`pointed_at` for a game in which a move's first event takes cards to a pile."""
    moved = position.play(move)[1][0]
    return moved.cards, moved.target


class Coaching(Protocol[P_contra]):
    def shown(self, positions: Iterable[P_contra]) -> frozenset[Card]:
        """The cards that any of these positions has face up."""

    def guess(self, position: P_contra, seen: frozenset[Card] | None) -> tuple[Move, ...]:
        """Any turns that are needed and a useful move, found without search; or nothing.

        `seen` is given while the coach doesn't peek, and then no other card may count.
        """

    def has_useful_move(self, position: P_contra) -> bool:
        """Whether a lost game still has moves that are worth making."""

    def ends_a_plan(self, before: P_contra, after: P_contra, seen: Collection[Card]) -> bool:
        """Whether a step between these brings a new card into play."""


class Reasons(Protocol[P_contra]):
    def instruction(self, position: P_contra, move: Move) -> str:
        """A sentence that says to make this move. In a game with `Passes`, it is no turn."""

    def reason(self, position: P_contra, line: tuple[Move, ...], seen: Collection[Card]) -> str:
        """What the line's first move is for, which may be a turn. It names no unseen card."""

    def deed(self, position: P_contra, move: Move) -> str:
        """A move in retrospect: "the 7 of hearts to column 3"."""


class Narration(Protocol[P_contra]):
    def labels(self, position: P_contra) -> dict[str, str]:
        """A name for every slot, and for every card that can be seen and matters."""

    def narrate(self, position: P_contra, events: Events) -> str:
        """What the move that led here did, for a screen reader."""

    def read_out(self, position: P_contra) -> str:
        """The whole table."""


class Chores(Protocol[P_contra]):
    def safe_move(self, position: P_contra, events: Events) -> Move | None:
        """A move that no win can be the worse for. `events` are of the player's last move."""

    def simple_finish(self, position: P_contra) -> tuple[Move, ...]:
        """The moves to the win, if they take no thought."""


class Passes(Protocol[P_contra]):
    """For a stock whose cards come round again."""

    def cards(self, position: P_contra) -> Cards:
        """Those of stock and waste, all of which a puzzle shows."""

    def goal(self, position: P_contra, move: Move) -> Card | None:
        """The card for whose sake the stock was turned to this position and this move."""

    def progress(self, position: P_contra) -> object:
        """Anything that stays equal for as long as the player is getting nowhere."""

    def pass_length(self, position: P_contra) -> int:
        """The turns in one pass through the stock; none if it cannot be turned."""


class Puzzles(NamedTuple, Generic[P]):
    variant: str  # whose puzzles train this game
    task: str  # marked with N_
    # From the puzzle's start and the position now, and whether its goal is proved to be in reach.
    solves: Callable[[P, P, bool], bool]


class Presenter(NamedTuple, Generic[P]):
    """`ui.variants.<game>.presenter` has one for each of the game's variants, in `PRESENTERS`."""

    welcome: str  # how to begin, for someone who has not played this game here; marked with N_
    # An earlier layout of the same game in the same room spares work, and changes nothing.
    layout: Callable[[P, Room, Layout | None], Layout]
    handling: Handling[P]
    coaching: Coaching[P]
    reasons: Reasons[P]
    narration: Narration[P]
    # What a move cost and a better line gains, if the cards that have been seen show it.
    why_not: Callable[[P, Move, tuple[Move, ...], Collection[Card]], Why | None]

    # What everyone should be told of the move that led here.
    news: Callable[[P, Events], str] | None = None
    chores: Chores[P] | None = None
    passes: Passes[P] | None = None
    # The stock on show, from the cards that have been seen and the one in hand.
    plan: Callable[[P, Collection[Card], str | None], Plan | None] | None = None
    puzzles: Puzzles[P] | None = None
    tour: str = ""  # the name of the one that a newcomer is offered
    has_planner: bool = False  # outside puzzles too
    always_picks: bool = False  # a move takes two taps, whatever the setting
    sends_safe_cards: bool = False  # until the player has chosen


# The catalogue pairs each variant with the presenter of its own kind of position.
AnyPresenter: TypeAlias = Presenter[Any]


class Table(NamedTuple):
    """A position as it lies before the player."""

    presenter: AnyPresenter
    position: Position
    layout: Layout

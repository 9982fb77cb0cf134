"""The contract that every game's interface keeps. Shared code knows a game only through this."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from engine.cards import Card, Cards
from engine.events import Events
from engine.position import Move, Position
from ui.table.layout import Layout, Room
from ui.text.cards import named
from ui.text.language import _

P = TypeVar("P", bound=Position)

MOST_PLANNED_TURNS = 12


class PlannedCard(NamedTuple):
    card: Card | None = None  # None until the player has seen it
    playable: bool = False  # it fits the table

    @property
    def name(self) -> str:
        if self.card is None:
            return _("Not seen yet")
        card = named(self.card)
        return _("{card} (playable)", card=card) if self.playable else str(card)


class PlannedTurn(NamedTuple):
    cards: tuple[PlannedCard, ...]  # those that it draws on this pass, the top one last
    later: tuple[PlannedCard | None, ...]  # its top card under each later heading, if any differs
    made: bool  # so its cards are in the waste


class Plan(NamedTuple):
    """The turns of one pass through the stock."""

    turns: tuple[PlannedTurn, ...] = ()
    headings: tuple[str, ...] = ()  # of this pass, and of those that may differ from it
    spoken: str = ""  # what comes up
    shift: str = ""  # what playing the waste's card changes, in words
    shifted: bool = False  # that card is in hand


class Why(NamedTuple):
    """Why a move was a mistake."""

    text: str
    habit: str  # a name in ui.variants.habits
    card: Card | None  # the one that was lost, if it has been seen
    about_stock: bool  # the planner shows the cause


class Presenter(ABC, Generic[P]):
    welcome: str  # how to begin, for someone who has not played this game here; marked with N_
    puzzle_game: str  # the variant whose puzzles train this game
    puzzle_task: str  # marked with N_
    columns: tuple[str, ...] = ()  # the piles that grow down the table

    @abstractmethod
    def layout(self, position: P, room: Room, before: Layout | None = None) -> Layout:
        """`before`, from the same game in the same room, spares work and changes nothing."""

    # Handling

    @abstractmethod
    def lift(self, position: P, card: Card) -> Cards:
        """The cards that come along when this one is picked up; none if it cannot be."""

    @abstractmethod
    def places(self, position: P, card: Card) -> dict[str, Move]:
        """The targets that this card may be put on, and the move that each makes."""

    @abstractmethod
    def tap(self, position: P, card: Card, picking: bool) -> Move | None:
        """The move that one tap makes. If there is none, the card may be picked up instead."""

    def more_places(self, position: P, card: Card) -> dict[str, Move]:
        """Further targets, where only a drop means the move."""
        return {}

    @abstractmethod
    def send(self, position: P, card: Card, key: str) -> tuple[str, list[Move]]:
        """The target that the key "f", or "1" to "7", means, and the card's moves to it."""

    def double_tap(self, position: P, card: Card) -> Move | None:
        """The move that a second tap makes, after the first picked the card up."""
        return None

    @abstractmethod
    def misfit(self, position: P, card: Card, pile: str, target: str) -> str:
        """Why the card may not go on this target, which is that pile or lies in it."""

    def picks_first(self, setting: bool) -> bool:
        return setting

    def flip_points(self, position: P) -> int:
        """What turning a card up scores."""
        return 0

    # Chores

    def safe_move(self, position: P) -> Move | None:
        """A move that no win can be the worse for."""
        return None

    def is_retreat(self, events: Events) -> bool:
        """Whether the move that did this could be one that `safe_move` would reverse."""
        return False

    def simple_finish(self, position: P) -> tuple[Move, ...]:
        """The moves to the win, if they take no thought."""
        return ()

    # Coaching

    def has_fair_player(self, position: P) -> bool:
        """Whether the solver can also play this game without peeking."""
        return False

    @abstractmethod
    def shown(self, positions: Iterable[P]) -> frozenset[Card]:
        """The cards that any of these positions has face up."""

    @abstractmethod
    def guess(self, position: P, seen: frozenset[Card] | None) -> tuple[Move, ...]:
        """Any turns that are needed and a useful move, found without search; or nothing.

        `seen` is given where there is a fair player, and then no other card may count.
        """

    def has_useful_move(self, position: P) -> bool:
        """Whether a lost game still has moves that are worth making."""
        return bool(self.guess(position, None))

    @abstractmethod
    def pointed_at(self, position: P, move: Move) -> tuple[Cards, str | None]:
        """The cards that a move takes, and the target that they go to."""

    @abstractmethod
    def instruction(self, position: P, move: Move) -> str:
        """A sentence that says to make this move, which is no turn."""

    @abstractmethod
    def reason(self, position: P, line: tuple[Move, ...], seen: Collection[Card]) -> str:
        """What the line's first move is for, which may be a turn. It names no unseen card."""

    @abstractmethod
    def why_not(
        self, position: P, move: Move, better: tuple[Move, ...], seen: Collection[Card]
    ) -> Why | None:
        """What the move cost and the better line gains, if seen cards show it."""

    @abstractmethod
    def goal(self, position: P, move: Move) -> Card | None:
        """The card for whose sake the stock was turned to this position and this move."""

    @abstractmethod
    def ends_a_plan(self, before: P, after: P, seen: Collection[Card]) -> bool:
        """Whether a step between these brings a new card into play."""

    @abstractmethod
    def progress(self, position: P) -> object:
        """Anything that stays equal for as long as the player is getting nowhere."""

    @abstractmethod
    def pass_length(self, position: P) -> int:
        """The turns in one pass through the stock; none if it cannot be turned."""

    @abstractmethod
    def deed(self, position: P, move: Move) -> str:
        """A move in retrospect: "the 7 of hearts to column 3"."""

    def has_planner(self, position: P) -> bool:
        return False

    def plan(self, position: P, seen: Collection[Card], in_hand: str | None) -> Plan | None:
        return None

    # Puzzles

    @abstractmethod
    def solves(self, start: P, position: P) -> bool:
        """Whether a puzzle that began at `start` has reached its goal."""

    @abstractmethod
    def stock(self, position: P) -> Cards:
        """The cards of stock and waste, all of which a puzzle shows."""

    # Speaking

    @abstractmethod
    def labels(self, position: P) -> dict[str, str]:
        """A name for every slot, and for every card that can be seen and matters."""

    @abstractmethod
    def narrate(self, position: P, events: Events) -> str:
        """What the move that led here did."""

    def news(self, position: P, events: Events) -> str:
        """What everyone should be told of the move that led here."""
        return ""

    @abstractmethod
    def read_out(self, position: P) -> str:
        """The whole table."""


# The catalogue pairs each variant with the presenter of its own kind of position.
AnyPresenter: TypeAlias = Presenter[Any]


class Table(NamedTuple):
    """A position as it lies before the player."""

    presenter: AnyPresenter
    position: Position
    layout: Layout

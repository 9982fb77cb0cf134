"""Everything that the page shows, as plain values, and the screen that shows it."""

from typing import NamedTuple, Protocol

from engine.cards import Card, Cards
from engine.catalogue import VARIANTS
from engine.events import Events
from ui.game import Game, Mark
from ui.notice import Notice
from ui.sharing import deal_name
from ui.stored.results import ASSISTED, CLEAN, outcome_of
from ui.stored.settings import Settings
from ui.table.faces import CardFace, SlotFace
from ui.table.gestures import Point
from ui.table.presenter import Plan, Table
from ui.words import count, duration, short_date


class Win(NamedTuple):
    title: str
    remark: str
    breakdown: tuple[tuple[str, str], ...]
    own: bool  # as against a replay


class View(NamedTuple):
    table: Table
    cards: dict[Card, CardFace]
    redrawn: dict[Card, CardFace]  # the others are as in the last view
    slots: dict[str, SlotFace]
    picked: Cards  # in hand, and not dragged
    focus: str
    score: int
    moves: int
    outlook: str
    # Most moves change nothing from here on.
    game_id: str
    deal: str
    untouched: bool
    title: str
    subtitle: str
    saving: bool
    can_undo: bool
    can_redo: bool
    status: str | None  # None while the live status is off
    notice: Notice | None
    plan: Plan | None
    win: Win | None
    settings: Settings

    @property
    def surroundings(self) -> tuple[object, ...]:
        return self[_SURROUNDINGS:]


_SURROUNDINGS = View._fields.index("game_id")


class Screen(Protocol):
    def show(self, view: View) -> None: ...

    def show_time(self, text: str) -> None: ...

    def carry(self, points: dict[Card, Point]) -> None:
        """Move the dragged cards, and nothing else."""

    def shake(self, target: str) -> None: ...

    def say(self, words: str) -> None:
        """For a screen reader."""

    def narrate(self, table: Table, events: Events) -> None:
        """Say what the move that led to this table did."""

    def sound(self, events: Events, won: bool) -> None: ...

    def open(self, dialog: str) -> None: ...


def title_of(game: Game) -> str:
    return VARIANTS[game.variant].name


def subtitle_of(game: Game) -> str:
    if Mark.WATCHED in game.marks:
        return "Replay"
    if game.day:
        return f"Daily, {short_date(game.day)}"
    name = deal_name(game.history.deal.id).removeprefix("a ")
    return (name if game.grade == "any" else game.grade).capitalize()


def win_of(game: Game) -> Win:
    points, moves = f"{game.history.position.score:,}", count(game.history.cursor, "move")
    if Mark.WATCHED in game.marks:
        remark = f"Won in {moves}. A replay is not counted as your game."
        return Win("End of the replay", remark, (("Points from play", points),), own=False)

    time = duration(game.clock.seconds)
    how = {ASSISTED: "An assisted win.", CLEAN: "No undo and no help!"}.get(outcome_of(game), "")
    parts = (("Points from play", points), ("Time bonus", f"+{game.bonus:,}")) if game.bonus else ()
    which = f"The daily deal of {short_date(game.day)}: " if game.day else ""
    remark = f"{which}{moves} in {time}. {how}".strip()
    return Win("You won!", remark, (*parts, ("Score", f"{game.score:,}")), own=True)

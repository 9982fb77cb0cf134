"""Everything that the page shows, as plain values, and the screen that shows it."""

from typing import NamedTuple, Protocol

from engine.cards import Card, Cards
from engine.position import Move
from ui.app import daily, planner
from ui.app.cues import Cues
from ui.app.state import State
from ui.coach.status import status_of
from ui.modes.mode import Graph
from ui.progress.wins import Win
from ui.stored.settings import Settings
from ui.table.arrows import Arrow, arrows_of
from ui.table.faces import CardFace, SlotFace, marked
from ui.table.gestures import Point
from ui.table.ghost import Ghost, ghost_of
from ui.table.layout import Size
from ui.table.plan import Plan
from ui.table.presenter import Table
from ui.text.language import _
from ui.text.notice import NO_MOVE, Notice
from ui.text.titles import variant_title
from ui.text.words import duration


class Surroundings(NamedTuple):
    """What most moves leave as it is."""

    game_id: str
    mode: str
    puzzle: str | None
    cheers: bool
    commands: frozenset[str]  # those that the mode lists
    deal: str
    title: str
    subtitle: str
    bankroll: int | None
    saving: bool
    can_undo: bool
    can_redo: bool
    can_finish: bool
    daily_waits: bool
    status: str | None  # None while the live status is off
    notice: Notice | None
    ghost: Ghost | None
    arrows: tuple[Arrow, ...]
    graph: Graph | None
    paused: bool
    plan: Plan | None
    win: Win | None
    settings: Settings


class View(NamedTuple):
    table: Table
    size: Size
    cards: dict[Card, CardFace]
    slots: dict[str, SlotFace]
    picked: Cards  # in hand, and not dragged
    dragging: bool
    focus: str
    untouched: bool
    score: int
    moves: int
    time: str
    outlook: str
    around: Surroundings


class Motion(NamedTuple):
    """All that changes with a tick of the clock, or with most steps of a drag."""

    time: str
    carried: dict[Card, Point]


class Screen(Protocol):
    def show(self, view: View, cues: Cues) -> None: ...

    def follow(self, motion: Motion) -> None: ...

    def log(self, error: Exception) -> None:
        """For developers: an error that the game has got over."""


def view_of(state: State, around: Surroundings) -> View:
    game, table, hand = state.game, state.table, state.hand
    cards, slots = marked(state.scene.faces, table, hand, _hinted(around.notice))
    return View(
        table=table,
        size=state.window.size,
        cards=cards,
        slots=slots,
        picked=() if hand.offset else hand.cards,
        dragging=hand.offset is not None,
        focus=state.scene.focus,
        untouched=not game.history.moves,
        score=state.mode.score,
        moves=state.play.shown_moves - state.play.first_move,
        time=duration(game.clock.seconds),
        outlook=state.mode.outlook,
        around=around,
    )


def motion_of(state: State) -> Motion:
    return Motion(duration(state.game.clock.seconds), state.hand.carried(state.table.layout))


def surroundings_of(state: State) -> Surroundings:
    game, settings, table, notice = state.game, state.settings, state.table, state.messages.shown
    hint = None if state.hand.cards else _hinted(notice)
    mode = state.mode
    return Surroundings(
        game_id=game.id,
        mode=mode.name,
        puzzle=mode.puzzle,
        cheers=mode.cheers,
        commands=mode.commands,
        deal=game.history.deal.id,
        title=variant_title(game.variant),
        subtitle=_("Not saving") if state.store.trouble else mode.title,
        bankroll=mode.bankroll,
        saving=not state.store.trouble,
        can_undo=state.play.can_undo,
        can_redo=game.history.can_redo,
        can_finish=bool(mode.finishing_moves),
        daily_waits=daily.waits(state),
        status=status_of(state.play) if mode.live_status else None,
        notice=notice,
        ghost=ghost_of(table, hint)
        if hint and notice and not (notice.guess or notice.line)
        else None,
        arrows=_arrows(state, notice),
        graph=mode.graph(),
        paused=state.pause.on,
        plan=_plan(state),
        win=mode.win() if table.position.won else None,
        settings=settings,
    )


def _hinted(notice: Notice | None) -> Move | None:
    return notice.move if notice and notice.move != NO_MOVE else None


def _plan(state: State) -> Plan | None:
    plan = planner.plan(state, state.hand.card or state.scene.keyed)
    return Plan() if plan and state.pause.on else plan


def _arrows(state: State, notice: Notice | None) -> tuple[Arrow, ...]:
    if not (notice and notice.line):
        return ()
    return arrows_of(state.scene.laid, state.table, notice.line, state.play.seen)

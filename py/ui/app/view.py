"""Everything that the page shows, as plain values, and the screen that shows it."""

from typing import NamedTuple, Protocol

from engine.cards import Card, Cards
from engine.position import Move
from ui.app.cues import Cues
from ui.app.state import State
from ui.coach.review.reviewer import Graph
from ui.coach.status import status_of
from ui.progress.wins import Win
from ui.stored.facts import GRADE, GRADE_CHOICES, REVIEWED
from ui.stored.game import Mark
from ui.stored.settings import Settings
from ui.table.faces import CardFace, SlotFace, marked
from ui.table.ghost import Ghost, ghost_of
from ui.table.layout import Size
from ui.table.presenter import Plan, Table
from ui.text.language import _
from ui.text.notice import NO_MOVE, Notice
from ui.text.titles import deal_title, grade_title, variant_title
from ui.text.words import duration


class Surroundings(NamedTuple):
    """What most moves leave as it is."""

    game_id: str
    deal: str
    title: str
    subtitle: str
    saving: bool
    can_undo: bool
    can_redo: bool
    can_finish: bool
    daily_waits: bool
    status: str | None  # None while the live status is off
    notice: Notice | None
    ghost: Ghost | None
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


class Screen(Protocol):
    def show(self, view: View, cues: Cues) -> None: ...


def view_of(state: State, around: Surroundings) -> View:
    game, table, hand = state.game, state.table, state.hand
    cards, slots = marked(state.scene.faces, table, hand, _hinted(around.notice))
    return View(
        table=table,
        size=state.size,
        cards=cards,
        slots=slots,
        picked=() if hand.offset else hand.cards,
        dragging=hand.offset is not None,
        focus=state.scene.focus,
        untouched=not game.history.moves,
        score=game.score if table.position.won else table.position.score,
        moves=state.play.shown_moves - state.staged_moves,
        time=duration(game.clock.seconds),
        outlook="unknown" if state.play.fair else state.play.outlook.verdict,
        around=around,
    )


def surroundings_of(state: State) -> Surroundings:
    game, settings, table, notice = state.game, state.settings, state.table, state.messages.shown
    hint = None if state.hand.cards else _hinted(notice)
    graph = state.reviewer.graph(state.play)
    return Surroundings(
        game_id=game.id,
        deal=game.history.deal.id,
        title=variant_title(game.variant),
        subtitle=_("Not saving") if state.store.trouble else _subtitle(state),
        saving=not state.store.trouble,
        can_undo=game.history.cursor > state.staged_moves,
        can_redo=game.history.can_redo,
        can_finish=bool(state.play.finishing_moves),
        daily_waits=state.daily_waits,
        status=status_of(state.play) if settings.live_status else None,
        notice=notice,
        ghost=ghost_of(table, hint) if hint and notice and not notice.guess else None,
        graph=graph,
        paused=state.paused,
        plan=_plan(state),
        win=state.win,
        settings=settings,
    )


def _hinted(notice: Notice | None) -> Move | None:
    return notice.move if notice and notice.move != NO_MOVE else None


def _plan(state: State) -> Plan | None:
    plan = state.plan(state.hand.card or state.scene.keyed)
    return plan and (Plan() if state.paused else plan)._replace(short=state.staged_moves > 0)


def _subtitle(state: State) -> str:
    game, fair = state.game, state.play.fair
    if state.tutor:
        return state.tutor.title
    if Mark.PRACTICE in game.marks:
        return _("Practice")
    if Mark.WATCHED in game.marks:
        return _("Review") if game.fact(REVIEWED) else _("Replay")
    # A grade that the player did not ask for would tell them that the deal can be won.
    found = "" if fair else game.fact(GRADE)
    grade, deal = (
        found if game.grade == "any" else game.grade,
        deal_title(game.history.deal.id, game.day),
    )
    return f"{grade_title(grade)} · {deal}" if grade in GRADE_CHOICES else deal

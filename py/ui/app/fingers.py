"""Fingers and the mouse on the table. They go by the layout, never by an animation."""

from math import dist
from typing import NamedTuple

from engine.cards import Cards
from engine.position import DRAW, TURNS, Move, Position
from ui.app import planner
from ui.app.controls import react
from ui.app.state import State
from ui.table.drops import column_at
from ui.table.gestures import Point, Stroke, Taps, is_same_spot
from ui.table.hand import Reaction, turn_stock
from ui.table.layout import Layout
from ui.text.language import _
from ui.text.notice import NO_MOVE


class _Touch(Stroke):
    def __init__(self, state: State, point: Point, ms: float, target: str | None) -> None:
        super().__init__(point, ms)
        self.target = target
        self.position = state.table.position
        self.picked: Cards = () if state.hand.offset else state.hand.cards  # before it came down
        self.has_grabbed = False


class _EffectiveTap(NamedTuple):
    """A tap that made a move, picked cards up or put them back."""

    touch: _Touch
    move: Move | None
    before: Layout
    after: Position


class Fingers:
    """Of several pointers, the first to tap or to drag a card counts. The others are ignored.

    The methods that take a state are intents.
    """

    def __init__(self) -> None:
        self._down: dict[int, _Touch] = {}
        self._holder: _Touch | None = None  # the last to have grabbed cards
        self._taps = Taps()
        self._last: _EffectiveTap | None = None  # what a double tap would repeat

    @property
    def any_down(self) -> bool:
        return bool(self._down)

    def follows(self, pointer: int) -> bool:
        return pointer in self._down

    def press(self, state: State, pointer: int, point: Point, ms: float, named: str = "") -> None:
        """`named` is the card or slot that an assistive click may have been sent to."""
        if state.hand.offset and self._holder and self._holder.is_drag:
            return
        target = _target(state.table.layout, point, named)
        self._down[pointer] = _Touch(state, point, ms, target)
        state.mode.coach.playback.pause()
        if target:
            state.scene.focus_on(target, pointed=True)
            if (plan := planner.plan(state, target)) and plan.shifted:
                state.hand.touched = target

    def move(self, state: State, pointer: int, point: Point, ms: float) -> None:
        if touch := self._down.get(pointer):
            touch.move(point, ms)
            if touch.is_moving and self._carry(state, touch) and touch.is_drag:
                self._down = {pointer: touch}

    def release(self, state: State, pointer: int, point: Point, ms: float) -> None:
        touch = self._down.pop(pointer, None)
        if touch is None:
            return
        touch.move(point, ms)
        previewed = _end_preview(state, touch) and touch.is_hold
        if previewed and touch.is_tap and not state.settings.pick_first:
            react(
                state, Reaction(objection=_("Holding only looks ahead. Tap the card to play it."))
            )
        elif touch.is_tap and touch.position is state.table.position:
            if touch.target or not self._down:  # a finger that rested on the felt is no tap
                self._down.clear()
                self._tap(state, touch)
        elif not touch.is_tap:
            self._taps.forget()
            if self._carry(state, touch):
                react(state, state.hand.drop(state.table, touch.is_flick))
            elif _is_current(state, touch) and _means_a_turn(state.table.layout, touch):
                react(state, turn_stock(state.table))

    def cancel(self, state: State, pointer: int | None = None) -> None:
        """One pointer, or all."""
        gone = [self._down.pop(each) for each in list(self._down) if pointer in (None, each)]
        for touch in gone:
            _end_preview(state, touch)
        if state.hand.offset and self._holder in gone:
            state.hand.let_go()

    def send_home(self, state: State, point: Point) -> None:
        """A right click."""
        if not state.hand.offset and (target := state.table.layout.at(*point)):
            state.hand.let_go()
            if target in state.table.layout.spots:
                react(state, state.hand.send(state.table, target, "f"))

    def _carry(self, state: State, touch: _Touch) -> bool:
        hand, table = state.hand, state.table
        if touch.has_grabbed:
            # An undo or a resize may have put the cards back.
            held = self._holder is touch and hand.offset is not None
        else:
            touch.has_grabbed = True
            on_a_card = _is_current(state, touch) and touch.target in table.layout.spots
            held = on_a_card and hand.grab(table, touch.target, touch.start)
        if held:
            self._holder = touch
            hand.carry(touch.offset)
        return held

    def _tap(self, state: State, touch: _Touch) -> None:
        hand, table, last = state.hand, state.table, self._last
        if hand.offset:  # a finger slipped, and began a drag that was not meant
            hand.let_go()
            if touch.picked:
                hand.pick_up(table, touch.picked[0])
        self._taps.add(touch)
        if last and self._taps.may_repeat(last.touch) and not _is_new_aim(state, touch, last):
            reaction = _repeated_tap(state, touch, last, self._taps.is_steady)
        else:
            reaction = _single_tap(state, touch.target or _column_for_hand(state, touch.start))
        if reaction is None:
            state.cues.ignored_tap = touch.start
            return
        react(state, reaction)
        acted = reaction.move or hand.cards != touch.picked
        tap = _EffectiveTap(touch, reaction.move, table.layout, state.play.shown)
        self._last = tap if acted else None


def _is_new_aim(state: State, touch: _Touch, last: _EffectiveTap) -> bool:
    """Whether a quick tap is on something other than the last, which was there to be seen."""
    layout, target = state.table.layout, touch.target
    if last.after is not state.table.position:
        return True
    if target in (None, last.touch.target) or is_same_spot(touch.start, last.touch.start):
        return False
    usable = target in layout.spots or target in state.hand.places or layout.turns(target)
    return usable and last.before.at(*touch.start) == target


def _repeated_tap(
    state: State, touch: _Touch, last: _EffectiveTap, steady: bool
) -> Reaction | None:
    """What the second or third tap of a double or triple tap does; None if it is ignored."""
    table, first = state.table, last.touch.target
    if last.move in TURNS and touch.target == first:
        # A recycle costs points or a pass, and a stock with one pass never gives a card back.
        # So neither may be turned by the end of a double tap.
        meant = (table.position.turn() == DRAW and table.presenter.passes) or steady
        return _single_tap(state, first) if meant else None
    if first and state.hand.cards[:1] == (first,):
        moves = table.presenter.handling.send(table.position, first)[1]
        return Reaction(moves[0]) if moves and not table.presenter.always_picks else None
    return None


def _column_for_hand(state: State, point: Point) -> str | None:
    """The column that a tap on the felt offers the picked cards to. Their own puts them back."""
    cards = state.hand.cards
    column = column_at(state.table, point) if cards else None
    return None if column is None or column == state.table.layout.pile_of(cards[0]) else column


def _end_preview(state: State, touch: _Touch) -> bool:
    """Ends the stock planner's preview for this finger's card. Returns whether there was one."""
    touched = touch.target is not None and touch.target == state.hand.touched
    if touched:
        state.hand.touched = None
    return touched


def _single_tap(state: State, target: str | None) -> Reaction:
    presenter, position, layout = state.table
    picking = presenter.always_picks or state.settings.pick_first or bool(state.hand.cards)
    notice = state.messages.shown
    hint = notice.move if notice and notice.move not in (NO_MOVE, *TURNS) else None
    hint = hint or state.mode.meant_by_tap(target if target in layout.spots else None)
    if hint and target and not picking:
        cards = presenter.handling.pointed_at(position, hint)[0]
        if target in cards and presenter.handling.tap(position, cards[0], picking):
            return Reaction(hint)
        picking = target in cards  # one tap may not make this move, but it can begin it
    return state.hand.tap(state.table, target, picking, may_swap=True)


def _target(layout: Layout, point: Point, named: str) -> str | None:
    """An assistive click lands on the middle of what was named, even if a card covers that."""
    return named if layout.hides_middle_of(named, *point) else layout.at(*point)


def _is_current(state: State, touch: _Touch) -> bool:
    """Whether the cards still lie as they did when the pointer went down."""
    return touch.position is state.table.position and not state.game.won


def _means_a_turn(layout: Layout, touch: _Touch) -> bool:
    """An unsteady finger on the stock, or one that pulls a card from it towards the waste."""
    if not layout.turns(touch.target):
        return False
    if (name := layout.slot_of("waste")) is None:
        return touch.furthest <= layout.card_width
    waste = layout.box(name)
    middle = waste.x + waste.width / 2, waste.y + waste.height / 2
    nearer = dist(touch.point, middle) < dist(touch.start, middle) - layout.card_width / 4
    at_waste = layout.zone(name).holds(*touch.point, margin=layout.card_width / 2)
    return touch.furthest <= layout.card_width or nearer or at_waste

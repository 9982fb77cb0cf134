"""Fingers and the mouse on the table. They go by where cards belong, never by an animation."""

from math import dist

from engine.cards import Cards
from engine.position import TURNS, Position
from ui.app import planner
from ui.app.controls import react
from ui.app.state import State
from ui.table.gestures import Point, Stroke, Taps
from ui.table.hand import Reaction, turn_stock
from ui.table.layout import Layout
from ui.text.language import _
from ui.text.notice import NO_MOVE

_AT_THE_MIDDLE = 0.1  # of a card's width


class _Touch(Stroke):
    def __init__(self, state: State, point: Point, ms: float, target: str | None) -> None:
        super().__init__(point, ms)
        self.target = target
        self.position = state.table.position
        self.picked: Cards = () if state.hand.offset else state.hand.cards  # before it came down
        self.has_grabbed = False


class Fingers:
    """Of several, the first to tap or to carry a card off counts; the others were resting.

    The methods that take a state are intents.
    """

    def __init__(self) -> None:
        self._down: dict[int, _Touch] = {}
        self._holder: _Touch | None = None  # the last to have grabbed cards
        self._taps = Taps()
        # The last tap: what it hit, what it did, and the position that it left.
        self._tapped: tuple[str | None, Reaction, Position | None] = (None, Reaction(), None)

    @property
    def any_down(self) -> bool:
        return bool(self._down)

    def follows(self, pointer: int) -> bool:
        return pointer in self._down

    def press(self, state: State, pointer: int, point: Point, ms: float, named: str = "") -> None:
        """`named` is the card or slot that the page says was pressed."""
        if state.hand.offset and self._holder and self._holder.left:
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
            if touch.stirred and self._carry(state, touch) and touch.left:
                self._down = {pointer: touch}

    def release(self, state: State, pointer: int, point: Point, ms: float) -> None:
        touch = self._down.pop(pointer, None)
        if touch is None:
            return
        touch.move(point, ms)
        looked = _stop_touching(state, touch) and touch.is_hold
        if looked and touch.is_tap and not state.settings.pick_first:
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
            elif _in_play(state, touch) and _means_a_turn(state.table.layout, touch):
                react(state, turn_stock(state.table))

    def cancel(self, state: State, pointer: int | None = None) -> None:
        """One pointer, or all."""
        gone = [self._down.pop(each) for each in list(self._down) if pointer in (None, each)]
        for touch in gone:
            _stop_touching(state, touch)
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
            on_a_card = _in_play(state, touch) and touch.target in table.layout.spots
            held = on_a_card and hand.grab(table, touch.target, touch.start)
        if held:
            self._holder = touch
            hand.carry(touch.offset)
        return held

    def _tap(self, state: State, touch: _Touch) -> None:
        hand, table, target = state.hand, state.table, touch.target
        if hand.offset:  # a finger slipped, and began a drag that was not meant
            hand.let_go()
            if touch.picked:
                hand.pick_up(table, touch.picked[0])
        last_target, last, left = self._tapped
        again = self._taps.is_again(touch) and left is table.position
        if again and last.move and not (last.move in TURNS and target == last_target):
            return  # the first tap has made the move; this one would take the card beneath
        held = again and target is not None and hand.cards[:1] == (target,)
        move = table.presenter.double_tap(table.position, target) if held and target else None
        reaction = Reaction(move) if move else _single_tap(state, target)
        react(state, reaction)
        self._tapped = target, reaction, state.play.shown


def _stop_touching(state: State, touch: _Touch) -> bool:
    """Whether the stock planner was showing what this finger's card would change."""
    touched = touch.target is not None and touch.target == state.hand.touched
    if touched:
        state.hand.touched = None
    return touched


def _single_tap(state: State, target: str | None) -> Reaction:
    presenter, position, _layout = state.table
    picking = presenter.picks_first(state.settings.pick_first) or bool(state.hand.cards)
    notice = state.messages.shown
    hint = notice.move if notice and notice.move not in (NO_MOVE, *TURNS) else None
    hint = hint or state.mode.meant_by_tap(target)
    if hint and target and not picking:
        cards = presenter.pointed_at(position, hint)[0]
        if target in cards and presenter.tap(position, cards[0], picking):
            return Reaction(hint)
        picking = target in cards  # one tap may not make this move, but it can begin it
    return state.hand.tap(state.table, target, picking)


def _target(layout: Layout, point: Point, named: str) -> str | None:
    """An assistive click lands on the middle of what was named, whatever lies over that."""
    if named in layout.slots or (named in layout.spots and layout.spots[named].face_up):
        x, y, width, height = layout.box(named)
        if dist(point, (x + width / 2, y + height / 2)) <= _AT_THE_MIDDLE * layout.card_width:
            return named
    return layout.at(*point)


def _in_play(state: State, touch: _Touch) -> bool:
    """Whether the cards still lie as they did when the pointer went down."""
    return touch.position is state.table.position and not state.game.won


def _means_a_turn(layout: Layout, touch: _Touch) -> bool:
    """An unsteady finger on the stock, or one that pulls a card from it towards the waste."""
    slot = layout.slots.get(touch.target or "")
    if not (slot and slot.turns):
        return False
    waste = layout.box("waste")
    middle = waste.x + waste.width / 2, waste.y + waste.height / 2
    nearer = dist(touch.point, middle) < dist(touch.start, middle) - layout.card_width / 4
    at_waste = layout.zone("waste").holds(*touch.point, margin=layout.card_width / 2)
    return touch.furthest <= layout.card_width or nearer or at_waste

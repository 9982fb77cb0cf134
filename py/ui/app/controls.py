"""Pointer and keyboard on the table. They go by where cards belong, never by an animation."""

from engine.cards import Cards
from engine.position import TURNS, Position
from ui.app import commands
from ui.app.state import State
from ui.table.gestures import Gestures, Point, Pull, Tap
from ui.table.hand import Reaction, turn_stock


def activate(state: State, target: str) -> None:
    """Enter, or a screen reader's click: pick up or put down."""
    state.scene.focus_on(target)
    _react(state, state.hand.tap(state.table, target, picking=True))


def key(state: State, name: str, argument: str = "") -> None:
    if state.paused:
        state.set_paused(False)  # and no more, since the cards could not be seen
    elif name == "step":
        state.scene.step(argument)
    elif name == "enter":
        activate(state, state.scene.focus)
    elif name == "send":
        _react(state, state.hand.send(state.table, state.scene.focus, argument))
    elif name == "turn":
        _react(state, turn_stock(state.table))
    elif name == "cancel" and state.hand.cards:
        _react(state, state.hand.tap(state.table, None, picking=True))
    elif name == "cancel":
        commands.command(state, "dismiss")
    elif name == "keys":
        commands.command(state, "open", "keys")
    else:
        commands.command(state, name)


class Finger:
    """Remembers a gesture from its press to its release. Its methods are intents."""

    def __init__(self) -> None:
        self._gestures = Gestures()
        self._pressed_on: Position | None = None
        self._target: str | None = None  # what the pointer went down on
        self._picked: Cards = ()  # what was in hand before the pointer went down
        self._grabbed = False
        # The last tap: what it hit, what it did, and the position that it left.
        self._tapped: tuple[str | None, Reaction, Position | None] = (None, Reaction(), None)

    def follows(self, pointer: int | None) -> bool:
        return self._gestures.follows(pointer)

    def press(self, state: State, pointer: int, point: Point, ms: float) -> None:
        if self._gestures.press(pointer, point, ms):
            self._pressed_on, self._picked = state.table.position, state.hand.cards
            self._target, self._grabbed = state.table.layout.at(*point), False
            state.coach.pause()

    def move(self, state: State, pointer: int, point: Point) -> None:
        if self._gestures.follows(pointer) and (pull := self._gestures.move(point)):
            self._pull(state, pull)

    def release(self, state: State, pointer: int, point: Point, ms: float) -> None:
        if not self._gestures.follows(pointer):
            return
        gesture = self._gestures.release(point, ms)
        if isinstance(gesture, Tap):
            if self._pressed_on is state.table.position:
                self._tap(state, gesture)
            return
        self._pull(state, gesture)
        slot = state.table.layout.slots.get(self._target or "")
        if state.hand.offset:
            _react(state, state.hand.drop())
        elif slot and slot.turns and self._in_play(state):
            # An unsteady finger, or a card pulled towards the waste: both mean a turn.
            _react(state, turn_stock(state.table))

    def cancel(self, state: State, pointer: int | None = None) -> None:
        if pointer is None or self._gestures.follows(pointer):
            self._gestures.cancel()
            if state.hand.offset:
                state.hand.let_go()

    def _in_play(self, state: State) -> bool:
        """Whether the cards still lie as they did when the pointer went down."""
        return self._pressed_on is state.table.position and not state.game.won

    def _pull(self, state: State, pull: Pull) -> None:
        if self._grabbed:
            held = state.hand.offset is not None  # an undo or a resize may have put the cards back
        else:
            self._grabbed = True
            held = self._in_play(state) and state.hand.grab(state.table, self._target)
        if held:
            state.hand.carry(state.table, pull.offset)

    def _tap(self, state: State, tap: Tap) -> None:
        hand, table, target = state.hand, state.table, self._target
        if self._grabbed:  # the finger slipped, and began a drag that was not meant
            hand.let_go()
            if self._picked:
                hand.pick_up(table, self._picked[0])
        last_target, last, left = self._tapped
        again = tap.again and left is table.position
        if again and last.move and not (last.move in TURNS and target == last_target):
            return  # the first tap has made the move; this one would take the card beneath
        if again and target is not None and hand.cards[:1] == (target,):
            reaction = Reaction(table.presenter.double_tap(table.position, target))
        else:
            picking = table.presenter.picks_first(state.settings.pick_first) or bool(hand.cards)
            reaction = hand.tap(table, target, picking)
        _react(state, reaction)
        self._tapped = target, reaction, state.play.shown


def _react(state: State, reaction: Reaction) -> None:
    if state.game.won:  # the cards on show may still be finishing
        state.hand.let_go()
    elif reaction.move:
        commands.move(state, reaction.move)
    else:
        # A screen reader finds a new message by itself, but not the same one again.
        shown = state.messages.shown
        repeated = shown is not None and shown.text == reaction.objection
        state.cues.speech += filter(None, [reaction.objection if repeated else "", reaction.words])
        state.cues.refused = reaction.refused
        state.messages.refuse(reaction.objection)

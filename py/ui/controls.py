"""Pointer and keyboard on the table. They go by where cards belong, never by an animation."""

from engine.cards import Cards
from engine.position import TURNS, Position
from ui import commands
from ui.app import App
from ui.table import focus
from ui.table.gestures import Gestures, Point, Pull, Tap
from ui.table.hand import Reaction, turn_stock


class Controls:
    def __init__(self, app: App) -> None:
        self._app = app
        self._gestures = Gestures()
        self._soon = app.host.timer()
        self._pressed_on: Position | None = None
        self._target: str | None = None  # what the pointer went down on
        self._picked: Cards = ()  # what was in hand before the pointer went down
        self._grabbed = False
        # The last tap: what it hit, what it did, and the position that it left.
        self._tapped: tuple[str | None, Reaction, Position | None] = (None, Reaction(), None)

    @property
    def pressed(self) -> bool:
        return not self._gestures.follows(None)

    def press(self, pointer: int, point: Point, ms: float) -> bool:
        """Returns whether this pointer is now the one that is followed."""
        if not self._gestures.press(pointer, point, ms):
            return False
        app = self._app
        self._pressed_on, self._picked, self._grabbed = app.table.position, app.hand.cards, False
        self._target = app.table.layout.at(*point)
        self._soon.start(0, self._foresee)
        if app.coach.playback.playing:
            commands.do(app, "pause")
        return True

    def move(self, pointer: int, point: Point) -> None:
        if not (self._gestures.follows(pointer) and (pull := self._gestures.move(point))):
            return
        app, hand = self._app, self._app.hand
        before = self._grabbed, hand.over
        self._pull(pull)
        if before != (True, hand.over):
            app.refresh()
        elif hand.offset:
            spots, (across, down) = app.table.layout.spots, hand.offset
            app.screen.carry({c: (spots[c].x + across, spots[c].y + down) for c in hand.cards})

    def release(self, pointer: int, point: Point, ms: float) -> None:
        if not self._gestures.follows(pointer):
            return
        gesture = self._gestures.release(point, ms)
        if isinstance(gesture, Tap):
            if self._pressed_on is self._app.table.position:
                self._tap(gesture)
            return
        self._pull(gesture)
        if self._app.hand.offset:
            self._react(self._app.hand.drop())
            return
        slot = self._app.table.layout.slots.get(self._target or "")
        if slot and slot.turns and self._in_play():
            # An unsteady finger, or a card pulled towards the waste: both mean a turn.
            self._react(turn_stock(self._app.table))
        else:
            self._app.refresh()

    def cancel(self, pointer: int | None = None) -> None:
        if pointer is None or self._gestures.follows(pointer):
            self._gestures.cancel()
            if self._app.hand.offset:
                self._put_down()

    def activate(self, target: str) -> None:
        """Enter, or a screen reader's click: pick up or put down."""
        app = self._app
        if any(target in pile for row in app.table.layout.rows for pile in row):
            app.focus = target
        self._react(app.hand.tap(app.table, target, picking=True))

    def key(self, intent: str, argument: str) -> None:
        app = self._app
        if intent == "step":
            app.focus = focus.step(app.table.layout, app.focus, argument)
            app.refresh()
        elif intent == "enter":
            self.activate(app.focus)
        elif intent == "send":
            self._react(app.hand.send(app.table, app.focus, argument))
        elif intent == "turn":
            self._react(turn_stock(app.table))
        elif intent == "cancel" and app.hand.cards:
            self._react(app.hand.tap(app.table, None, picking=True))
        elif intent == "cancel":
            commands.do(app, "dismiss")
        elif intent == "keys":
            commands.do(app, "open", "keys")
        else:
            commands.do(app, intent)

    def _in_play(self) -> bool:
        """Whether the cards still lie as they did when the pointer went down."""
        return self._pressed_on is self._app.table.position and not self._app.play.game.won

    def _foresee(self) -> None:
        """A finger stays down for a tenth of a second, in which the page has nothing else to do."""
        app = self._app
        if self._target and self.pressed and self._in_play():
            app.foresee(app.hand.moves_at(app.table, self._target))

    def _pull(self, pull: Pull) -> None:
        app, hand = self._app, self._app.hand
        if self._grabbed:
            held = hand.offset is not None  # an undo or a resize may have put the cards back
        else:
            self._grabbed = True
            held = self._in_play() and hand.grab(app.table, self._target)
        if held:
            hand.carry(app.table, pull.offset)

    def _tap(self, tap: Tap) -> None:
        app, table, target = self._app, self._app.table, self._target
        if self._grabbed:  # the finger slipped, and began a drag that was not meant
            app.hand.let_go()
            if self._picked:
                app.hand.pick_up(table, self._picked[0])
        last_target, last, left = self._tapped
        again = tap.again and left is table.position
        if again and last.move and not (last.move in TURNS and target == last_target):
            app.refresh()
            return  # the first tap has made the move; this one would take the card beneath
        if again and target is not None and app.hand.cards[:1] == (target,):
            reaction = Reaction(table.presenter.double_tap(table.position, target))
        else:
            picking = table.presenter.picks_first(app.settings.pick_first) or bool(app.hand.cards)
            reaction = app.hand.tap(table, target, picking)
        self._react(reaction)
        self._tapped = target, reaction, app.table.position

    def _put_down(self) -> None:
        self._app.hand.let_go()
        self._app.refresh()

    def _react(self, reaction: Reaction) -> None:
        app = self._app
        if app.play.game.won:  # the cards on show may still be finishing
            self._put_down()
        elif reaction.move:
            commands.move(app, reaction.move)
        else:
            # Shown where nothing else is being said, and then a screen reader finds it there.
            shown = not (app.notice or app.coach.notice) and reaction.objection != app.objection
            app.objection = reaction.objection
            app.refresh()
            if words := f"{'' if shown else reaction.objection} {reaction.words}".strip():
                app.screen.say(words)
            if reaction.refused:
                app.screen.shake(reaction.refused)

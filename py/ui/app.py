"""Joins the parts, and turns their state into a view whenever it changes."""

from engine.deals import Deal
from engine.events import Events
from engine.history import History
from engine.position import Move
from ui.catalogue import PRESENTERS
from ui.clock import Clock
from ui.coach import hints
from ui.coach.coach import Coach
from ui.dealer import Dealer
from ui.host import Host
from ui.notice import NO_MOVE, Notice
from ui.play import Play
from ui.session import Session
from ui.solver_link import SolverLink
from ui.stored.settings import SETTINGS, load_settings, with_values, write_settings
from ui.stored.store import Store
from ui.table import focus
from ui.table.hand import Hand
from ui.table.layout import Room
from ui.table.presenter import Table
from ui.table.scene import Scene
from ui.view import Screen, View, subtitle_of, title_of, win_of
from ui.words import duration

_TROUBLES = {
    "full": "Your game is not being saved: this browser's storage is full. You can play on.",
    "blocked": "Your game is not being saved: this browser blocks site data. You can play on.",
}
_TIDY_AFTER_MS = 3000  # once the deal has been shown


class App:
    table: Table
    _scene: Scene

    def __init__(self, host: Host, screen: Screen, size: tuple[float, float]) -> None:
        self.host = host
        self.screen = screen
        self.store = Store(host.storage)
        self.settings = load_settings(self.store)
        self.solver = SolverLink(host)
        self.dealer = Dealer(self.store, self.solver, host)
        self.session = Session(host, self.store, self._next_deal)
        self.play = Play(host, self.session, self.solver, self._moved, self._heard)
        self.coach = Coach(host, self.play, lambda: self.settings.speed, self.refresh)
        self.hand = Hand()
        self.focus = "stock"
        self.notice: Notice | None = None  # stands before the coach's
        self.objection = ""  # why the last tap or key made no move; stands after it
        self._size = size
        self._drawn: History | None = None
        self._linked_at: int | None = None  # the move at which a link opened, until it is judged
        self._trouble_dismissed = False
        self._last_status = ""
        self._ticking: Clock | None = None
        self._ticker, self._tidier = host.timer(), host.timer()

    def begin(self, notice: Notice | None = None, linked: bool = False) -> None:
        """Show the game that the session has put on the table."""
        self.hush()
        self.notice = notice
        self._linked_at = self.play.game.history.cursor if linked else None
        self.play.begin()
        self.coach.moved()
        self.dealer.stock_up(self.play.game.variant, self.settings.grade)
        self._tidier.start(_TIDY_AFTER_MS, self.session.tidy)
        self._heard()

    def hush(self) -> None:
        """Put down what is held and clear what was said, before the player does something else."""
        self.notice, self.objection = None, ""
        self.hand.let_go()
        self.coach.hush()

    def dismiss(self) -> None:
        if not (self.notice or self.coach.notice or self.objection):
            self._trouble_dismissed = True
        self.hush()
        self.coach.think()  # a replay keeps its controls
        self.refresh()

    def change_setting(self, name: str, value: object) -> None:
        changed = max(self.host.now(), self.settings.changed + 1)
        self.settings = with_values(self.settings, {name: value, "changed": changed})
        self.store.put_unless_newer(SETTINGS, write_settings(self.settings))
        self.dealer.stock_up(self.play.game.variant, self.settings.grade)
        self.hand.let_go()
        self.refresh()
        self._say_status()

    def resize(self, size: tuple[float, float]) -> None:
        if size != self._size:
            self._size = size
            if self.hand.offset:
                self.hand.let_go()
            self.refresh()

    def see(self, visible: bool) -> None:
        """The page was shown or hidden. Hidden, nothing runs."""
        if not visible and self.coach.playback.playing:
            self.coach.playback.pause()
            self.coach.think()
        self.hand.let_go()
        self.play.see(visible)
        self.solver.wake(visible)
        self.refresh()

    def catch_up(self) -> None:
        """Storage was changed by another tab, or by an import."""
        if self.store.record(SETTINGS):
            self.settings = load_settings(self.store)
        if self.session.catch_up():
            self.begin()
        else:
            self.refresh()

    def foresee(self, moves: set[Move]) -> None:
        """One of these may be made in a moment, and is then shown the sooner."""
        self._scene.foresee([self.play.game.history.position.after(move) for move in moves])

    def refresh(self) -> None:
        play, game, settings = self.play, self.play.game, self.settings
        notice = self.notice or self.coach.notice or self._remark()
        hint = notice.move if notice and notice.move != NO_MOVE else None
        self._lay_out(hint)
        faces, history, position = self._scene.faces, game.history, self.table.position
        won = position.won
        view = View(
            table=self.table,
            cards=faces.cards,
            redrawn=faces.redrawn,
            slots=faces.slots,
            picked=() if self.hand.offset else self.hand.cards,
            focus=self.focus,
            score=game.score if won else position.score,
            moves=play.shown_moves,
            outlook=play.outlook.verdict,
            game_id=game.id,
            deal=history.deal.id,
            untouched=not history.moves,
            title=title_of(game),
            subtitle="Not saving" if self.store.trouble else subtitle_of(game),
            saving=not self.store.trouble,
            can_undo=history.can_undo,
            can_redo=history.can_redo,
            status=hints.status(play.outlook) if settings.live_status else None,
            notice=notice,
            plan=self.table.presenter.plan(history) if settings.planner else None,
            win=win_of(game) if won else None,
            settings=settings,
        )
        self.screen.show(view)
        if not (game.clock is self._ticking and game.clock.running):
            self._tick()

    def _remark(self) -> Notice | None:
        trouble = None if self._trouble_dismissed else self.store.trouble
        text = self.objection or (_TROUBLES[trouble] if trouble else "")
        return Notice(text) if text else None

    def _next_deal(self, variant: str) -> tuple[Deal, str]:
        return self.dealer.deal(variant, self.settings.grade), self.settings.grade

    def _lay_out(self, hint: Move | None) -> None:
        room = Room(*self._size, self.settings.left_handed, self.settings.large_print)
        game, position = self.play.game, self.play.shown
        before = self.table if self._drawn else None
        if game.history is not self._drawn:
            self._drawn, self._scene = game.history, Scene(PRESENTERS[game.variant], position, room)
        self._scene.update(position, room, self.hand, hint)
        table = self.table = self._scene.table
        if not before or before.presenter is not table.presenter:
            self.focus = focus.settle(table.layout, table.layout, "stock")
        elif before is not table:
            self.focus = focus.settle(before.layout, table.layout, self.focus)

    def _moved(self, events: Events) -> None:
        self.hand.let_go()
        won = self.play.shown.won
        if won:
            self.coach.hush()  # a hint asked for during the finish would cover the win
        self.coach.moved()
        self.refresh()
        if events:
            self.screen.narrate(self.table, events)
        if won:
            win = win_of(self.play.game)
            self.screen.say(f"{win.title} {win.remark} Score {self.play.game.score:,}.")
        else:
            self._say_status()
        if self.settings.sound:
            self.screen.sound(events, won)

    def _heard(self) -> None:
        self.coach.think()
        outlook = self.play.outlook
        if self._linked_at is not None and not outlook.searching:
            lost = outlook.first_lost is not None and outlook.first_lost <= self._linked_at
            if lost and not self.coach.notice:
                self.notice = hints.lost_link(outlook, self.notice.offers if self.notice else ())
            self._linked_at = None
        self.refresh()
        self._say_status()

    def _say_status(self) -> None:
        if not self.settings.live_status:
            self._last_status = ""
        elif not self.play.outlook.searching:
            status, self._last_status = self._last_status, hints.status(self.play.outlook)
            if status != self._last_status:
                self.screen.say(f"{self._last_status}.")

    def _tick(self) -> None:
        clock = self.play.game.clock
        self.screen.show_time(duration(clock.seconds))
        self._ticking = clock if clock.running and not self.settings.hide_clock else None
        if self._ticking:
            self._ticker.start(1001 - clock.ms % 1000, self._tick)
        else:
            self._ticker.cancel()

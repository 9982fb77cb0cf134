"""Joins the parts of the interface. Intents change it, and settling.py draws the consequences."""

from ui.app.cues import Cues
from ui.app.idle_work import IdleWork
from ui.app.messages import Messages
from ui.app.window import Window
from ui.host import Host
from ui.modes.catalogue import mode_of
from ui.modes.context import Context
from ui.modes.mode import Mode
from ui.play.dealer import Dealer
from ui.play.in_play import InPlay
from ui.play.pause import Pause
from ui.play.seat import Seat
from ui.play.solver_client import SolverClient
from ui.play.tab_sync import TabSync
from ui.stored.game import Game
from ui.stored.settings import Preferences, Settings
from ui.stored.store import Store
from ui.table.hand import Hand
from ui.table.presenter import Table
from ui.table.scene import Scene
from ui.text.notice import Notice

_TIDY_AFTER_MS = 3000  # once the deal has been shown


class State:
    mode: Mode  # always that of the game on the table

    def __init__(self, host: Host, store: Store, window: Window) -> None:
        self.host = host
        self.window = window
        self.store = store
        self.preferences = Preferences(self.store)
        self.solver = SolverClient(host)
        self.dealer = Dealer(self.store, self.solver, host)
        self.sync = TabSync(host, self.store, self._game_opened)
        self.seat = Seat(host, self.store, self.sync)
        self.pause = Pause(self.store)
        self.messages = Messages()
        self.scene = Scene()
        self.hand = Hand()
        self.cues = Cues()
        self.context = Context(host, self.store, self.preferences, self.solver)
        self.idle_work = IdleWork(host, self.store, self.solver)
        self._tidy_timer = host.timer()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def game(self) -> Game:
        return self.sync.game

    @property
    def play(self) -> InPlay:
        return self.mode.play

    @property
    def table(self) -> Table:
        return self.scene.table

    def tidy(self) -> None:
        if problem := self.sync.tidy(keep={self.seat.previous or "", *self.mode.ways_back}):
            self.messages.follow_with(Notice(problem))

    def _game_opened(self, game: Game) -> None:
        """Nothing that was held, said or asked for outlasts the game that it was about."""
        if self.seat.occupied:
            self.mode.close()
        self.mode = mode_of(game, self.context)
        self.context.drop_analyses(but=(game.id, *self.mode.ways_back))
        self.pause.follow(game)
        self.hand.let_go()
        self.messages.clear()
        self.window.today = self.host.today().isoformat()
        self._tidy_timer.start(_TIDY_AFTER_MS, self.tidy)

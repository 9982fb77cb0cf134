"""Keeps the game on the table saved, and in step with other tabs, imports and the second copies."""

from collections.abc import Callable

from engine.errors import InputError
from ui.host import Host
from ui.play.daily_deals import day_of
from ui.play.recorder import ResultRecorder
from ui.play.recovery import COPIES_KEPT, Recovery
from ui.stored.copies import Copy, put_back, read_copy, write_copy
from ui.stored.facts import COUNTED
from ui.stored.game import Game, Mark, is_own
from ui.stored.open_save import OpenSave
from ui.stored.result_log import ResultLog
from ui.stored.saved_games import GAME_FACTS, SavedGames
from ui.stored.saves import Save, family_of
from ui.stored.store import DAMAGED, Store
from ui.text.language import _

_LAST = "last"  # the id of the game last on the table; "last:k3" is that of one variant
_TABLE = "table"  # this tab's own copy of its game


class TabSync:
    game: Game  # from the first `open` or `load`

    def __init__(self, host: Host, store: Store, opened: Callable[[Game], None]) -> None:
        """`opened` is told of each game that takes the table, a reloaded one too."""
        self._host = host
        self._store = store
        self._tab_store = Store(host.tab_storage)
        self._opened = opened
        self._saved_games = SavedGames(store)
        self._result_log = ResultLog(store)
        self._open_save = OpenSave(store, host)
        self._recorder = ResultRecorder(host, store)
        self._recovery = Recovery(host, store)
        self._saved_changes = -1
        self.not_yet_drawn: str | None = None  # the id of a game that has just been loaded

    @property
    def saved(self) -> Save | None:
        """The game on the table, as it was last saved."""
        return self._open_save.known

    def new_id(self) -> str:
        return self._open_save.new_id()

    def open(self, game: Game) -> None:
        """Put a game on the table that has never been saved."""
        self.not_yet_drawn = None
        self._track(game, saved=False)
        self._opened(game)

    def load(self, game_id: str) -> None:
        """Put a saved game on the table. Raises InputError, and then the table is as it was."""
        self.not_yet_drawn = game_id
        try:
            game = self._open_save.load(game_id)
        except InputError:
            self.not_yet_drawn = None  # it has been dealt with
            raise
        self._track(game, saved=True)
        self._opened(self.game)

    def save(self) -> None:
        """Save what is new. If another tab has also moved in this game, ours gets a new id."""
        game = self.game
        if game.changes == self._saved_changes:
            return
        self._recorder.update(game)
        self._saved_changes = game.changes
        if not self._open_save.put(game):
            self._fork()
            return
        if self._store.trouble:
            self._recorder.make_room()
        if self.saved and game.history.moves:
            self._recovery.copy(self.saved, self._recorder.result)

    def park(self) -> None:
        """Stop the clock and save, since the game is about to go out of sight."""
        self.game.run_clock(table_visible=False)
        self.save()

    def hide(self) -> None:
        """While this tab is hidden or reloading, another may tidy its game out of storage."""
        self.park()
        if self.saved:
            self._tab_store.put(_TABLE, write_copy(Copy(self.saved)))

    def remember(self) -> None:
        """Make this the game that the next start opens."""
        self._tab_store.put(_LAST, self.game.id)
        self._store.put(_LAST, self.game.id)
        self._store.put(f"{_LAST}:{self.game.variant}", self.game.id)

    def last_of(self, variant: str) -> str | None:
        """The id of this variant's game that was last on the table."""
        return self._store.get(f"{_LAST}:{variant}")

    def last_games(self) -> list[str]:
        """The ids of this tab's last game, restored if need be, and of the last in any tab."""
        own = self._tab_store.get(_LAST)
        if own and not self._saved_games.has(own):
            copy = read_copy(self._tab_store.get(_TABLE) or "")
            if copy and copy.save.id == own:
                put_back(copy.save, self._saved_games, self._result_log)
        ids = own, self._store.get(_LAST)
        return [game_id for game_id in ids if game_id and self._saved_games.has(game_id)]

    def recover(self, copies: list[str]) -> list[Save]:
        """Take from the second copies what storage has lost. Returns it, the latest game first."""
        recovered = self._recovery.recover(copies)
        if recovered:
            self.catch_up()
        return recovered

    def catch_up(self) -> str:
        """Follow what another tab, or an import, has done to this game. Returns any news of it."""
        known = self.saved
        if not (known and self._open_save.changed_elsewhere()):
            self.game.clock.catch_up(self._open_save.stored_ms())
            if self.game.win:
                self._recorder.open(self.game)  # an import may have brought an earlier win
            return ""
        if self._open_save.holds_unsaved_moves():
            self._fork()
            return ""
        if not self._saved_games.has(known.id):
            put_back(known, self._saved_games, self._result_log)
        try:
            self.load(self._id_after_import(known))
        except InputError:
            self._fork()  # ours is good, and theirs cannot be read
            return ""
        if self.game.id != known.id:
            self.remember()
        if Mark.WON in self.game.marks - known.marks and not self.game.won:
            return _("You have won this game elsewhere, and that win is counted.")
        return ""

    def set_aside(self, game_id: str) -> bool:
        """For a game that cannot be shown. True if its moves are left, in a save with no facts."""
        if facts := self._store.get(GAME_FACTS + game_id):
            self._store.put(DAMAGED + self.new_id(), facts)
            self._store.put_unless_newer(GAME_FACTS + game_id, None)
        return self._open_save.set_aside(game_id) is not None

    def copy_imported(self, saves: list[Save]) -> None:
        """The latest first. The browser may die before it has written them, as after a move."""
        for save in saves[:COPIES_KEPT]:
            self._recovery.copy(save, None)

    def tidy(self, keep: set[str]) -> str:
        """Drop old saves, but none in `keep`. Returns what the player should be told, if any."""
        return self._recorder.tidy({self.game.id, *keep})

    def _fork(self) -> None:
        """Leave the saved game to the other tab, and carry on with ours under a new id."""
        game = self.game
        on_record = self._result_log.find(game.id) if game.win else None
        if on_record and on_record.won:
            game.note(COUNTED, True)
        game.fork(self.new_id())
        self._track(game, saved=False)
        self.remember()

    def _id_after_import(self, known: Save) -> str:
        """An import gives our moves another id if the other device's moves keep this one."""
        family, ids = family_of(known.id), self._saved_games.ids()
        forks = [game_id for game_id in ids if family_of(game_id) == family and game_id != known.id]
        saves = filter(None, map(self._saved_games.peek, [known.id, *forks] if forks else []))
        return next((save.id for save in saves if save.moves == known.moves), known.id)

    def _track(self, game: Game, saved: bool) -> None:
        self.game, self._saved_changes = game, game.changes if saved else -1
        if saved and self.saved:
            self._recovery.note_opened(self.saved)
        if not game.day and is_own(game.marks):
            game.day = day_of(game.history.deal, self._host.today())
        self._recorder.open(game)
        self._recorder.update(game)
        self.save()

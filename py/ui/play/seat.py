"""Which game is on the table, and keeping it safe when another takes its place."""

from collections.abc import Callable
from datetime import date

from engine.catalogue import DEFAULT_VARIANT
from engine.deals import Deal
from engine.errors import InputError
from engine.history import History
from ui.host import Host
from ui.play.books import Books
from ui.play.daily_deals import day_of
from ui.play.links import Link
from ui.play.recovery import Recovery
from ui.stored.clock import Clock
from ui.stored.copies import Copy, put_back, read_copy, write_copy
from ui.stored.facts import COUNTED, DEALT, LESSON_FROM, REVIEWED
from ui.stored.game import UNCOUNTED, Game, Mark, unfinished
from ui.stored.keeper import Keeper
from ui.stored.ledger import Ledger
from ui.stored.saves import Save, family_of
from ui.stored.shelf import Shelf
from ui.stored.store import Store
from ui.text.errors import worded
from ui.text.language import _
from ui.text.words import sentences

_LAST = "last"  # the id of the game last on the table; "last:k3" is that of one variant
_TABLE = "table"  # this tab's own copy of its game


class Seat:
    game: Game

    def __init__(self, host: Host, store: Store, new_game: Callable[[str], tuple[Deal, str]]):
        """`new_game` gives a variant's next deal and its grade."""
        self.shelf = Shelf(store)
        self.ledger = Ledger(store)
        self.previous: str | None = None  # the game to go back to
        self.first_time = False  # that this variant is on the table
        self._host = host
        self._store = store
        self._tab = Store(host.tab_storage)
        self._new_game = new_game
        self._seated = False
        self._problem = ""  # with a save, for the player to be told
        self._saved_changes = -1
        self._slip: str | None = None  # the game given up last, until another is played
        self._keeper = Keeper(store, host)
        self._books = Books(host, store)
        self._recovery = Recovery(host, store)

    @property
    def saved(self) -> Save | None:
        """The game on the table, as it was last saved."""
        return self._keeper.known

    def reopen(self) -> bool:
        """Put back the game that this tab had, or else the last of any tab."""
        own = self._tab.get(_LAST)
        if own and not self.shelf.has(own):
            copy = read_copy(self._tab.get(_TABLE) or "")
            if copy and copy.save.id == own:
                put_back(copy.save, self.shelf, self.ledger)
        for game_id in (own, self._store.get(_LAST)):
            if game_id and self.shelf.has(game_id):
                return self.resume(game_id)
        saves = self.shelf.saves()
        ids = [save.id for save in saves] or self.shelf.ids()
        return bool(ids) and self.resume(ids[0])

    def resume(self, game_id: str) -> bool:
        if self._seated and game_id == self.game.id:
            return True
        if not self.shelf.has(game_id):
            self._problem = _("That game is no longer saved.")
            return False
        self._park()
        try:
            game = self._keeper.take(game_id)
        except InputError as error:
            self._problem = sentences(_("Your saved game could not be opened."), worded(error))
            return False
        self._seat(game, saved=True)
        return True

    def go_back(self, game_id: str) -> None:
        """Coming straight back undoes a slip onto New game. Later, only playing on does."""
        slip = self._slip
        if self.resume(game_id):
            self.previous = None
            if game_id == slip:
                self.game.take_up()

    def take_problem(self) -> str:
        problem, self._problem = self._problem, ""
        return problem

    def deal(self, variant: str = DEFAULT_VARIANT) -> None:
        deal, grade = self._new_game(variant)
        self.begin(History(deal), grade=grade)
        self.game.note(DEALT, True)

    def begin(
        self, history: History, *marks: Mark, day: date | None = None, grade: str = "any"
    ) -> None:
        self._park()
        game = Game(self._keeper.new_id(), history, Clock(self._host.ticks), marks, day, grade)
        self._seat(game, saved=False)

    def switch(self, variant: str) -> None:
        if variant == self.game.variant:
            return
        saves = [s for s in self.shelf.saves() if s.variant == variant]
        last = self._store.get(f"{_LAST}:{variant}")
        ids = [s.id for s in saves if s.id == last and s.marks.isdisjoint(UNCOUNTED)]
        ids += [s.id for s in saves if unfinished(s.marks)]
        if not (ids and self.resume(ids[0])):
            self.deal(variant)
        self.previous = None

    def open(self, link: Link, day: date | None = None) -> None:
        """A deal that is already in progress is resumed, since people open a link twice."""
        history = link.history
        if link.replay or history.position.won:
            if link.replay:
                history.go_to(0)
            self.begin(history, Mark.WATCHED)
            return
        self._park()
        moves = " ".join(history.moves)
        for save in self.shelf.saves():
            same = save.deal == history.deal.id
            there = not moves or (save.moves, save.cursor) == (moves, history.cursor)
            if same and there and unfinished(save.marks) and self.resume(save.id):
                return
        self.begin(history, *([Mark.ASSISTED] if moves else []), day=day)

    def give_up(self) -> None:
        if unfinished(self.game.marks):
            self.game.give_up()
            self._park()
            self._slip = self.game.id
        if Mark.GIVEN_UP in self.game.marks:
            self.previous = self.game.id

    def save(self) -> bool:
        """Save what is new. False if another tab has taken the game elsewhere: see `part_ways`."""
        game = self.game
        if game.changes == self._saved_changes:
            return True
        if self._slip and game.id != self._slip and Mark.MOVED in game.marks:
            self._slip = None
        self._books.enter(game)
        self._saved_changes = game.changes
        if not self._keeper.put(game):
            return False
        if self._store.trouble:
            self._books.make_room()
        if self._keeper.known and game.history.moves:
            self._recovery.copy(self._keeper.known, self._books.result)
        return True

    def part_ways(self) -> None:
        """Leave the saved game to the other tab, and carry on with this one under a new id."""
        old, game = self.game, self.game.under_id(self._keeper.new_id())
        on_record = self.ledger.find(old.id) if old.win else None
        game.note(COUNTED, old.fact(COUNTED) or bool(on_record and on_record.won))
        self._hold(game, saved=False)
        self.remember()

    def look_away(self) -> None:
        """While this tab is hidden or reloading, another may tidy its game out of storage."""
        self._park()
        if self._keeper.known:
            self._tab.put(_TABLE, write_copy(Copy(self._keeper.known)))

    def recover(self, copies: list[str], since: Save | None) -> bool:
        """Take from the second copies what storage has lost. Returns whether the table changed.

        The latest game recovered takes the table only if that is still as it was in `since`.
        """
        before, known = self.game, self.saved
        recovered = self._recovery.recover(copies)
        if not recovered:
            return False
        self.catch_up()
        if since and known and (since.id, since.progress) == (known.id, known.progress):
            latest = recovered[0]
            later = latest.updated > since.updated or not since.moves
            if later and Mark.GIVEN_UP not in latest.marks:
                self.resume(latest.id)
        return self.game is not before

    def remember(self) -> None:
        self._tab.put(_LAST, self.game.id)
        self._store.put(_LAST, self.game.id)
        self._store.put(f"{_LAST}:{self.game.variant}", self.game.id)

    def catch_up(self) -> bool:
        """Follow what another tab, or an import, has done to this game. Returns whether any."""
        known = self._keeper.known
        if not (known and self._keeper.changed_elsewhere()):
            if self.game.win:
                self._books.open(self.game)  # an import may have brought an earlier win
            return False
        if self._keeper.holds_unsaved_moves():
            self.part_ways()
            return False
        if not self.shelf.has(known.id):
            put_back(known, self.shelf, self.ledger)
        try:
            self._hold(self._keeper.take(self._id_now(known)), saved=True)
        except InputError:
            # Ours is good and theirs is unreadable, so ours carries on under another id.
            self.part_ways()
            return False
        if self.game.id != known.id:
            self.remember()
        if Mark.WON in self.game.marks - known.marks and not self.game.won:
            self._problem = _("You have won this game elsewhere, and that win is counted.")
        return True

    def parked(self) -> list[Save]:
        """The other games in progress, and those lately given up, in case that was a slip."""
        others = [save for save in self.shelf.saves() if save.id != self.game.id]
        given_up = [save for save in others if Mark.GIVEN_UP in save.marks]
        return [save for save in others if unfinished(save.marks)] + given_up

    def tidy(self) -> str:
        """Returns what the player should be told, if anything."""
        ways_back = self.previous or "", self.game.fact(LESSON_FROM), self.game.fact(REVIEWED)
        return self._books.tidy(keep={self.game.id, *ways_back})

    def _id_now(self, known: Save) -> str:
        """An import gives our line another id if the other device's line keeps this one."""
        kin = [i for i in self.shelf.ids() if family_of(i) == family_of(known.id) and i != known.id]
        saves = filter(None, map(self.shelf.peek, [known.id, *kin] if kin else []))
        return next((save.id for save in saves if save.moves == known.moves), known.id)

    def _park(self) -> None:
        if self._seated:
            self.game.run_clock(seen=False)
            if not self.save():
                self.part_ways()

    def _hold(self, game: Game, saved: bool) -> None:
        self.game, self._saved_changes = game, game.changes if saved else -1
        if saved and self._keeper.known:
            self._recovery.found(self._keeper.known)
        if not game.day and game.marks.isdisjoint(UNCOUNTED):
            game.day = day_of(game.history.deal, self._host.today())
        self._books.open(game)
        self._books.enter(game)
        self.save()

    def _seat(self, game: Game, saved: bool) -> None:
        marks = self.game.marks if self._seated else frozenset[Mark]()
        if unfinished(marks):
            self.previous = self.game.id
        elif Mark.WON in marks:
            self.previous = None
        if self.previous == game.id:
            self.previous = None
        self._seated = True
        self.first_time = self._store.get(f"{_LAST}:{game.variant}") is None
        self._hold(game, saved)
        self.remember()

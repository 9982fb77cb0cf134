"""Which game is on the table, and keeping it safe when another takes its place."""

from collections.abc import Callable
from datetime import date

from engine.catalogue import DEFAULT_VARIANT
from engine.deals import Deal
from engine.errors import InputError
from engine.history import History
from ui.host import Host
from ui.play.links import Link
from ui.stored.clock import Clock
from ui.stored.game import Game, Mark, unfinished
from ui.stored.ledger import Ledger
from ui.stored.results import result_of
from ui.stored.saves import Save
from ui.stored.shelf import Shelf
from ui.stored.store import Store
from ui.text.errors import worded
from ui.text.language import _
from ui.text.words import sentences

_LAST = "last"  # the id of the game last on the table; "last:k3" is that of one variant


class Seat:
    game: Game

    def __init__(self, host: Host, store: Store, new_game: Callable[[str], tuple[Deal, str]]):
        """`new_game` gives a variant's next deal and its grade."""
        self.shelf = Shelf(store, host)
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
        self._was_given_up = False

    def reopen(self) -> bool:
        """Put back the game that this tab had, or else the last of any tab."""
        for game_id in (self._tab.get(_LAST), self._store.get(_LAST)):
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
            game = self.shelf.take(game_id)
        except InputError as error:
            self._problem = sentences(_("Your saved game could not be opened."), worded(error))
            return False
        self._seat(game)
        return True

    def go_back(self, game_id: str) -> None:
        if self.resume(game_id):
            self.previous = None

    def take_problem(self) -> str:
        problem, self._problem = self._problem, ""
        return problem

    def deal(self, variant: str = DEFAULT_VARIANT) -> None:
        deal, grade = self._new_game(variant)
        self.begin(History(deal), grade=grade)

    def begin(
        self, history: History, *marks: Mark, day: date | None = None, grade: str = "any"
    ) -> None:
        self._park()
        self._seat(Game(self.shelf.new_id(), history, Clock(self._host.ticks), marks, day, grade))

    def switch(self, variant: str) -> None:
        if variant == self.game.variant:
            return
        saves = [s for s in self.shelf.saves() if s.variant == variant]
        last = self._store.get(f"{_LAST}:{variant}")
        ids = [s.id for s in saves if s.id == last and Mark.WATCHED not in s.marks]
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
            same = save.deal == history.deal.id and day in (None, save.day)
            there = not moves or (save.moves, save.cursor) == (moves, history.cursor)
            if same and there and unfinished(save.marks) and self.resume(save.id):
                return
        self.begin(history, *([Mark.ASSISTED] if moves else []), day=day)

    def give_up(self) -> None:
        if unfinished(self.game.marks):
            self.game.give_up()
            self._park()
            self.ledger.add(result_of(self.game, self._host.now()))
            self.previous = self.game.id

    def save(self) -> bool:
        """Save what is new. False if another tab has taken the game elsewhere: see `part_ways`."""
        game = self.game
        if game.changes == self._saved_changes:
            return True
        if self._was_given_up and Mark.GIVEN_UP not in game.marks:
            self.ledger.withdraw_loss(game.id)  # it was not given up after all
        self._was_given_up = Mark.GIVEN_UP in game.marks
        if game.won and game.marks.isdisjoint({Mark.WON, Mark.WATCHED}):
            # The result goes first and is filed under the game's id: no reload can make it two.
            self.ledger.add(result_of(game, self._host.now()))
            game.count_win()
        self._saved_changes = game.changes
        return self.shelf.put(game)

    def part_ways(self) -> None:
        """Leave the saved game to the other tab, and carry on with this one under a new id."""
        self._hold(self.game.under_id(self.shelf.new_id()))
        self.save()
        self.remember()

    def remember(self) -> None:
        self._tab.put(_LAST, self.game.id)
        self._store.put(_LAST, self.game.id)
        self._store.put(f"{_LAST}:{self.game.variant}", self.game.id)

    def catch_up(self) -> bool:
        """Follow what another tab has done to this game. Returns whether it did anything."""
        if not self.shelf.changed_elsewhere(self.game):
            return False
        try:
            self._hold(self.shelf.take(self.game.id))
            self._saved_changes = self.game.changes
        except InputError:
            # Ours is good and theirs is unreadable, so ours carries on under another id.
            self.part_ways()
            return False
        return True

    def parked(self) -> list[Save]:
        """The other games in progress, and those lately given up, in case that was a slip."""
        others = [save for save in self.shelf.saves() if save.id != self.game.id]
        given_up = [save for save in others if Mark.GIVEN_UP in save.marks]
        return [save for save in others if unfinished(save.marks)] + given_up

    def tidy(self) -> None:
        self.shelf.tidy(keep={self.game.id, self.previous or ""})
        self.ledger.tidy()

    def _park(self) -> None:
        if self._seated:
            self.game.run_clock(seen=False)
            if not self.save():
                self.part_ways()

    def _hold(self, game: Game) -> None:
        self.game, self._saved_changes = game, -1
        self._was_given_up = Mark.GIVEN_UP in game.marks

    def _seat(self, game: Game) -> None:
        if self._seated and unfinished(self.game.marks):
            self.previous = self.game.id
        if self.previous == game.id:
            self.previous = None
        self._hold(game)
        self._seated = True
        self.first_time = self._store.get(f"{_LAST}:{game.variant}") is None
        game.take_up()
        self.save()
        self.remember()

"""Which game is on the table, and keeping it safe when another takes its place."""

from collections.abc import Callable
from datetime import date

from engine.catalogue import DEFAULT_VARIANT
from engine.deals import Deal
from engine.errors import InputError
from engine.history import History
from ui.clock import Clock
from ui.game import Game, Mark, unfinished
from ui.host import Host
from ui.links import Link
from ui.stored.ledger import Ledger
from ui.stored.results import result_of
from ui.stored.saves import Save
from ui.stored.shelf import Shelf
from ui.stored.store import Store

_LAST = "last"  # the id of the game last on the table; "last:k3" is that of one variant


class Session:
    game: Game

    def __init__(self, host: Host, store: Store, new_game: Callable[[str], tuple[Deal, str]]):
        """`new_game` gives a variant's next deal and its grade."""
        self.shelf = Shelf(store, host)
        self.ledger = Ledger(store)
        self.previous: str | None = None  # the game to go back to
        self.problem = ""  # with a save, for the player to be told
        self.first_time = False  # that this variant is on the table
        self._host = host
        self._store = store
        self._tab = Store(host.tab_storage)
        self._new_game = new_game
        self._seated = False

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
            self.problem = "That game is no longer saved."
            return False
        self._park()
        try:
            game = self.shelf.take(game_id)
        except InputError as error:
            self.problem = f"Your saved game could not be opened. {error}"
            return False
        self._seat(game)
        return True

    def deal(self, variant: str = DEFAULT_VARIANT) -> None:
        deal, grade = self._new_game(variant)
        self.begin(History(deal), grade=grade)

    def begin(
        self, history: History, *marks: Mark, day: date | None = None, grade: str = "any"
    ) -> None:
        self._park()
        game = Game(self.shelf.new_id(), history, Clock(self._host.ticks))
        game.marks, game.day, game.grade = set(marks), day, grade
        self._seat(game)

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
        game = self.game
        if unfinished(game.marks):
            game.marks.add(Mark.GIVEN_UP)
            self.save()
            self.ledger.add(result_of(game, self._host.now()))
            self.previous = game.id

    def take_up(self) -> None:
        """A game that is played on was not given up after all."""
        if Mark.GIVEN_UP in self.game.marks:
            self.game.marks.remove(Mark.GIVEN_UP)
            self.ledger.withdraw_loss(self.game.id)

    def save(self) -> None:
        game = self.game
        if game.won and game.marks.isdisjoint({Mark.WON, Mark.WATCHED}):
            # The result goes first and is filed under the game's id: no reload can make it two.
            self.ledger.add(result_of(game, self._host.now()))
            game.marks.add(Mark.WON)
        known_as = game.id
        self.shelf.put(game)
        if game.id != known_as:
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
            self.game = self.shelf.take(self.game.id)
        except InputError:
            # Ours is good and theirs is unreadable, so ours carries on under another id.
            self.game.id = self.shelf.new_id()
            self.save()
            self.remember()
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
            self.save()

    def _seat(self, game: Game) -> None:
        if self._seated and unfinished(self.game.marks):
            self.previous = self.game.id
        if self.previous == game.id:
            self.previous = None
        self.game, self._seated = game, True
        self.first_time = self._store.get(f"{_LAST}:{game.variant}") is None
        self.take_up()
        self.save()
        self.remember()

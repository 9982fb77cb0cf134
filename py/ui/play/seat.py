"""Chooses which game is on the table, and remembers the one to go back to."""

from collections.abc import Iterator
from datetime import date
from itertools import chain, islice

from engine.errors import InputError
from engine.history import History
from ui.host import Host
from ui.play.tab_sync import TabSync
from ui.stored.clock import Clock
from ui.stored.facts import DEAD_END, MOST_EARNED, NO_FACTS, Facts
from ui.stored.game import Game, Mark, is_own, unfinished
from ui.stored.saved_games import SavedGames
from ui.stored.saves import Save
from ui.stored.store import Store
from ui.text.errors import worded
from ui.text.language import _
from ui.text.words import sentences


class Seat:
    def __init__(self, host: Host, store: Store, sync: TabSync) -> None:
        self.occupied = False  # until the page's first game
        self.previous: str | None = None  # the id of the game to offer a way back to
        self.new_to_variant = False  # whether this variant has never been on the table before
        self._host = host
        self._sync = sync
        self._saved_games = SavedGames(store)
        self._problem = ""  # with a save, for the player to be told
        self._just_given_up: str | None = None  # its id, until another game is played

    def reopen(self) -> bool:
        """Put back the game that this tab had, or else the last of any tab."""
        ids = self._sync.last_games() or [
            save.id for save in islice(self._saved_games.latest_first(), 1)
        ]
        ids = ids or self._saved_games.ids()  # those that cannot be read, so that this is said
        return bool(ids) and self.resume(ids[0])

    def resume(self, game_id: str) -> bool:
        """False if it cannot be opened: `take_problem` then says why."""
        if self.occupied and game_id == self._sync.game.id:
            return True
        if not self._saved_games.has(game_id):
            self._problem = _("That game is no longer saved.")
            return False
        left = self._leave()
        try:
            self._sync.load(game_id)
        except InputError as error:
            self._problem = sentences(_("Your saved game could not be opened."), worded(error))
            return False
        self._arrive(left)
        return True

    def go_back(self, game_id: str) -> None:
        """Coming straight back takes back New game. Later, only playing on does."""
        if self.resume(game_id):
            self.previous = None
            if game_id == self._just_given_up:
                self._sync.game.take_up()

    def take_problem(self) -> str:
        problem, self._problem = self._problem, ""
        return problem

    def begin(
        self,
        history: History,
        *marks: Mark,
        day: date | None = None,
        grade: str = "any",
        facts: Facts = NO_FACTS,
    ) -> None:
        left, clock = self._leave(), Clock(self._host.ticks)
        self._sync.open(Game(self._sync.new_id(), history, clock, marks, day, grade, facts))
        self._arrive(left)

    def switch(self, variant: str) -> bool:
        """Go to the player's own game of this variant. False if there is none."""
        game = self._sync.game
        if variant == game.variant and is_own(game.marks):
            return True
        save = self._last_of(variant)
        return save is not None and self.resume(save.id)

    def has_begun(self, variant: str) -> bool:
        """Whether `switch` would lead to a game that has moves."""
        save = self._last_of(variant)
        return bool(save and save.moves)

    def open(self, history: History, day: date | None = None) -> None:
        """A deal that is already in progress is resumed, since people open a link twice."""
        self._leave()
        moves = " ".join(history.moves)
        for save in self._saved_games.latest_first(history.deal.id):
            same = save.deal == history.deal.id
            there = not moves or (save.moves, save.cursor) == (moves, history.cursor)
            if same and there and unfinished(save.marks) and self.resume(save.id):
                return
        if moves:  # they were made for the player, so in Vegas this game can cost, but never pay
            self.begin(history, Mark.ASSISTED, day=day, facts={MOST_EARNED.name: 0})
        else:
            self.begin(history, day=day)

    def give_up(self) -> None:
        game = self._sync.game
        if unfinished(game.marks):
            game.give_up()
            self._sync.park()
            self._just_given_up = game.id
        if Mark.GIVEN_UP in game.marks:
            self.previous = game.id

    def recover(self, copies: list[str], since: Save | None) -> bool:
        """Take from the second copies what storage has lost. Returns whether the table changed.

        The latest game recovered takes the table only if that is still as it was in `since`.
        """
        before, known = self._sync.game, self._sync.saved
        recovered = self._sync.recover(copies)
        if (
            recovered
            and since
            and known
            and (since.id, since.progress) == (known.id, known.progress)
        ):
            latest = recovered[0]
            later = latest.updated > since.updated or not since.moves
            if later and Mark.GIVEN_UP not in latest.marks:
                self.resume(latest.id)
        return self._sync.game is not before

    def parked(self, *variants: str) -> Iterator[Save]:
        """The other games in progress, and then those lately given up, perhaps by accident."""
        saves = self._saved_games.latest_first(*map(_named, variants))
        in_progress = (s for s in saves if unfinished(s.marks))
        given_up = (s for s in self._saved_games.finished() if Mark.GIVEN_UP in s.marks)
        others = (s for s in chain(in_progress, given_up) if s.id != self._sync.game.id)
        # A game that was undone to its start has nothing to go back to.
        return (s for s in others if s.cursor and s.variant in variants)

    def own_games(self, *variants: str) -> Iterator[Save]:
        """The latest first."""
        saves = self._saved_games.latest_first(*map(_named, variants))
        return (save for save in saves if save.variant in variants and is_own(save.marks))

    def _last_of(self, variant: str) -> Save | None:
        save = self._saved_games.peek(self._sync.last_of(variant) or "")
        if save and save.variant == variant and is_own(save.marks):
            return save
        saves = self._saved_games.latest_first(_named(variant))
        return next((s for s in saves if s.variant == variant and unfinished(s.marks)), None)

    def _leave(self) -> Game | None:
        """Save the game on the table, if there is one, and return it."""
        if not self.occupied:
            return None
        self._sync.park()
        game = self._sync.game
        if game.id != self._just_given_up and Mark.MOVED in game.marks:
            self._just_given_up = None
        return game

    def _arrive(self, left: Game | None) -> None:
        game = self._sync.game
        if left and Mark.WON in left.marks:
            self.previous = None
        elif left and (unfinished(left.marks) or left.fact(DEAD_END)):
            self.previous = left.id
        if self.previous == game.id:
            self.previous = None
        self.occupied = True
        self.new_to_variant = self._sync.last_of(game.variant) is None
        self._sync.remember()


def _named(variant: str) -> str:
    """As a save's text has it, at the start of its deal."""
    return f'"{variant}-'

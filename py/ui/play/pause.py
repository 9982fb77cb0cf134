"""A pause covers the cards and stops the clock. It is stored, so that a reload keeps it."""

from ui.stored.game import Game
from ui.stored.records import write_record
from ui.stored.store import Store

_PAUSED = "here:paused"


class Pause:
    def __init__(self, store: Store) -> None:
        self.on = False
        self._store = store
        self._game_id = ""

    def follow(self, game: Game) -> None:
        """This game has come to the table. It is paused only if it was left so."""
        if game.id != self._game_id:
            self.set(False)
            self._game_id, record = game.id, self._store.record(_PAUSED)
            self.on = record is not None and record.fields.get("game") == game.id
        if game.won:
            self.set(False)

    def set(self, on: bool) -> None:
        if on != self.on:
            self.on = on
            self._store.put_unless_newer(_PAUSED, write_record(game=self._game_id) if on else None)

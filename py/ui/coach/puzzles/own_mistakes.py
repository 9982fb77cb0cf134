"""The player's clear mistakes, which come back as puzzles until they are solved."""

from contextlib import suppress
from functools import reduce
from typing import NamedTuple
from zlib import crc32

from engine.deals import read_deal
from engine.errors import InputError
from engine.history import History
from engine.position import Move
from ui.coach.puzzles.attempts import load_attempts
from ui.stored.records import base36, read_record, write_record
from ui.stored.results import LAST_MOMENT
from ui.stored.store import Store

_MISTAKE = "mistake:"
_MOST_KEPT = 100
_LONGEST = 5000  # characters in a record
_HOUR = 3_600_000
# After the game, the first miss, and each later one. A little short, for whoever plays at about
# the same time each day.
_WAITS = tuple((24 * days - 4) * _HOUR for days in (1, 7, 30))


class OwnMistake(NamedTuple):
    time: int  # at which its game ended
    deal: str
    moves: str  # those before it
    costly: Move
    better: str  # a line
    seen: str  # cards that undone moves had shown

    @property
    def name(self) -> str:
        """The same on every device."""
        return "own-" + base36(crc32(f"{self.deal} {self.moves}".encode()))

    def history(self) -> History:
        """Raises InputError if any of its moves cannot be made."""
        history = History(read_deal(self.deal))
        history.replay(self.moves.split())
        for line in (self.costly, self.better):
            reduce(lambda position, move: position.after(move), line.split(" "), history.position)
        return history


def keep_mistakes(store: Store, mistakes: list[OwnMistake]) -> None:
    """Those that are solved make way, and then the oldest."""
    for mistake in mistakes:
        record = write_record(**mistake._asdict())
        if len(record) <= _LONGEST and store.get(_MISTAKE + mistake.name) is None:
            store.put(_MISTAKE + mistake.name, record)
    kept = sorted(mistake for _due, mistake in unsolved(store))[-_MOST_KEPT:]
    for mistake in set(_load(store)).difference(kept):
        forget(store, mistake)


def forget(store: Store, mistake: OwnMistake) -> None:
    store.put(_MISTAKE + mistake.name, None)


def unsolved(store: Store) -> list[tuple[int, OwnMistake]]:
    """Each with the time at which it is due, the soonest first."""
    attempts = load_attempts(store)
    solved = {attempt.puzzle for attempt in attempts if attempt.solved}
    waiting = []
    for mistake in _load(store):
        if (name := mistake.name) not in solved:
            times = [mistake.time, *(each.time for each in attempts if each.puzzle == name)]
            waiting.append((times[-1] + _WAITS[min(len(times), len(_WAITS)) - 1], mistake))
    return sorted(waiting)


def due(store: Store, now: int) -> list[OwnMistake]:
    return [mistake for time, mistake in unsolved(store) if time <= now]


def _load(store: Store) -> list[OwnMistake]:
    mistakes = []
    for key, text in store.texts(_MISTAKE).items():
        with suppress(InputError, UnicodeError):
            record = read_record(text if len(text) <= _LONGEST else "")
            texts = map(record.text, ("moves", "costly", "better", "seen"))
            mistake = OwnMistake(record.number("time", most=LAST_MOMENT), record.deal(), *texts)
            if key == _MISTAKE + mistake.name:
                mistakes.append(mistake)
    return mistakes

"""How the player has done at puzzles. Ratings and streaks derive from one record for each try.

A record never changes, and its key is its game's id, so those of two devices add up.
"""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from engine.errors import InputError
from ui.coach.puzzles.rating import FIRST_RATING, rating_after
from ui.stored.records import read_record, write_record
from ui.stored.results import LAST_MOMENT
from ui.stored.store import Store

_ATTEMPT = "puzzle:"
_HIGHEST_RATING = 9999


class Attempt(NamedTuple):
    time: int
    game_id: str
    puzzle: str  # "k3-17", or the name of one of the player's own mistakes
    solved: bool  # at the first try, and unaided
    rating: int = 0  # the puzzle's, if this attempt is rated
    streak: str = ""  # the name of the streak that it was part of


def has_attempt(store: Store, game_id: str) -> bool:
    return store.get(_ATTEMPT + game_id) is not None


def keep_attempt(store: Store, attempt: Attempt) -> None:
    time, game_id, puzzle, solved, rating, streak = attempt
    record = write_record(time=time, puzzle=puzzle, solved=solved, rating=rating, streak=streak)
    store.put(_ATTEMPT + game_id, record)


def load_attempts(store: Store) -> list[Attempt]:
    """The earliest first. A damaged record is passed over."""
    attempts = []
    for key, text in store.texts(_ATTEMPT).items():
        with suppress(InputError):
            record = read_record(text)
            attempts.append(
                Attempt(
                    record.number("time", most=LAST_MOMENT),
                    key.removeprefix(_ATTEMPT),
                    record.text("puzzle"),
                    record.fields.get("solved") is True,
                    record.number("rating", most=_HIGHEST_RATING),
                    record.text("streak"),
                )
            )
    return sorted(attempts)


def rating_in(game: str, attempts: list[Attempt]) -> int:
    """Only the first attempt at a puzzle counts, and only if that was rated."""
    first = {attempt.puzzle: attempt for attempt in reversed(attempts)}
    rated = sorted(each for each in first.values() if each.rating and each.puzzle.startswith(game))
    rating = FIRST_RATING
    for earlier, attempt in enumerate(rated):
        rating = rating_after(rating, earlier, attempt.rating, attempt.solved)
    return rating


def streaks(attempts: list[Attempt]) -> Counter[str]:
    """The length of each, by its name."""
    return Counter(attempt.streak for attempt in attempts if attempt.streak and attempt.solved)


def best_streak(attempts: list[Attempt]) -> int:
    return max(streaks(attempts).values(), default=0)

"""What else is known of a game or its result. A new fact is one line at the foot of this file.

Facts have keys of their own, because the first release drops what it does not know from a record.
That release may also play on in a game and leave its facts behind.
"""

from collections.abc import Container, Mapping
from typing import Generic, TypeAlias, TypeVar

from engine.tables.proven import GRADES
from ui.stored.records import LARGEST, write_record
from ui.stored.store import Store

T = TypeVar("T", str, int, bool)
Facts: TypeAlias = Mapping[str, object]  # may hold a newer version's; never changed in place

NO_FACTS: Facts = {}
RANDOM = "random"  # any shuffle, proved or not
GRADE_CHOICES = ("any", *GRADES, RANDOM)

_NUMBERS = range(-LARGEST, LARGEST)
_LASTING: set[str] = set()


class Fact(Generic[T]):
    def __init__(
        self, name: str, default: T, lasting: bool = False, values: Container[object] | None = None
    ) -> None:
        """The name is stored, so it never changes. A lasting fact passes to the game's result."""
        self.name = name
        self._default: T = default
        self._values: Container[object] | None = _NUMBERS if type(default) is int else values
        if lasting:
            _LASTING.add(name)

    def among(self, facts: Facts) -> T:
        """Its value, or the default if it is missing or is not one that it can have."""
        value = facts.get(self.name)
        if type(value) is type(self._default) and (self._values is None or value in self._values):
            return value
        return self._default


def lasting(facts: Facts) -> Facts:
    return {name: value for name, value in facts.items() if name in _LASTING}


def load_facts(store: Store, key: str) -> Facts:
    record = store.record(key)
    facts = record.fields.get("facts") if record else None
    return facts if isinstance(facts, dict) else NO_FACTS


def keep_facts(store: Store, key: str, facts: Facts) -> None:
    if facts != load_facts(store, key):
        store.put_unless_newer(key, write_record(facts=facts) if facts else None)


ASKED_GRADE = Fact("asked-grade", "", values=GRADE_CHOICES)  # if the first release lacks it
TAKEN_UP = Fact("taken-up", 0, lasting=True)  # how often it was resumed after giving up
COUNTED = Fact("counted", False)  # its win is on record under another id
SEEN = Fact("seen", "")  # the cards shown before moves were undone and replaced
ORDER = Fact("order", 0)  # a result's place in time, where the clock had gone back
DEALT = Fact("dealt", False)  # we chose the deal, and not the player
GRADE = Fact("grade", "", lasting=True, values=GRADES)  # of the deal, as the solver found
SOLVER_MOVES = Fact("par", 0, lasting=True)  # in its win; the par of earlier releases
PAR = Fact("fair-par", 0, lasting=True)  # see play/par.py
RIVAL = Fact("rival", "", lasting=True)  # the result that came with a friend's link
CHORES = Fact("chores", "")  # moves made for the player, as "12:AHf", which undo passes over
REVIEWED = Fact("reviewed", "")  # of a review or its practice: the id of the game before it
TRIED_FROM = Fact("tried-from", "")  # of practice: where it began; see modes/practice.py
LESSON = Fact("lesson", "")  # the name of the lesson that is being taken or reviewed
OWN_GAME = Fact("lesson-from", "")  # the id of the player's own game, to go back to
DEAD_END = Fact("dead-end", False, lasting=True)  # it reached one, so a loss is not a giving up
MOST_EARNED = Fact("most-earned", LARGEST, lasting=True)  # caps its payout: see `mark_assisted`
BANKROLL = Fact("bankroll", 0, lasting=True)  # of Vegas: the `bankroll_from` under which it ended
DEAL_KEY = Fact("deal-key", "")  # of an archived result, in place of its deal
GLIMPSED = Fact("glimpsed", "", lasting=True)  # since when undone moves' cards were seen: "12:7H"
SKILL = Fact("skill", "")  # of a result: what its review found; see skill.py
BETTER = Fact("better", "")  # of practice or a puzzle: the line that the review preferred
PUZZLE = Fact("puzzle", "")  # which one, and where it starts; see modes/numbered_puzzle.py
OWN_MISTAKE = Fact("own-mistake", "")  # of a puzzle from one's own game: as TRIED_FROM
SERIES = Fact("series", "")  # of a puzzle: what it is one of; see coach/puzzles/series.py
WINNING_LINE = Fact("winning-line", "")  # from the deal, where finding one again would be slow
ONE_PASS = Fact("one-pass", False, lasting=True)  # it was won without turning the waste over

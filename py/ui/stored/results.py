"""The formats of a finished game: a record with its moves, and a short row without them."""

import re
from datetime import date
from typing import NamedTuple
from zlib import crc32

from engine.catalogue import VARIANTS
from engine.errors import quoted
from ui.stored.facts import DEAL_KEY, GLIMPSED, NO_FACTS, ORDER, SKILL, Fact, Facts, T
from ui.stored.records import (
    DamagedError,
    NewerVersionError,
    Record,
    base36,
    read_day,
    read_id,
    write_day,
    write_record,
)
from ui.text.language import _

# The outcomes. Stored results hold these letters, so they never change.
CLEAN, HELPED, ASSISTED, LOST = "C", "H", "A", "L"
_OUTCOMES = (CLEAN, HELPED, ASSISTED, LOST)
_LONGEST_NUMBER = 12  # digits; a longer deal is spelt out in cards
LAST_MOMENT = 2**47  # milliseconds, in the year 6429; much later dates cannot be shown
_ROW = r"\b[0-9A-Za-z]{1,32},[a-z0-9]{1,16},[A-Z](?:,-?[0-9a-z]{1,10}){4},(?:\d{4}-\d\d-\d\d)?"


class Result(NamedTuple):
    id: str
    variant: str
    outcome: str
    ended: int  # milliseconds since 1970
    seconds: int
    moves: int
    score: int
    day: date | None = None
    deal: str = ""  # the deal and the line are kept for recent games only
    line: str = ""
    facts: Facts = NO_FACTS
    unknown: Facts = NO_FACTS  # fields of the record that a newer version wrote

    @property
    def won(self) -> bool:
        return self.outcome != LOST

    @property
    def summary(self) -> tuple[str, str, str, int, int, int, int]:
        """What every copy of one result has in common, though some lack its moves or facts."""
        return self.id, self.variant, self.outcome, self.ended, self.seconds, self.moves, self.score

    @property
    def order(self) -> int:
        """A time that grows from each result to the next, even if the clock was put back."""
        return self.fact(ORDER) or self.ended if self.facts else self.ended

    @property
    def deal_key(self) -> str:
        """The same for all of a variant's games of one deal. Empty if the deal is not known."""
        if self.day:
            return self.day.isoformat()
        return deal_key(self.deal) if self.deal else self.fact(DEAL_KEY)

    def without_moves(self) -> "Result":
        """As it is archived. It keeps enough to tell whether its deal is played again."""
        known = {DEAL_KEY.name: self.deal_key} if self.deal and not self.day else {}
        facts = {name: value for name, value in self.facts.items() if name != GLIMPSED.name}
        if skill := self.fact(SKILL):  # its figure, without the habits
            facts[SKILL.name] = " ".join(skill.split()[:3])
        return self._replace(deal="", line="", facts=facts | known)

    def fact(self, fact: Fact[T]) -> T:
        return fact.among(self.facts)


def deal_key(deal_id: str) -> str:
    """A short name for a deal within its variant."""
    name = deal_id.partition("-")[2]
    return name if len(name) <= _LONGEST_NUMBER else f"#{base36(crc32(name.encode()))}"


def write_row(result: Result) -> str:
    numbers = map(base36, (result.ended, result.seconds, result.moves, result.score))
    return ",".join([result.id, result.variant, result.outcome, *numbers, write_day(result.day)])


def read_row(row: object) -> Result:
    if not isinstance(row, str):
        raise DamagedError(_("A result is not text."))
    try:
        game_id, variant, outcome, *digits, day = (columns := row.split(",", 8))[:8]
        ended, seconds, moves, score = numbers = [int(number, 36) for number in digits]
    except ValueError:
        raise _bad_row(row) from None
    if min(ended, seconds, moves, score + LAST_MOMENT) < 0 or max(numbers) > LAST_MOMENT:
        raise _bad_row(row)
    result = Result(read_id(game_id), variant, outcome, ended, seconds, moves, score, read_day(day))
    if variant in VARIANTS and outcome in _OUTCOMES and len(columns) == 8:
        return result
    raise NewerVersionError if re.match(_ROW, row) and len(row.split()) == 1 else _bad_row(row)


def rows_in(text: str) -> list[str]:
    """The intact rows of a damaged record. The text may not even be JSON any more."""
    return re.findall(_ROW, text)


def _bad_row(row: str) -> DamagedError:
    return DamagedError(_("The result {text} cannot be read.", text=quoted(row)))


def write_result(result: Result) -> str:
    return write_record(row=write_row(result), deal=result.deal, line=result.line, **result.unknown)


def read_result(record: Record) -> Result:
    return read_row(record.text("row"))._replace(
        deal=record.deal(), line=record.text("line"), unknown=record.besides("row", "deal", "line")
    )

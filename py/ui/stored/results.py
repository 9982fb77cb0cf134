"""The formats of a finished game: a record with its moves, and a short row without them."""

from datetime import date
from typing import NamedTuple

from engine.catalogue import VARIANTS
from engine.deals import read_deal
from engine.errors import quoted
from ui.stored.game import Game, Mark
from ui.stored.records import (
    DamagedError,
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
_LAST_MOMENT = 2**47  # in the year 6429; dates cannot be shown for ever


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

    @property
    def won(self) -> bool:
        return self.outcome != LOST


def outcome_of(game: Game) -> str:
    if not game.won:
        return LOST
    if Mark.ASSISTED in game.marks:
        return ASSISTED
    return HELPED if game.marks & {Mark.UNDONE, Mark.HINTED} else CLEAN


def result_of(game: Game, now: int) -> Result:
    history, outcome = game.history, outcome_of(game)
    figures = game.clock.seconds, history.cursor, game.score
    line = " ".join(history.played)
    return Result(game.id, game.variant, outcome, now, *figures, game.day, history.deal.id, line)


def write_row(result: Result) -> str:
    numbers = map(base36, (result.ended, result.seconds, result.moves, result.score))
    return ",".join([result.id, result.variant, result.outcome, *numbers, write_day(result.day)])


def read_row(row: object) -> Result:
    if not isinstance(row, str):
        raise DamagedError(_("A result is not text."))
    try:
        game_id, variant, outcome, *digits, day = row.split(",")
        ended, seconds, moves, score = numbers = [int(number, 36) for number in digits]
    except ValueError:
        raise _bad_row(row) from None
    known = variant in VARIANTS and outcome in _OUTCOMES
    if not known or min(numbers) < 0 or max(numbers) > _LAST_MOMENT:
        raise _bad_row(row)
    return Result(read_id(game_id), variant, outcome, ended, seconds, moves, score, read_day(day))


def _bad_row(row: str) -> DamagedError:
    return DamagedError(_("The result {text} cannot be read.", text=quoted(row)))


def write_result(result: Result) -> str:
    return write_record(row=write_row(result), deal=result.deal, line=result.line)


def read_result(record: Record) -> Result:
    deal = read_deal(record.text("deal")).id
    return read_row(record.text("row"))._replace(deal=deal, line=record.text("line"))

"""The format of a saved game: a deal and its moves. All else comes from playing them again."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from engine.deals import read_deal
from engine.errors import InputError, quoted
from engine.history import History
from ui.stored import first_release
from ui.stored.clock import Clock
from ui.stored.facts import ASKED_GRADE, NO_FACTS, Facts
from ui.stored.game import Game, Mark
from ui.stored.records import (
    DamagedError,
    Record,
    is_word,
    read_day,
    read_id,
    write_day,
    write_record,
)
from ui.text.language import _

MOST_MOVES = 200_000  # in a game, or in a backup: each has to be played again to be checked
_MOST_SALVAGED = 10_000  # moves; a longer save is no real game, and would hold up the start
_FIELDS = ("id", "deal", "moves", "cursor", "ms", "marks", "day", "grade", "updated")


class Save(NamedTuple):
    id: str
    deal: str
    moves: str
    cursor: int
    ms: int
    marks: frozenset[Mark]
    day: date | None
    grade: str  # one that the first release knows; any other is among the facts
    updated: int  # milliseconds since 1970, but later than any before it if the clock went back
    facts: Facts = NO_FACTS
    unknown: Facts = NO_FACTS  # the fields, marks or grade that a newer version wrote

    @property
    def variant(self) -> str:
        return self.deal.partition("-")[0]

    @property
    def played(self) -> str:
        return " ".join(self.moves.split()[: self.cursor])

    @property
    def progress(self) -> tuple[str, int, frozenset[Mark]]:
        """The part of a save that a player would miss if it were overwritten. The time is not."""
        return self.moves, self.cursor, self.marks

    @property
    def suits_first_release(self) -> bool:
        return self.variant in first_release.VARIANTS and Mark.PRACTICE not in self.marks

    def marked(self, mark: Mark) -> "Save":
        return self._replace(marks=self.marks | {mark})


def family_of(game_id: str) -> str:
    """What the ids of a game's forks share. A game forks when two devices play it differently."""
    return game_id[:9]


def leads_to(earlier: str, later: str) -> bool:
    """Whether one line of moves is the start of another."""
    return not earlier or f"{later} ".startswith(f"{earlier} ")


def save_of(game: Game, now: int, unknown: Facts = NO_FACTS) -> Save:
    history, grade, facts = game.history, game.grade, game.facts
    if grade not in first_release.GRADES:
        grade, facts = "any", {**facts, ASKED_GRADE.name: grade}
    played = history.deal.id, " ".join(history.moves), history.cursor, game.clock.ms
    return Save(game.id, *played, game.marks, game.day, grade, now, facts, unknown)


def game_of(save: Save, ticks: Callable[[], float]) -> Game:
    about = save.marks, save.day, ASKED_GRADE.among(save.facts) or save.grade, save.facts
    return Game(save.id, history_of(save), Clock(ticks, save.ms), *about)


def history_of(save: Save) -> History:
    history = History(read_deal(save.deal))
    history.replay(save.moves.split())
    history.go_to(save.cursor)
    if not history.can_redo:
        history.finish()  # due only if the last moves were lost to damage
    return history


def write_save(save: Save) -> str:
    """The facts are left out: they have a key of their own."""
    newer_marks = save.unknown.get("marks")
    known = {
        "id": save.id,
        "deal": save.deal,
        "moves": save.moves,
        "cursor": save.cursor,
        "ms": save.ms,
        "marks": sorted(save.marks) + (newer_marks if isinstance(newer_marks, list) else []),
        "day": write_day(save.day),
        "grade": save.grade,
        "updated": save.updated,
    }
    return write_record(**{**known, **save.unknown, "marks": known["marks"]})


def read_save(record: Record) -> Save:
    """Checks all but the moves, which are slow to check: `history_of` does that."""
    deal, unknown = record.deal(), record.besides(*_FIELDS)
    moves, marks, grade = record.text("moves"), record.items("marks"), record.text("grade")
    if len(moves.split(maxsplit=MOST_MOVES)) > MOST_MOVES:
        raise DamagedError(_("Its {field} is missing or wrong.", field=quoted("moves")))
    if not all(map(is_word, [grade, *marks])):
        raise DamagedError(_("Its marks or its difficulty are garbled."))
    if newer_marks := [mark for mark in marks if mark not in tuple(Mark)]:
        unknown["marks"] = newer_marks
    if grade not in first_release.GRADES:
        grade, unknown["grade"] = "any", grade
    return Save(
        id=read_id(record.text("id")),
        deal=deal,
        moves=moves,
        cursor=record.number("cursor", most=len(moves.split())),
        ms=record.number("ms"),
        marks=frozenset(mark for mark in Mark if mark in marks),
        day=read_day(record.text("day")),
        grade=grade,
        updated=record.number("updated"),
        unknown=unknown,
    )


def salvage(text: str, game_id: str) -> Save | None:
    """The longest legal start of a damaged save. The text may not even be JSON any more."""

    def field(name: str, pattern: str) -> str:
        found = re.search(rf'"{name}"\s*:\s*{pattern}', text)
        return found[1] if found else ""

    try:
        read_id(game_id)
        history = History(read_deal(field("deal", '"([^"]*)"')))
    except InputError:
        return None
    with suppress(InputError):
        history.replay(field("moves", '"([^"]*)').split()[:_MOST_SALVAGED])
    day = None
    with suppress(InputError):
        day = read_day(field("day", '"([^"]*)"'))

    marks = {mark for mark in Mark if f'"{mark}"' in text} | {Mark.RECOVERED}
    if history.moves:
        marks.add(Mark.MOVED)
    cursor = min(int(field("cursor", r"(\d{1,9})\s*,") or history.cursor), history.cursor)
    ms = int(field("ms", r"(\d{1,12})") or 0)
    moves = " ".join(history.moves)
    return Save(game_id, history.deal.id, moves, cursor, ms, frozenset(marks), day, "any", 0)

"""The format of a saved game: a deal and its moves. All else comes from playing them again."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from engine.deals import read_deal
from engine.errors import InputError
from engine.history import History
from engine.tables.proven import GRADES
from ui.stored.clock import Clock
from ui.stored.game import Game, Mark
from ui.stored.records import DamagedError, Record, read_day, read_id, write_day, write_record
from ui.text.language import _


class Save(NamedTuple):
    id: str
    deal: str
    moves: str
    cursor: int
    ms: int
    marks: frozenset[Mark]
    day: date | None
    grade: str
    updated: int  # milliseconds since 1970

    @property
    def variant(self) -> str:
        return self.deal.partition("-")[0]

    @property
    def progress(self) -> tuple[str, int, frozenset[Mark]]:
        """What a player would miss if it were written over."""
        return self.moves, self.cursor, self.marks


def save_of(game: Game, now: int) -> Save:
    history = game.history
    played = history.deal.id, " ".join(history.moves), history.cursor, game.clock.ms
    return Save(game.id, *played, game.marks, game.day, game.grade, now)


def game_of(save: Save, ticks: Callable[[], float]) -> Game:
    return Game(save.id, history_of(save), Clock(ticks, save.ms), save.marks, save.day, save.grade)


def history_of(save: Save) -> History:
    history = History(read_deal(save.deal))
    history.replay(save.moves.split())
    history.go_to(save.cursor)
    if not history.can_redo:
        history.finish()  # due only if the last moves were lost to damage
    return history


def write_save(save: Save) -> str:
    return write_record(
        **save._asdict() | {"marks": sorted(save.marks), "day": write_day(save.day)}
    )


def read_save(record: Record) -> Save:
    """Checks all but the moves, which are slow to check: `history_of` does that."""
    moves, marks, grade = record.text("moves"), record.items("marks"), record.text("grade")
    if any(mark not in tuple(Mark) for mark in marks):
        raise DamagedError(_("It has an unknown mark."))
    if grade not in ("any", *GRADES):
        raise DamagedError(_("It has an unknown difficulty."))
    return Save(
        id=read_id(record.text("id")),
        deal=read_deal(record.text("deal")).id,
        moves=moves,
        cursor=record.number("cursor", most=len(moves.split())),
        ms=record.number("ms"),
        marks=frozenset(mark for mark in Mark if mark in marks),
        day=read_day(record.text("day")),
        grade=grade,
        updated=record.number("updated"),
    )


def salvage(text: str, game_id: str) -> Save | None:
    """The longest legal start of a damaged save. The text may not even be JSON any more."""

    def field(name: str, pattern: str) -> str:
        found = re.search(rf'"{name}"\s*:\s*{pattern}', text)
        return found[1] if found else ""

    try:
        history = History(read_deal(field("deal", '"([^"]*)"')))
    except InputError:
        return None
    with suppress(InputError):
        history.replay(field("moves", '"([^"]*)').split())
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

"""Reads a backup file, and refuses one that has any fault or is over the limits."""

import json
from collections.abc import Callable, Iterator
from typing import Any, TypeVar
from zlib import crc32

from engine.errors import InputError
from ui.stored import first_release
from ui.stored.archives import ARCHIVE, pack
from ui.stored.backup import (
    APP,
    LISTS,
    NEWER_FIELD,
    Backup,
    check_line,
    check_moves,
    contents_of,
    without_damage,
)
from ui.stored.choices import Choices, later_choices, read_choices
from ui.stored.facts import NO_FACTS, Facts
from ui.stored.records import (
    LARGEST,
    DamagedError,
    NewerVersionError,
    Record,
    base36,
    is_word,
    parse_json,
    read_record,
    write_record,
)
from ui.stored.result_log import RESULT, RESULT_FACTS
from ui.stored.results import Result, read_result, read_row
from ui.stored.saved_games import GAME, GAME_2, GAME_FACTS
from ui.stored.saves import MOST_MOVES, Save, read_save
from ui.stored.store import MemoryStorage, Store
from ui.text.errors import worded
from ui.text.language import N_, _
from ui.text.words import number

MOST_ENTRIES = 200_000  # more than fit in storage

_MOST_BYTES = 20_000_000
_FIELDS = ("app", "settings", "choices", "facts", "kept", *LISTS, *(f"{n}2" for n in LISTS))
_LINES = ("moves", "line")  # the fields that hold moves
_BAD_SAVE = N_("Saved game {number} cannot be used. {cause}")
_BAD_RESULT = N_("Result {number} cannot be used. {cause}")
_BAD_ROW = N_("Archived result {number} cannot be used. {cause}")

T = TypeVar("T")
U = TypeVar("U")


def check_size(size: int) -> None:
    if size > _MOST_BYTES:
        raise InputError(
            _("The file is over {size} MB, too large for a backup.", size=_MOST_BYTES // 10**6)
        )


def read_backup(data: bytes) -> Backup:
    record = _parsed(data)
    games, recent, rows = (_listed(record, name) for name in LISTS)
    kept = {k: v for k, v in _part(record.fields, "kept").items() if isinstance(v, str)}
    _check_limits(games, recent, rows, kept)
    saves, newer_games = _each(_BAD_SAVE, games, _checked_save)
    results, newer_results = _each(_BAD_RESULT, recent, _checked_result)
    archive, newer_rows = _each(_BAD_ROW, rows, read_row)

    kept |= {GAME_2 + _name(game, "id"): write_record(**game) for game in newer_games}
    kept |= {RESULT + _name(result, "row"): write_record(**result) for result in newer_results}
    kept |= dict([pack([], newer_rows)] if newer_rows else [])
    kept |= {NEWER_FIELD + k: write_record(value=v) for k, v in record.besides(*_FIELDS).items()}

    facts = _part(record.fields, "facts")
    of_games, of_results = _part(facts, "games"), _part(facts, "results")
    for prefix, known, read in (
        (GAME_FACTS, of_games, saves),
        (RESULT_FACTS, of_results, results + archive),
    ):
        unread = known.keys() - {one.id for one in read}
        kept |= {prefix + game_id: write_record(facts=known[game_id]) for game_id in unread}
    # `kept` may hold records that this release can read. They are read as if from storage.
    others = without_damage(contents_of(Store(MemoryStorage(kept))))
    return Backup(
        later_choices(others.choices, _choices(record)),
        [save._replace(facts=_part(of_games, save.id)) for save in saves] + others.saves,
        [r._replace(facts=_part(of_results, r.id)) for r in (*archive, *results)] + others.results,
        others.kept,
    )


def _parsed(data: bytes) -> Record:
    check_size(len(data))
    # JSON's own rule for telling its encodings apart. The depth must be checked before parsing.
    text = data.decode(json.detect_encoding(data), "replace").strip()
    if not text:
        raise DamagedError(_("The file is empty."))
    if text.count(",") > 10 * MOST_ENTRIES:  # before parsing makes an object of each
        raise _too_many_entries()
    fields = parse_json(text, _whole) if text[0] in "{[" else None
    if not isinstance(fields, dict) or fields.get("app") != APP:
        raise DamagedError(_("The file is not a Turn Three backup."))
    return Record(fields)


def _whole(digits: str) -> float:
    """Some programs save 1 again as 1.0."""
    value = float(digits)
    return int(value) if value.is_integer() and abs(value) <= LARGEST else value


def _listed(record: Record, name: str) -> list[Any]:
    later = record.items(f"{name}2") if f"{name}2" in record.fields else []
    return record.items(name) + later


def _part(fields: Facts, name: str) -> Facts:
    part = fields.get(name)
    return part if isinstance(part, dict) else NO_FACTS


def _check_limits(
    games: list[object], results: list[object], rows: list[object], kept: dict[str, str]
) -> None:
    """By counting alone, since replaying takes time and memory."""
    kept_rows = sum(text.count(" ") for key, text in kept.items() if key.startswith(ARCHIVE))
    if len(games) + len(results) + len(rows) + len(kept) + kept_rows > MOST_ENTRIES:
        raise _too_many_entries()
    records = (item for item in (*games, *results) if isinstance(item, dict))
    left = MOST_MOVES
    for moves in (*(item.get(name) for item in records for name in _LINES), *_lines_in(kept)):
        if isinstance(moves, str):
            left -= len(moves.split(maxsplit=left))
        if left < 0:
            most = number(MOST_MOVES)
            raise DamagedError(
                _("The file holds over {most} moves, too many for a backup.", most=most)
            )


def _lines_in(kept: dict[str, str]) -> Iterator[object]:
    """The moves of the records that will be played again. A newer version's are not."""
    for key, text in kept.items():
        if not key.startswith((GAME, GAME_2, RESULT)):
            continue
        try:
            record = read_record(text)
            record.deal()
        except NewerVersionError:
            continue
        except InputError:
            yield text  # it may be salvaged
        else:
            yield from map(record.fields.get, _LINES)


def _too_many_entries() -> DamagedError:
    return DamagedError(
        _("The file holds over {most} entries, too many for a backup.", most=number(MOST_ENTRIES))
    )


def _checked_save(item: object) -> Save:
    save = read_save(Record(item))
    check_moves(save)
    return save


def _checked_result(item: object) -> Result:
    result = read_result(Record(item))
    check_line(result)
    return result


def _each(complaint: str, items: list[T], read: Callable[[T], U]) -> tuple[list[U], list[T]]:
    """Those that were read, and those from a newer version."""
    found, newer = [], []
    for place, item in enumerate(items, 1):
        try:
            found.append(read(item))
        except NewerVersionError:
            newer.append(item)
        except InputError as error:
            raise DamagedError(_(complaint, number=place, cause=worded(error))) from None
    return found, newer


def _name(fields: dict[str, object], holder: str) -> str:
    """The id in a record that cannot be read, or else a name that follows from its text."""
    game_id = str(fields.get(holder, "")).partition(",")[0]
    return game_id if game_id and is_word(game_id) else base36(crc32(json.dumps(fields).encode()))


def _choices(record: Record) -> Choices:
    settings = record.fields.get("settings")
    if not isinstance(settings, dict):
        raise DamagedError(_("The settings are missing."))
    for name, values in first_release.SETTINGS.items():
        value = settings.get(name, values[0])
        if type(value) is not type(values[0]) or not (value in values or is_word(value)):
            raise DamagedError(
                _("The setting “{name}” has a value that it cannot have.", name=name)
            )
    return read_choices(record.fields.get("choices"), settings)

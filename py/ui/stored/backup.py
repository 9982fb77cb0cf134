"""The backup file: saves, results and settings, to be merged into another browser's."""

import json
from collections.abc import Callable
from typing import NamedTuple, TypeVar
from zlib import crc32

from engine.deals import read_deal
from engine.errors import InputError
from engine.history import History
from ui.host import StorageError
from ui.stored.game import Mark, unfinished
from ui.stored.ledger import Ledger
from ui.stored.records import VERSION, DamagedError, Record, base36, parse_json
from ui.stored.results import Result, read_result, read_row, write_result, write_row
from ui.stored.saves import Save, history_of, read_save, salvage, write_save
from ui.stored.settings import (
    SETTINGS,
    Settings,
    allows,
    load_settings,
    read_settings,
    write_settings,
)
from ui.stored.shelf import GAME, Shelf
from ui.stored.store import Store
from ui.text.errors import worded
from ui.text.language import N_, _

_APP = "turn-three"
_LARGEST = 20_000_000
_MOST_MOVE_TEXT = 2_000_000  # more would not fit in storage, and would take minutes to check
_BAD_SAVE = N_("Saved game {number} cannot be used. {cause}")
_BAD_RESULT = N_("Result {number} cannot be used. {cause}")
_BAD_ROW = N_("Archived result {number} cannot be used. {cause}")

T = TypeVar("T")
U = TypeVar("U")


class Backup(NamedTuple):
    settings: Settings
    saves: list[Save]
    results: list[Result]


class Imported(NamedTuple):
    """What was new."""

    saves: int
    results: int
    settings: bool


def write_backup(store: Store, shelf: Shelf) -> str:
    """Damaged moves are left out, or the whole file would be refused when it is needed."""
    results = [_sound_result(result) for result in Ledger(store).results()]
    saves = [_sound_save(save) for save in shelf.saves() if unfinished(save.marks)]
    backup = {
        "app": _APP,
        "version": VERSION,
        "settings": json.loads(write_settings(load_settings(store))),
        "games": [json.loads(write_save(save)) for save in saves if save],
        "results": [json.loads(write_result(result)) for result in results if result.deal],
        "archive": [write_row(result) for result in results if not result.deal],
    }
    return json.dumps(backup, indent=1) + "\n"


def _sound_result(result: Result) -> Result:
    try:
        _check_line(result)
    except InputError:
        return result._replace(deal="", line="")
    return result


def _sound_save(save: Save) -> Save | None:
    try:
        history_of(save)
    except InputError:
        return salvage(write_save(save), save.id)
    return save


def _check_line(result: Result) -> None:
    if result.deal:
        history = History(read_deal(result.deal))
        history.replay(result.line.split())
        if history.cursor != result.moves:
            raise DamagedError(
                _("It has {found} of its {moves} moves.", found=history.cursor, moves=result.moves)
            )


def check_size(size: int) -> None:
    if size > _LARGEST:
        raise InputError(
            _("The file is over {size} MB, too large for a backup.", size=_LARGEST // 10**6)
        )


def read_backup(data: bytes) -> Backup:
    check_size(len(data))
    # JSON's own rule for telling its encodings apart. The depth must be checked before parsing.
    text = data.decode(json.detect_encoding(data), "replace").strip()
    if not text:
        raise DamagedError(_("The file is empty."))
    fields = parse_json(text) if text[0] in "{[" else None
    if not isinstance(fields, dict) or fields.get("app") != _APP:
        raise DamagedError(_("The file is not a Turn Three backup."))

    record = Record(fields)
    saves = _each(_BAD_SAVE, record.items("games"), lambda item: read_save(Record(item)))
    recent = _each(_BAD_RESULT, record.items("results"), lambda item: read_result(Record(item)))
    archive = _each(_BAD_ROW, record.items("archive"), read_row)
    if sum(len(s.moves) for s in saves) + sum(len(r.line) for r in recent) > _MOST_MOVE_TEXT:
        raise DamagedError(_("The file holds more moves than a browser can store."))
    _each(_BAD_SAVE, saves, history_of)
    _each(_BAD_RESULT, recent, _check_line)
    return Backup(_settings(fields.get("settings")), saves, [*archive, *recent])


def _each(complaint: str, items: list[T], read: Callable[[T], U]) -> list[U]:
    found = []
    for number, item in enumerate(items, 1):
        try:
            found.append(read(item))
        except InputError as error:
            raise DamagedError(_(complaint, number=number, cause=worded(error))) from None
    return found


def _settings(fields: object) -> Settings:
    if not isinstance(fields, dict):
        raise DamagedError(_("The settings are missing."))
    for name in Settings._fields:
        if name in fields and not allows(name, fields[name]):
            raise DamagedError(
                _("The setting “{name}” has a value that it cannot have.", name=name)
            )
    return read_settings(Record(fields))


def import_backup(backup: Backup, store: Store, shelf: Shelf) -> Imported:
    """Merge the backup in, whole or not at all."""
    ledger = Ledger(store)
    changes, new_results = ledger.changes_to_add(backup.results)
    won = {result.id for result in ledger.results() if result.won}
    ours = {save.id: save for save in shelf.saves()}
    merged = (_to_keep(save, ours, shelf) for save in backup.saves if save.id not in won)
    news = [save for save in merged if save and save.id not in won]
    changes |= {GAME + save.id: write_save(save) for save in news}
    # A game that was won on the other device is no longer in progress on this one.
    for result in backup.results:
        save = ours.get(result.id)
        if result.won and save and unfinished(save.marks) and _leads_to(save.moves, result.line):
            changes[GAME + save.id] = None

    later = backup.settings.changed > load_settings(store).changed and not store.holds_newer(
        SETTINGS
    )
    if later:
        changes[SETTINGS] = write_settings(backup.settings)
    try:
        store.put_all(changes)
    except StorageError as error:
        full = _("This browser's storage is full.")
        blocked = _("This browser's storage is blocked.")
        raise InputError(full if error.trouble == "full" else blocked) from None
    return Imported(len(news), new_results, later)


def _to_keep(theirs: Save, ours: dict[str, Save], shelf: Shelf) -> Save | None:
    """Of two states of one game the further one stays; where they part ways, both do."""
    if not shelf.has(theirs.id):
        return theirs
    mine = ours.get(theirs.id)
    if mine and mine.deal == theirs.deal:
        if _leads_to(theirs.moves, mine.moves):
            return None
        if _leads_to(mine.moves, theirs.moves):
            return theirs._replace(marks=theirs.marks | (mine.marks - {Mark.GIVEN_UP}))
    # The same file always gives the same id, so importing it again adds nothing.
    twin = theirs._replace(id=theirs.id[:9] + base36(crc32(theirs.moves.encode())))
    return None if shelf.has(twin.id) else twin


def _leads_to(earlier: str, later: str) -> bool:
    return not earlier or f"{later} ".startswith(f"{earlier} ")

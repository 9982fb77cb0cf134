"""The backup file: saves, results and settings, to be merged into another browser's.

The first release can import it. What that release would refuse lies in fields that it ignores.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from engine.deals import read_deal
from engine.errors import InputError
from engine.history import History
from ui.stored import first_release
from ui.stored.archives import ARCHIVE, pack
from ui.stored.choices import CHOICES, SETTINGS, Choices, first_settings, load_choices, read_choices
from ui.stored.facts import NO_FACTS, Facts
from ui.stored.game import unfinished
from ui.stored.records import (
    LARGEST,
    VERSION,
    DamagedError,
    NewerVersionError,
    Record,
    base36,
    is_word,
    parse_json,
    write_record,
)
from ui.stored.result_log import LATEST, RESULT, RESULT_FACTS, ResultLog
from ui.stored.results import Result, read_result, read_row, write_result, write_row
from ui.stored.saved_games import GAME, GAME_2, GAME_FACTS, SavedGames
from ui.stored.saves import Save, read_save, salvage, write_save
from ui.stored.store import DAMAGED, Store
from ui.text.errors import worded
from ui.text.language import N_, _
from ui.text.words import number

MOST_MOVES = 200_000  # a thousand long games; each move has to be checked
MOST_ENTRIES = 200_000  # more than fit in storage

_APP = "turn-three"
_MOST_BYTES = 20_000_000
_LISTS = ("games", "results", "archive")
_FIELDS = ("app", "settings", "choices", "facts", "kept", *_LISTS, *(f"{n}2" for n in _LISTS))
_NEWER_FIELD = "backup-field:"  # a field of a newer version's file, kept for the next export
_NOT_EXPORTED = ("last", LATEST, "ready", "picture", "here", DAMAGED.rstrip(":"))
_BAD_SAVE = N_("Saved game {number} cannot be used. {cause}")
_BAD_RESULT = N_("Result {number} cannot be used. {cause}")
_BAD_ROW = N_("Archived result {number} cannot be used. {cause}")

T = TypeVar("T")
U = TypeVar("U")


class Backup(NamedTuple):
    choices: Choices
    saves: list[Save]
    results: list[Result]
    kept: dict[str, str]  # by key: all else, and whatever comes from a newer version


def write_backup(store: Store) -> str:
    """Damaged moves are left out, or the whole file would be refused when it is needed."""
    results = [_exportable_result(result) for result in ResultLog(store).results()]
    in_progress = (save for save in SavedGames(store).all() if unfinished(save.marks))
    saves = list(filter(None, map(_exportable_save, in_progress)))
    choices, kept = load_choices(store), _kept(store, results)

    lists: dict[str, list[object]] = {name + end: [] for end in ("", "2") for name in _LISTS}
    for save in saves:
        end = "" if save.suits_first_release and not save.unknown else "2"
        lists["games" + end].append(json.loads(write_save(save)))
    for result in results:
        end = "" if result.variant in first_release.VARIANTS else "2"
        if result.deal:
            lists["results" + end].append(json.loads(write_result(result)))
        else:
            lists["archive" + end].append(write_row(result))
    facts = {
        "games": {save.id: save.facts for save in saves if save.facts},
        "results": {result.id: result.facts for result in results if result.facts},
    }
    backup = {"app": _APP, "version": VERSION, "settings": first_settings(choices)}
    backup |= {"choices": choices, **lists, "facts": facts, "kept": kept}
    for key in store.names(_NEWER_FIELD):
        if record := store.record(key):
            backup.setdefault(key.removeprefix(_NEWER_FIELD), record.fields.get("value"))
            del kept[key]
    return json.dumps(backup, indent=1) + "\n"


def _kept(store: Store, results: list[Result]) -> dict[str, str]:
    saved_games, result_log, counted = (
        SavedGames(store),
        ResultLog(store),
        {result.id for result in results},
    )

    def is_kept(key: str) -> bool:
        name = key.partition(":")[2]
        if key.startswith((GAME, GAME_2, GAME_FACTS)):
            return store.holds_newer(key) or (saved_games.has(name) and not saved_games.peek(name))
        if key.startswith((RESULT, ARCHIVE)):
            return result_log.holds_newer(key)
        if key.startswith(RESULT_FACTS):
            return store.holds_newer(key) or name not in counted
        return store.holds_newer(key) if key in (SETTINGS, CHOICES) else _is_exported(key)

    return {key: store.get(key) or "" for key in store.names() if is_kept(key)}


def _is_exported(key: str) -> bool:
    return key.partition(":")[0] not in _NOT_EXPORTED


def _exportable_result(result: Result) -> Result:
    try:
        _check_line(result)
    except InputError:
        return result._replace(deal="", line="")
    return result


def _exportable_save(save: Save) -> Save | None:
    try:
        _check_moves(save)
    except InputError:
        left = salvage(write_save(save), save.id)
        return left and left._replace(facts=save.facts)
    return save


def _check_moves(save: Save) -> None:
    History(read_deal(save.deal)).replay(save.moves.split())


def _check_line(result: Result) -> None:
    if result.deal:
        history = History(read_deal(result.deal))
        history.replay(result.line.split())
        if history.cursor != result.moves:
            raise DamagedError(
                _("It has {found} of its {moves} moves.", found=history.cursor, moves=result.moves)
            )


def check_size(size: int) -> None:
    if size > _MOST_BYTES:
        raise InputError(
            _("The file is over {size} MB, too large for a backup.", size=_MOST_BYTES // 10**6)
        )


def read_backup(data: bytes) -> Backup:
    record = _parsed(data)
    games, recent, rows = (_listed(record, name) for name in _LISTS)
    _check_limits(games, recent, rows)
    saves, newer_games = _each(_BAD_SAVE, games, _checked_save)
    results, newer_results = _each(_BAD_RESULT, recent, _checked_result)
    archive, newer_rows = _each(_BAD_ROW, rows, read_row)

    kept = {k: v for k, v in _part(record.fields, "kept").items() if isinstance(v, str)}
    kept |= {GAME_2 + _name(game, "id"): write_record(**game) for game in newer_games}
    kept |= {RESULT + _name(result, "row"): write_record(**result) for result in newer_results}
    kept |= dict([pack([], newer_rows)] if newer_rows else [])
    kept |= {_NEWER_FIELD + k: write_record(value=v) for k, v in record.besides(*_FIELDS).items()}

    facts = _part(record.fields, "facts")
    of_games, of_results = _part(facts, "games"), _part(facts, "results")
    for prefix, known, read in (
        (GAME_FACTS, of_games, saves),
        (RESULT_FACTS, of_results, results + archive),
    ):
        others = known.keys() - {one.id for one in read}
        kept |= {prefix + game_id: write_record(facts=known[game_id]) for game_id in others}
    return Backup(
        _choices(record),
        [save._replace(facts=_part(of_games, save.id)) for save in saves],
        [r._replace(facts=_part(of_results, r.id)) for r in (*archive, *results)],
        {key: text for key, text in kept.items() if _is_exported(key) and key.isprintable()},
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
    if not isinstance(fields, dict) or fields.get("app") != _APP:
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


def _check_limits(games: list[object], results: list[object], rows: list[object]) -> None:
    """By counting alone, since replaying takes time and memory."""
    if len(games) + len(results) + len(rows) > MOST_ENTRIES:
        raise _too_many_entries()
    left = MOST_MOVES
    for item in (*games, *results):
        for name in ("moves", "line"):
            if isinstance(item, dict) and isinstance(moves := item.get(name), str):
                left -= len(moves.split(maxsplit=left))
            if left < 0:
                raise DamagedError(
                    _(
                        "The file holds over {most} moves, too many for a backup.",
                        most=number(MOST_MOVES),
                    )
                )


def _too_many_entries() -> DamagedError:
    return DamagedError(
        _("The file holds over {most} entries, too many for a backup.", most=number(MOST_ENTRIES))
    )


def _checked_save(item: object) -> Save:
    save = read_save(Record(item))
    _check_moves(save)
    return save


def _checked_result(item: object) -> Result:
    result = read_result(Record(item))
    _check_line(result)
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

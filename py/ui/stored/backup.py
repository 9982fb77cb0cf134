"""What a backup holds, and writing its file. backup_reading.py reads one.

The first release can import it. What that release would refuse lies in fields that it ignores.
"""

import json
from typing import NamedTuple

from engine.deals import read_deal
from engine.errors import InputError
from engine.history import History
from ui.stored import first_release
from ui.stored.archives import ARCHIVE
from ui.stored.choices import CHOICES, SETTINGS, Choices, first_settings, load_choices
from ui.stored.game import unfinished
from ui.stored.records import DEEPEST, VERSION, DamagedError, too_deep
from ui.stored.result_log import LATEST, RESULT, RESULT_FACTS, ResultLog
from ui.stored.results import Result, write_result, write_row
from ui.stored.saved_games import GAME, GAME_2, GAME_FACTS, SavedGames
from ui.stored.saves import MOST_MOVES, Save, salvage, write_save
from ui.stored.store import DAMAGED, Store
from ui.text.language import _

APP = "turn-three"
LISTS = ("games", "results", "archive")
NEWER_FIELD = "backup-field:"  # a field of a newer version's file, kept for the next export

_NOT_EXPORTED = ("last", LATEST, "ready", "picture", "here", DAMAGED.rstrip(":"))


class Backup(NamedTuple):
    choices: Choices
    saves: list[Save]
    results: list[Result]
    kept: dict[str, str]  # by key: all else, and whatever comes from a newer version

    @property
    def moves(self) -> int:
        lines = (*(save.moves for save in self.saves), *(result.line for result in self.results))
        return sum(len(line.split()) for line in lines)


def contents_of(store: Store) -> Backup:
    """Its moves have not been checked."""
    results = ResultLog(store).results()
    saves = [save for save in SavedGames(store).all() if unfinished(save.marks)]
    return Backup(load_choices(store), saves, results, _kept(store, results))


def without_damage(backup: Backup) -> Backup:
    """Illegal moves are left out, or the whole file would be refused when it is needed."""
    saves = list(filter(None, map(_legal_save, backup.saves)))
    return backup._replace(saves=saves, results=list(map(_legal_result, backup.results)))


def write_backup(store: Store) -> str:
    """Whatever is stored, the file is one that can be imported."""
    choices, saves, results, kept = without_damage(_within_the_limit(contents_of(store)))
    lists: dict[str, list[object]] = {name + end: [] for end in ("", "2") for name in LISTS}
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
    backup = {"app": APP, "version": VERSION, "settings": first_settings(choices)}
    backup |= {"choices": choices, **lists, "facts": facts, "kept": kept}
    for key in store.names(NEWER_FIELD):
        if record := store.record(key):
            backup.setdefault(key.removeprefix(NEWER_FIELD), record.fields.get("value"))
            kept.pop(key, None)
    text = json.dumps(backup, indent=1)
    return (json.dumps(_pruned(backup, DEEPEST), indent=1) if too_deep(text) else text) + "\n"


def check_moves(save: Save) -> None:
    History(read_deal(save.deal)).replay(save.moves.split())


def check_line(result: Result) -> None:
    if result.deal:
        history = History(read_deal(result.deal))
        history.replay(result.line.split())
        if history.cursor != result.moves:
            raise DamagedError(
                _("It has {found} of its {moves} moves.", found=history.cursor, moves=result.moves)
            )


def _kept(store: Store, results: list[Result]) -> dict[str, str]:
    saved_games, result_log = SavedGames(store), ResultLog(store)
    counted = {result.id for result in results}

    def is_kept(key: str) -> bool:
        name = key.partition(":")[2]
        if key.startswith((GAME, GAME_2, GAME_FACTS)):
            return store.holds_newer(key) or (saved_games.has(name) and not saved_games.peek(name))
        if key.startswith((RESULT, ARCHIVE)):
            return result_log.holds_newer(key)
        if key.startswith(RESULT_FACTS):
            return store.holds_newer(key) or name not in counted
        if key in (SETTINGS, CHOICES):
            return store.holds_newer(key)
        return key.partition(":")[0] not in _NOT_EXPORTED and key.isprintable()

    return {key: store.get(key) or "" for key in store.names() if is_kept(key)}


def _within_the_limit(backup: Backup) -> Backup:
    """With too many moves for an import, results lose theirs, and then the longest games go."""
    if backup.moves <= MOST_MOVES:
        return backup
    saves, left = [], MOST_MOVES
    for save in sorted(backup.saves, key=lambda save: len(save.moves)):
        left -= len(save.moves.split())
        if left >= 0:
            saves.append(save)
    return backup._replace(saves=saves, results=[r.without_moves() for r in backup.results])


def _pruned(value: object, depth: int) -> object:
    """A record may be nested as deeply as a file, and lies a few levels down in one."""
    if isinstance(value, dict):
        return {key: _pruned(part, depth - 1) for key, part in value.items()} if depth else None
    if isinstance(value, list | tuple):
        return [_pruned(part, depth - 1) for part in value] if depth else None
    return value


def _legal_result(result: Result) -> Result:
    try:
        check_line(result)
    except InputError:
        return result.without_moves()
    return result


def _legal_save(save: Save) -> Save | None:
    try:
        check_moves(save)
    except InputError:
        left = salvage(write_save(save), save.id)
        return left and left._replace(facts=save.facts)
    return save

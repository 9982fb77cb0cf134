"""A copy of one game and its result as a single text, for keeping outside localStorage."""

from typing import NamedTuple

from engine.errors import InputError
from ui.stored.outcomes import with_outcome
from ui.stored.records import Record, read_record, write_record
from ui.stored.result_log import ResultLog
from ui.stored.results import Result, read_result, write_result
from ui.stored.saved_games import SavedGames
from ui.stored.saves import Save, read_save, write_save


class Copy(NamedTuple):
    save: Save
    result: Result | None = None


def write_copy(copy: Copy) -> str:
    save, result = copy
    fields = {"game": write_save(save), "game_facts": save.facts}
    if result:
        fields |= {"result": write_result(result), "result_facts": result.facts}
    return write_record(**fields)


def read_copy(text: str) -> Copy | None:
    try:
        record = read_record(text)
        save = read_save(read_record(record.text("game")))
        save = save._replace(facts=_facts(record, "game_facts"))
        if "result" not in record.fields:
            return Copy(save)
        result = read_result(read_record(record.text("result")))
        return Copy(save, result._replace(facts=_facts(record, "result_facts")))
    except InputError:
        return None


def _facts(record: Record, name: str) -> dict[str, object]:
    facts = record.fields.get(name)
    return facts if isinstance(facts, dict) else {}


def put_back(save: Save, saved_games: SavedGames, result_log: ResultLog) -> None:
    """Store a game again that has gone from storage. Any result that it got meanwhile stands."""
    saved_games.put(with_outcome(save, result_log.find(save.id)))

"""The format of an archive: many results as rows, and their facts as columns beside them."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from engine.errors import InputError
from ui.stored.records import NewerVersionError, base36, read_record, write_record
from ui.stored.results import Result, read_row, rows_in, write_row

ARCHIVE = "archive:"


class Unpacked(NamedTuple):
    results: list[Result]
    newer_rows: list[str]
    newer: bool  # it holds something that only a newer version understands
    damaged: bool


def pack(results: Sequence[Result], newer_rows: Sequence[str] = ()) -> tuple[str, str]:
    """The key and the text. The key follows from the text, so tabs that race write the same."""
    rows = " ".join([*map(write_row, results), *newer_rows])
    names = sorted({name for result in results for name in result.facts})
    blanks = [None] * len(newer_rows)
    facts = {name: [result.facts.get(name) for result in results] + blanks for name in names}
    text = write_record(rows=rows, facts=facts) if facts else write_record(rows=rows)
    return ARCHIVE + rows.partition(",")[0] + _checksum(text), text


def is_as_written(key: str, text: str) -> bool:
    """Whether the checksum in the key fits. The first release's checksum is of the rows alone."""
    rows = text.removeprefix('{"version":1,"rows":"').removesuffix('"}')
    return key.endswith((_checksum(text), _checksum(rows)))


def unpack(text: str) -> Unpacked:
    """From a damaged archive, the rows that are intact are still read."""
    try:
        record = read_record(text)
        rows, columns = record.text("rows").split(), record.fields.get("facts")
    except NewerVersionError:
        return Unpacked([], [], newer=True, damaged=False)
    except InputError:
        return _read(rows_in(text), None)._replace(damaged=True)
    found = _read(rows, columns)
    return found._replace(newer=found.newer or bool(record.besides("rows", "facts")))


def _read(rows: list[str], columns: object) -> Unpacked:
    named = columns.items() if isinstance(columns, dict) else ()
    # Where damage has joined or split rows, the columns no longer say whose facts they are.
    facts = [(name, c) for name, c in named if isinstance(c, list) and len(c) == len(rows)]
    results, newer, broken = [], [], []
    for index, row in enumerate(rows):
        try:
            result = read_row(row)
        except NewerVersionError:
            newer.append(row)
        except InputError:
            broken.append(row)
        else:
            own = {name: column[index] for name, column in facts if column[index] is not None}
            results.append(result._replace(facts=own) if own else result)
    return Unpacked(results, newer, bool(newer), bool(broken))


def _checksum(text: str) -> str:
    return base36(crc32(text.encode(errors="replace")))

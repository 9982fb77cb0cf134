"""The findings of the latest reviews, so that a second look is immediate. It is only a cache."""

import json
from contextlib import suppress
from zlib import crc32

from ui.coach.review.findings import Findings
from ui.host import StorageError
from ui.play.questions import Finding
from ui.stored.records import base36, write_record
from ui.stored.store import Store

FINDINGS = "here:findings:"
_MOST_KEPT = 100


def load_findings(store: Store, subject: str) -> Findings | None:
    """`subject` says what was analysed, and how. Its checksum shows any damage."""
    record = store.record(FINDINGS + _checksum(subject))
    text = record.fields.get("findings") if record else None
    if not (record and isinstance(text, str) and text.isascii()):
        return None
    if record.fields.get("sum") != _checksum(subject + text):
        return None
    chances, costly, worst_luck, skill, choices = json.loads(text)
    found = (Finding(at, was, now, clear, tuple(line)) for at, was, now, clear, line in costly)
    return Findings(1, True, tuple(chances), tuple(found), worst_luck, skill, choices)


def keep_findings(store: Store, subject: str, findings: Findings, now: int) -> None:
    _progress, _done, *found = findings
    text = json.dumps(found, separators=(",", ":"))
    record = write_record(time=now, findings=text, sum=_checksum(subject + text))
    # A record begins with its time, so the texts sort from the oldest.
    stored = sorted((text, key) for key, text in store.texts(FINDINGS).items())
    changes: dict[str, str | None] = {key: None for _text, key in stored[: 1 - _MOST_KEPT]}
    with suppress(StorageError):  # without room, the review is made again when it is wanted
        store.put_all(changes | {FINDINGS + _checksum(subject): record})


def _checksum(text: str) -> str:
    return base36(crc32(text.encode()))

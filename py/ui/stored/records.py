"""Versioned JSON records. Stored text may be damaged or hostile, so every field is checked."""

import json
import re
from collections.abc import Callable
from datetime import date
from typing import Any

from engine.catalogue import VARIANTS
from engine.deals import read_deal
from engine.errors import InputError, quoted
from ui.text.language import _

VERSION = 1
LARGEST = 2**53  # of the numbers in a record

_COMPACT = json.JSONEncoder(separators=(",", ":"))
_DEAL_NUMBER = r"0|[1-9][0-9]{0,11}"
DEEPEST = 16
_MOST_BRACKETS = 200_000
_NOT_BRACKETS = r'(?s)"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++'


class DamagedError(InputError):
    """Stored text that is not what its format says."""


class NewerVersionError(InputError):
    """A record from a later release, which must be left as it is."""

    def __init__(self) -> None:
        super().__init__(_("It comes from a newer version of Turn Three."))


def write_record(**fields: object) -> str:
    return _COMPACT.encode({"version": VERSION, **fields})


def parse_json(text: str, parse_float: Callable[[str], object] | None = None) -> object:
    if too_deep(text):
        raise DamagedError(_("It is nested too deeply."))
    try:
        return json.loads(text, parse_float=parse_float)
    except json.JSONDecodeError as error:
        raise DamagedError(
            _("It is cut short or garbled at line {line}.", line=error.lineno)
        ) from None
    except ValueError:
        raise DamagedError(_("It holds a number that is too long.")) from None


def too_deep(text: str) -> bool:
    """Asked before parsing, because deep recursion kills the interpreter under WebAssembly."""
    opened = text.count("[") + text.count("{")
    if opened <= DEEPEST:
        return False
    if opened > _MOST_BRACKETS:
        return True
    brackets = re.sub(_NOT_BRACKETS, "", text).replace("{", "[").replace("}", "]")
    for _level in range(DEEPEST):
        brackets = brackets.replace("[]", "")
    return "[]" in brackets or brackets.count("[") > DEEPEST


class Record:
    """Each reader gives a field of the right kind, or raises DamagedError naming it."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise DamagedError(_("It is not a record."))
        self.fields: dict[str, Any] = fields
        if self.number("version", least=1) > VERSION:
            raise NewerVersionError

    def number(self, name: str, least: int = 0, most: int = LARGEST) -> int:
        value = self.fields.get(name)
        # Not isinstance, which lets true pass as 1.
        if type(value) is not int or not least <= value <= most:
            raise _bad(name)
        return value

    def text(self, name: str) -> str:
        value = self.fields.get(name)
        if not isinstance(value, str):
            raise _bad(name)
        return value

    def items(self, name: str) -> list[object]:
        value = self.fields.get(name)
        if not isinstance(value, list):
            raise _bad(name)
        return value

    def deal(self) -> str:
        text = self.text("deal")
        variant, hyphen, number = text.partition("-")
        if hyphen and variant and is_word(variant) and variant.lower() not in VARIANTS:
            raise NewerVersionError
        # A clean id needs no shuffle to check it.
        clean = variant in VARIANTS and re.fullmatch(_DEAL_NUMBER, number)
        return text if clean else read_deal(text).id

    def besides(self, *known: str) -> dict[str, object]:
        """The fields that a newer version has added."""
        return {k: v for k, v in self.fields.items() if k != "version" and k not in known}


def is_word(value: object) -> bool:
    """Whether it is short, and harmless in a key, a selector or an attribute."""
    if not isinstance(value, str) or len(value) > 32 or not value.isascii():
        return False
    return all(letter.isalnum() or letter in "-_" for letter in value)


def read_record(text: str) -> Record:
    return Record(parse_json(text))


def read_id(text: str) -> str:
    if not (text.isascii() and text.isalnum() and len(text) <= 32):
        raise _bad("id")
    return text


def read_day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise _bad("day") from None


def write_day(day: date | None) -> str:
    return day.isoformat() if day else ""


def base36(number: int) -> str:
    if number < 0:
        return "-" + base36(-number)
    digits = ""
    while number:
        number, digit = divmod(number, 36)
        digits = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + digits
    return digits or "0"


def _bad(name: str) -> DamagedError:
    return DamagedError(_("Its {field} is missing or wrong.", field=quoted(name)))

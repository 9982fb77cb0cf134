"""The catalogue of messages. Each is a whole text with named blanks, and is never taken apart."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Literal, Protocol, TypeAlias

from engine.errors import N_

__all__ = ["N_", "DateStyle", "Formats", "_", "formats", "home_tag", "ngettext", "pgettext", "use"]

# "15 June 2026", "15 Jun", "June 2026", "Mon"
DateStyle: TypeAlias = Literal["long", "short", "month", "weekday"]


class Formats(Protocol):
    """How the player's language writes values. The browser's `Intl` knows."""

    @property
    def first_weekday(self) -> int:
        """0 is Monday."""

    def number(self, value: int) -> str: ...

    def percent(self, share: float) -> str: ...

    def date(self, day: date, style: DateStyle) -> str: ...


class _Language:
    catalogue = NullTranslations()
    formats: Formats


def use(catalogue: bytes | None, formats: Formats) -> None:
    """`catalogue` is a compiled .mo file, or None for English."""
    _Language.catalogue = GNUTranslations(BytesIO(catalogue)) if catalogue else NullTranslations()
    _Language.formats = formats
    for remembered in (_, ngettext, pgettext):
        remembered.cache_clear()


def home_tag(code: str, wishes: Iterable[str]) -> str:
    """Of the browser's languages, the one that says where the player of language `code` lives."""
    pattern = r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?(?=-|$)"
    tags = [found[0] for wish in wishes if (found := re.match(pattern, wish))]
    if code != "en":  # browsers list these unasked
        tags = [tag for tag in tags if tag not in ("en-US", "en")]
    first = tags[0] if tags else code
    return next((tag for tag in tags if tag.startswith(f"{first}-")), first)


def formats() -> Formats:
    return _Language.formats


# Every move names every card for a screen reader, and nearly all as it did the move before.
@lru_cache(maxsize=1024)
def _(message: str, /, **blanks: object) -> str:
    """A whole number in a blank is written the language's way; pass a deal's number as text."""
    return _filled(_Language.catalogue.gettext(message), blanks)


@lru_cache(maxsize=256)
def ngettext(one: str, many: str, n: int, /, **blanks: object) -> str:
    """The count fills the blank {n}. Catalogues have no rules for negative ones."""
    return _filled(_Language.catalogue.ngettext(one, many, abs(n)), {"n": n, **blanks})


@lru_cache(maxsize=256)
def pgettext(context: str, message: str, /, **blanks: object) -> str:
    return _filled(_Language.catalogue.pgettext(context, message), blanks)


def _filled(message: str, blanks: dict[str, object]) -> str:
    number = _Language.formats.number
    return message.format_map({k: number(v) if type(v) is int else v for k, v in blanks.items()})

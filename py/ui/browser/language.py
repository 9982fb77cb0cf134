"""The page's language, with numbers, dates and lists written by `Intl`."""

from datetime import date
from functools import cached_property
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from ui.text.language import DateStyle, use

_DATE_STYLES: dict[DateStyle, dict[str, str]] = {
    "long": {"day": "numeric", "month": "long", "year": "numeric"},
    "short": {"day": "numeric", "month": "short"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}
_EPOCH = date(1970, 1, 1)
_DAY_MS = 86_400_000


class IntlFormats:
    """Each formatter is made on first use, since making one loads the locale's data."""

    first_weekday = 0

    def __init__(self, locale: str) -> None:
        self._locale = locale
        self._dates: dict[DateStyle, Any] = {}

    def number(self, value: int) -> str:
        # Every language that we ship writes these alike, and they are nearly all that play needs.
        return str(value) if 0 <= value < 1000 else str(self._numbers.format(value))

    def percent(self, share: float) -> str:
        percents = window.Intl.NumberFormat.new(self._locale, to_js({"style": "percent"}))
        return str(percents.format(share))

    def date(self, day: date, style: DateStyle) -> str:
        if style not in self._dates:
            options = to_js(_DATE_STYLES[style] | {"timeZone": "UTC"})
            self._dates[style] = window.Intl.DateTimeFormat.new(self._locale, options)
        return str(self._dates[style].format(float((day - _EPOCH).days * _DAY_MS)))

    def listed(self, items: tuple[str, ...]) -> str:
        return str(self._lists.format(to_js(list(items)))) if len(items) > 1 else "".join(items)

    @cached_property
    def _numbers(self) -> Any:
        return window.Intl.NumberFormat.new(self._locale)

    @cached_property
    def _lists(self) -> Any:
        return window.Intl.ListFormat.new(self._locale)


def set_language() -> None:
    use(None, IntlFormats("en-GB"))

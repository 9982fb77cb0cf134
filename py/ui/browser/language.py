"""The page's language, with numbers and dates written by `Intl`."""

from datetime import date
from functools import cached_property
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from ui.text.language import DateStyle, home_tag, use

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

    def __init__(self, code: str) -> None:
        self._code = code
        self._dates: dict[DateStyle, Any] = {}

    @cached_property
    def first_weekday(self) -> int:
        locale = window.Intl.Locale.new(self._locale)
        # Older browsers have a property in place of the method, and some have neither.
        if hasattr(locale, "getWeekInfo"):
            return int(locale.getWeekInfo().firstDay) - 1
        return int(locale.weekInfo.firstDay) - 1 if hasattr(locale, "weekInfo") else 0

    def number(self, value: int) -> str:
        # Every language that we ship writes these alike, and they are nearly all that play needs.
        return str(value) if 0 <= value < 1000 else str(self._numbers.format(value))

    def percent(self, share: float) -> str:
        percents = window.Intl.NumberFormat.new(self._locale, to_js({"style": "percent"}))
        return str(percents.format(share))

    def date(self, day: date, style: DateStyle) -> str:
        if style not in self._dates:
            options = to_js(_DATE_STYLES[style] | {"timeZone": "UTC"})
            self._dates[style] = window.Intl.DateTimeFormat.new(self._date_locale, options)
        return str(self._dates[style].format(float((day - _EPOCH).days * _DAY_MS)))

    @cached_property
    def _locale(self) -> str:
        """The game's language in the player's region, or in the likeliest one."""
        home = window.Intl.Locale.new(home_tag(self._code, window.navigator.languages))
        region = home.maximize().region
        return f"{self._code.partition('-')[0]}-{region}" if region else self._code

    @cached_property
    def _date_locale(self) -> str:
        """Where `Intl` has no English of the region it takes America's, and we the world's."""
        found = window.Intl.DateTimeFormat.new(self._locale).resolvedOptions().locale
        return "en-001" if found == "en" else self._locale

    @cached_property
    def _numbers(self) -> Any:
        return window.Intl.NumberFormat.new(self._locale)


def set_language() -> None:
    """Take up the one that web/js/language.js has chosen and fetched."""
    chosen = window.turnThree.language
    use(chosen.catalogue.encode("latin-1") or None, IntlFormats(chosen.code))

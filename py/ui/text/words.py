"""Counts, times and dates as people say them."""

from collections.abc import Iterable
from datetime import date

from engine.cards import Cards
from ui.text.language import _, formats, ngettext, pgettext

_WIDE_STOPS = "\N{IDEOGRAPHIC FULL STOP}\N{FULLWIDTH EXCLAMATION MARK}\N{FULLWIDTH QUESTION MARK}"


def sentences(*texts: str) -> str:
    """Whole sentences, one after another. A Japanese full stop brings its own space."""
    spaced = (text if text[-1] in _WIDE_STOPS else f"{text} " for text in texts if text)
    return "".join(spaced).removesuffix(" ")


def listed(items: Iterable[str]) -> str:
    """Not by `Intl`, whose first list would hold up the first turn of the stock."""
    # Translators: what stands between the items of a list, with any space that it needs.
    return pgettext("list", ", ").join(items)


def number(value: int) -> str:
    return formats().number(value)


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "\N{MINUS SIGN}")


def moves(count: int) -> str:
    return ngettext("{n} move", "{n} moves", count)


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def long_date(day: date) -> str:
    return formats().date(day, "long")


def short_date(day: date) -> str:
    return formats().date(day, "short")


def figures(seconds: int, move_count: int, score: int) -> str:
    """A result at a glance."""
    return " · ".join([duration(seconds), moves(move_count), points(score)])


def passes_left(recycles: int | None, stock: Cards) -> str:
    """Nothing where there is no limit."""
    if recycles == 0:
        return _("Last pass") if stock else _("No pass left")
    return ngettext("{n} more pass", "{n} more passes", recycles) if recycles else ""

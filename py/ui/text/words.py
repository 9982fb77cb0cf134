"""Counts, times and dates as people say them."""

from datetime import date

from ui.text.language import formats, ngettext


def sentences(*texts: str) -> str:
    """Whole sentences, one after another."""
    return " ".join(filter(None, texts))


def number(value: int) -> str:
    return formats().number(value)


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

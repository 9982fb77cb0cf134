"""The daily deal's calendar and streak.

A win belongs to the deal's date and not to the moment of winning. So midnight, a flight or a
wrong clock cannot cost a day, and a missed day can be made up.
"""

from datetime import date, timedelta

from engine.deals import Deal
from engine.errors import InputError
from engine.tables.daily import FIRST_DAY, daily_deal, last_day
from ui.text.language import _
from ui.text.titles import variant_title
from ui.text.words import long_date

_DAY = timedelta(days=1)


def deal_of(variant: str, day: date) -> Deal:
    deal = daily_deal(variant, day)
    if deal is None:
        raise InputError(
            _(
                "{game} has daily deals only from {first} to {last}.",
                game=variant_title(variant),
                first=long_date(FIRST_DAY),
                last=long_date(last_day(variant)),
            )
        )
    return deal


def streak(won: set[date], today: date) -> int:
    """The run of days that reaches today, or yesterday while today is still to be played."""
    if not date.min < today < date.max:  # a stored game may claim any date
        return 0
    start = today if today in won else today - _DAY
    # After a flight west, days that are now in the future may be won already.
    return _run(won, start, -_DAY) + _run(won, today + _DAY, _DAY)


def best_streak(won: set[date]) -> int:
    firsts = [day for day in won if day == date.min or day - _DAY not in won]
    return max((_run(won, day, _DAY) for day in firsts), default=0)


def _run(won: set[date], day: date, step: timedelta) -> int:
    length = 0
    while day in won and date.min < day < date.max:
        length, day = length + 1, day + step
    return length


def month_after(month: date, months: int) -> date:
    """The first day of the month that comes so many later, or earlier."""
    year, index = divmod(month.year * 12 + month.month - 1 + months, 12)
    return date(year, index + 1, 1)


def days_of(month: date) -> list[date]:
    first = month.replace(day=1)
    # December is told apart because the year 9999 has no month after it.
    length = 31 if month.month == 12 else (month_after(month, 1) - first).days
    return [first + _DAY * n for n in range(length)]


def week(first_weekday: int) -> list[date]:
    """Any seven days that begin on this day of the week."""
    return [date.fromisocalendar(2026, 2, 1) + _DAY * (first_weekday + n) for n in range(7)]

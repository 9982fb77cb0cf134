"""A daily deal is known by its number, however it came to the table."""

from datetime import date, timedelta

from engine.deals import Deal

_DIGITS = len("2026010103")


def day_of(deal: Deal, today: date) -> date | None:
    """The date whose daily deal this is. It may be tomorrow: a friend further east has that."""
    number = deal.id.partition("-")[2]
    if len(number) != _DIGITS:
        return None
    try:
        day = date.fromisoformat(number[:8])
    except ValueError:
        return None
    from engine.tables.daily import daily_deal  # its table is not needed for most deals

    return day if day - today <= timedelta(1) and daily_deal(deal.variant, day) == deal else None

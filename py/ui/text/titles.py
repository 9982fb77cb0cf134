"""What games, deals and grades are called."""

from datetime import date

from engine.catalogue import VARIANTS
from ui.text.language import N_, _
from ui.text.words import short_date

_GRADES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "random": N_("Random")}


def variant_title(code: str) -> str:
    return _(VARIANTS[code].name)


def grade_title(grade: str) -> str:
    return _(_GRADES[grade])


def deal_number(deal_id: str) -> str | None:
    """None for a deal that is given by its cards."""
    number = deal_id.partition("-")[2]
    return number if number.isdigit() else None


def deal_title(deal_id: str, day: date | None = None) -> str:
    if day:
        return _("Daily, {date}", date=short_date(day))
    number = deal_number(deal_id)
    return _("Deal {number}", number=number) if number else _("Custom deal")


def full_title(deal_id: str, day: date | None = None) -> str:
    game, number = variant_title(deal_id.partition("-")[0]), deal_number(deal_id)
    if day:
        return _("{game}, daily deal of {date}", game=game, date=short_date(day))
    if number:
        return _("{game}, deal {number}", game=game, number=number)
    return _("{game}, a custom deal", game=game)

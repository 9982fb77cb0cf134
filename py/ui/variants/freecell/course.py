"""FreeCell's course. tests/ui/test_courses.py proves each lesson."""

from engine.freecell.position import FreeCell
from ui.text.language import N_
from ui.variants.course import Course, Lesson, Played, Tour

_STEPS = (
    ("AHf", N_("To win, build each suit up from Ace to King. Tap or drag the {card}.")),
    ("4S8", N_("Columns go down, red and black in turn. Move the {card}.")),
    ("9Ha", N_("A cell holds any one card. Move the {card} out of the way.")),
    ("ACf", N_("That frees the {card}. Keep cells empty, and more cards can move at once.")),
)


def _ace_home_with_no_cell(start: FreeCell, now: FreeCell) -> bool:
    return any(now.foundations) and not any(now.cells)


def _column_emptied(start: FreeCell, now: FreeCell) -> bool:
    return () in now.columns


def _another_ace_home(start: FreeCell, now: FreeCell) -> bool:
    return now.foundations.count(0) < start.foundations.count(0) and now.cells == start.cells


_LESSONS = {
    "freecell-cells": Lesson(
        N_("Keep the cells free"),
        Played("fc-81"),
        "9S5 5S6 ASf",
        "5Sa",
        N_("Get the {other} home in three moves, and use no cell."),
        N_("A cell is easy to fill and hard to empty. Look for a place in the columns first."),
        goal=_ace_home_with_no_cell,
    ),
    "freecell-room": Lesson(
        N_("Make room for a run"),
        Played("fc-9 JCa 9C7 TD2 KSb 4C7 QDc ACf 2Cf 3D7 5S8 4H8 ASf 7C2 5S5 7Hd QD4 KC8"),
        "JC8 6H2",
        "4Hc",
        N_("Empty the column of the {other} in two moves."),
        N_("Each empty cell lets one more card move at once, and an empty column doubles that."),
        goal=_column_emptied,
    ),
    "freecell-landing": Lesson(
        N_("Keep a landing place"),
        Played("fc-191 3H4 KCa QHb QS2 AHf 7Hc 4S5 5C3 4D3 9Cd 3S3 ASf 2Sf KC6"),
        "2D3 ACf",
        "3Sf",
        N_("Get the {other} home in two moves, and fill no cell."),
        N_("Don't hurry a card home while another needs it."),
        goal=_another_ace_home,
    ),
}

COURSE = Course(Tour("freecell-tour", Played("fc-3"), _STEPS), _LESSONS)

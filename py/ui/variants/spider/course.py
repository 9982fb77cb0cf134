"""Spider's course. tests/ui/test_courses.py proves each lesson."""

from engine.spider.position import Spider, run_of
from ui.text.language import N_
from ui.variants.course import Course, Lesson, Played, Tour

_STEPS = (
    ("3S38", N_("A card goes on any card one rank higher. Tap or drag the {card}.")),
    ("4S84", N_("Cards that go down in one suit move together. Move the {card}.")),
    ("5S4T", N_("A run from King to Ace leaves the table, and eight win. Move the {card}.")),
    ("d", N_("For ten more cards, tap the stock: the pile in the corner.")),
)


def _face_down(position: Spider) -> int:
    return sum(map(len, position.hidden))


def _run_of_four(start: Spider, now: Spider) -> bool:
    return any(len(run_of(column)) >= 4 for column in now.columns)


def _two_turned_up(start: Spider, now: Spider) -> bool:
    return _face_down(now) <= _face_down(start) - 2


def _turned_up_with_a_column_to_spare(start: Spider, now: Spider) -> bool:
    return _face_down(now) < _face_down(start) and () in now.columns


_LESSONS = {
    "spider-suit": Lesson(
        N_("Build in suit"),
        Played("s2-31 9S95 6H1T"),
        "5H8T 4H9T",
        "5H86",
        N_("Make a run of four hearts in two moves."),
        N_("A card goes on any suit, but only cards of one suit move together."),
        goal=_run_of_four,
    ),
    "spider-order": Lesson(
        N_("Start with the higher card"),
        Played("s2-472"),
        "2H82 AS92",
        "AS98",
        N_("Turn up two cards in two moves."),
        N_("Move the higher card first: under another suit, it is stuck."),
        goal=_two_turned_up,
    ),
    "spider-column": Lesson(
        N_("Get the empty column back"),
        Played("s2-68 QH73 9H69 QS86 5S52 8S79 JS78 JS86 AS75 8S74"),
        "8S97 TH96 8S76",
        "QS87",
        N_("Turn up a card in three moves, and still have an empty column."),
        N_("Borrow an empty column for a card that can come out again."),
        goal=_turned_up_with_a_column_to_spare,
    ),
}

COURSE = Course(Tour("spider-tour", Played("s1-17"), _STEPS), _LESSONS)

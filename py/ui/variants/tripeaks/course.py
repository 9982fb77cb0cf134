"""TriPeaks' course. tests/ui/test_courses.py proves each lesson."""

from ui.text.language import N_
from ui.variants.course import Course, Lesson, Played, Tour

_STEPS = (
    ("8C", N_("Take a card one higher or lower than the pile's card. Tap the {card}.")),
    ("9C", N_("Each card of a streak scores more than the last. Take the {card}.")),
    ("TH", N_("To win, clear all three peaks. Take the {card} to turn one up.")),
    ("d", N_("When nothing fits, tap the stock. It never comes round again.")),
    ("KD", N_("King and Ace are neighbours. Take the {card}.")),
)

_LESSONS = {
    "tripeaks-streak": Lesson(
        N_("Find the longer streak"),
        Played(
            "tp-1782 4S 3H d TS 9S TC d QD d d d 6D 7C 8H 7S 8S 9C d 9D d 4H 3D d AS d d AC 2D d d "
            "QH JD d d d 7D 6H d d d d d d 8D 9H d d"
        ),
        "KD",
        "JC",
        N_("Two cards fit. Which one starts the longer streak?"),
        N_("Follow each streak in your head before you take its first card."),
    ),
    "tripeaks-wrap": Lesson(
        N_("Go from King to Ace"),
        Played(
            "tp-25873 7S 8C 9S TD 9H d 7C d d d d d 5C 6H d 3S 2H 3C 4D 3D 2S d 7H 6C d QS d d 2C "
            "AC d QC d d d d d 5D d d d 5S d d TH JS d KD"
        ),
        "AS",
        "QH",
        N_("The {card} fits on the King. Does any other card?"),
        N_("King and Ace are neighbours, so a streak can run on past either."),
    ),
    "tripeaks-uncover": Lesson(
        N_("Turn cards up"),
        Played(
            "tp-7S8D3D4H5H7H6H7C8S9STCJCQHJSQCJDTS9CTDJHQSKCADKSACKDAS2CAH4D4C5C4S3S6DKH6S5S8C7D"
            "2D2SQD8H9D2H9HTH5D3C3H6C 2C AS KD AC KS AD KC QS JH TD 9C TS JD QC JS QH JC TC 9S 8S "
            "7C 6H 5H 4H 3D" + " d" * 23
        ),
        "7H",
        "7S",
        N_("Two Sevens fit. Which one will you take?"),
        N_("Of two alike, take the one that turns up a card."),
    ),
}

COURSE = Course(Tour("tripeaks-tour", Played("tp-541"), _STEPS), _LESSONS)

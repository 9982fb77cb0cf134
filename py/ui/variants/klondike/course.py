"""Klondike's course. tests/ui/test_lessons.py proves each lesson, wherever its unseen cards lie."""

from ui.text.language import N_
from ui.variants.course import Course, Lesson, Played, Tour
from ui.variants.klondike.staging import Endgame

_STEPS = (
    ("ADf", N_("To win, build each suit up from Ace to King. Tap or drag the {card}.")),
    ("5S6", N_("Columns go down, red and black in turn. Move the {card} to turn up a card.")),
    ("KH1", N_("Only a King can fill an empty column. Move the {card}.")),
    ("d", N_("For more cards, tap the stock: the pile in the corner.")),
    ("2S3", N_("Three cards turn, but only the top one can be played. Move the {card}.")),
)

_LESSONS = {
    "look": Lesson(
        N_("Look through the stock first"),
        Endgame("TH, QD, QH, 9H, JH / KD, JD,", stock="8H TD KH", stock_seen=False),
        "d KH7",
        "KD7",
        N_("The {card} could take the empty column. But you have not seen the stock yet."),
        N_("Look before you choose. Here the {other} needed that column."),
        midway=N_("Now you have seen the stock. Which King needs the empty column more?"),
    ),
    "skip": Lesson(
        N_("Skip a card"),
        Endgame(",,,, KH / QS,, KD / TH", "JH KS JS 9H", "KC TS QH"),
        "d r d d TSf",
        "9Hf",
        N_("You need the {other}. Will it still come up if you send the {card} home?"),
        N_("Taking a card shifts all those after it. The {other} needed the {card} left alone."),
        planner=True,
        midway=N_("Good: you left the {card}. Keep turning until the {other} comes up."),
    ),
    "back": Lesson(
        N_("Work from the back"),
        Endgame("KS,,,, KD / 9H,,", "KH JH QS", "8H QH 7H TH KC 6H"),
        "d d 6Hf r d d 7Hf",
        "QSf",
        N_("You need the top card of each group of three. In which order will you take them?"),
        N_("Start with the last: a card taken late leaves the earlier threes as they are."),
        planner=True,
    ),
    "few": Lesson(
        N_("Spend few stock cards"),
        Endgame("TD, QD,,, KD / JD,,", "KC KS QS", "8D KH 9D"),
        "QSf d r d 8Df",
        "QSf KSf KCf",
        N_("Three cards can go home from the waste. Take just enough to bring up the {other}."),
        N_("Taking one card brings up new ones. Taking all three brings up the same as before."),
        planner=True,
        midway=N_("That is one. Do you need another to bring up the {other}?"),
    ),
    "deeper": Lesson(
        N_("Dig in the deeper pile"),
        Endgame("KD,,, KS / QS,,, KH JS JC / QC", stock="QH QD KC"),
        "QC1",
        "QS1",
        N_("Two Queens, and one King to hold them. Which Queen will you move?"),
        N_("The pile that hides more cards is more likely to hide the one that you need."),
    ),
    "king": Lesson(
        N_("Choose the right King"),
        Endgame("5H, 6H, 7H,, 8H, 9H, 4H / QH", "KH", "JH TH KS"),
        "d KS4 QH4",
        "KH4",
        N_("There is one empty column. Is it for the {card}, or for the King still to come?"),
        N_("Choose the King that can hold your Queen. The {other} needs a black one."),
        planner=True,
        midway=N_("Now you have seen both Kings. Which of them can hold the {other}?"),
    ),
    "landing": Lesson(
        N_("Keep a landing place"),
        Endgame("KS, QS,,,,, KD KH KC / TH", stock="QH 9H JH"),
        "d JH2",
        "QSf",
        N_("The {card} can go home. Does any card still need it?"),
        N_("Don't hurry a card home while another needs it. The {card} had to hold the {other}."),
        planner=True,
    ),
    "down": Lesson(
        N_("Bring a card back down"),
        Endgame("KS QD JC, KC, QS,,,, KD KH / TC", "9C QC"),
        "JD3 TC3",
        "QSf",
        N_("The {other} is in the way, and needs a red Jack. Where can you get one?"),
        N_("A card can be dragged back from its foundation to hold another."),
        midway=N_("Good: now the {other} has a place."),
    ),
}

COURSE = Course(Tour("tour", Played("k3-67"), _STEPS), _LESSONS)

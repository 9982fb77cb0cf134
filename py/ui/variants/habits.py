"""The habits that would have saved a mistake. They are also the puzzles' themes."""

from typing import NamedTuple

from ui.text.language import N_


class Habit(NamedTuple):
    title: str  # as advice; marked with N_
    lesson: str  # the nearest, if its game has lessons


# The names are stored, so they never change.
HABITS = {
    "look": Habit(N_("Look through the stock first"), "look"),
    "skip": Habit(N_("Skip a card"), "skip"),
    "back": Habit(N_("Work from the back"), "back"),
    "few": Habit(N_("Spend few stock cards"), "few"),
    "deeper": Habit(N_("Dig in the deeper pile"), "deeper"),
    "king": Habit(N_("Choose the right King"), "king"),
    "landing": Habit(N_("Keep a landing place"), "landing"),
    "down": Habit(N_("Bring a card back down"), "down"),
    "take": Habit(N_("Check before you turn"), "few"),
    "table": Habit(N_("Play from the columns first"), "deeper"),
    "twin": Habit(N_("Choose between two alike"), "king"),
    "cover": Habit(N_("Keep the way home clear"), "landing"),
    "wait": Habit(N_("Move only with a purpose"), "landing"),
    # Pyramid's
    "partner": Habit(N_("Save the last partner"), ""),
    "pair": Habit(N_("Choose the right pair"), ""),
    "spare": Habit(N_("Keep stock cards for the pyramid"), ""),
    "waste": Habit(N_("Check the waste before you turn"), ""),
    "freecell-cells": Habit(N_("Keep the cells free"), "freecell-cells"),
    "freecell-room": Habit(N_("Make room for a run"), "freecell-room"),
    "freecell-landing": Habit(N_("Keep a landing place"), "freecell-landing"),
    "freecell-cover": Habit(N_("Look at what you cover"), "freecell-landing"),
    "spider-suit": Habit(N_("Build in suit"), "spider-suit"),
    "spider-order": Habit(N_("Start with the higher card"), "spider-order"),
    "spider-column": Habit(N_("Get the empty column back"), "spider-column"),
    "spider-deal": Habit(N_("Tidy up before you deal"), "spider-suit"),
    "tripeaks-streak": Habit(N_("Find the longer streak"), "tripeaks-streak"),
    "tripeaks-uncover": Habit(N_("Turn cards up"), "tripeaks-uncover"),
    "tripeaks-take": Habit(N_("Check before you turn"), "tripeaks-wrap"),
    "tripeaks-link": Habit(N_("Keep a card that links a streak"), "tripeaks-streak"),
}

"""Klondike's course, which most tests of lessons use."""

from ui.variants.klondike.course import COURSE

LESSONS, TOUR_STEPS, opening_of = COURSE.lessons, COURSE.tour.steps, COURSE.opening

"""A lesson and its planner, by keyboard on the narrowest phone."""

import pytest
from selenium.webdriver import Keys

from support.table import choose, click, make, press

ROW = """return [...document.querySelectorAll("#planner .turn:not([hidden]) .tops")]
    .map((tops) => [...tops.children].filter((card) => !card.hidden))
    .map((cards) => cards[arguments[0]] ?? cards[0])
    .filter((card) => card.dataset.suit)
    .map((card) => card.textContent + card.dataset.suit)"""
TABLE = "return document.getElementById('table').clientHeight"


@pytest.mark.without_solver
def test_the_planner_shows_and_says_a_shift_in_a_lesson_that_leads_back(launch):
    page = launch((320, 568))
    page.open()
    own = page.data("deal")
    choose(page, "Learn", "Skip a card")
    page.wait("planner.offsetHeight > 0")
    height = page.run(TABLE)
    assert (page.run(ROW, 1), page.run(ROW, 2)) == (["JS", "10S", "QH"], ["JS", "QH"])
    press(page, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT)
    said = page.wait("document.getElementById('planner-shift').textContent")
    assert said == "Next pass, without the 9 of hearts. Buried: 10 of spades (playable)."
    assert page.accessibility_faults() == []
    make(page, "d")
    assert page.run(TABLE) == height
    click(page, "Back to my game")
    page.wait_data("deal", own)

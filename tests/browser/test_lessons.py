"""A lesson and its planner, by keyboard on the narrowest phone."""

import pytest
from selenium.webdriver import Keys

from support.table import choose, click, make, press

TOPS = """return [...document.querySelectorAll("#planner [data-top]:not([hidden])")]
    .map((card) => card.textContent + card.dataset.suit).sort()"""


@pytest.mark.without_solver
def test_the_planner_shifts_for_the_keyboard_in_a_lesson_that_leads_back(launch):
    page = launch((320, 568))
    page.open()
    own = page.data("deal")
    choose(page, "Learn", "Skip a card")
    page.wait("planner.offsetHeight > 0")
    height = page.run("return planner.offsetHeight")
    assert page.run(TOPS) == ["10S", "JS", "QH"]
    press(page, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT)
    said = page.wait("document.getElementById('planner-shift').textContent")
    assert said == "Next pass, without the 9 of hearts. Buried: 10 of spades."
    assert page.run(TOPS) == ["JS", "QH"]
    assert page.accessibility_faults() == []
    make(page, "d")
    assert page.run("return planner.offsetHeight") == height
    click(page, "Back to my game")
    page.wait_data("deal", own)

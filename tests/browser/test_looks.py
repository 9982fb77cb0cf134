"""Themes, the player's own pictures, and what a move and a win are seen to do."""

import pytest

from support.browser import PHONE
from support.positions import link, moves_of
from support.table import choose, make, tap
from tools.art.nap import nap_png

BACK = "getComputedStyle(document.getElementById('card-AH'), '::before').backgroundImage"
FETCHED = """return performance.getEntriesByType("resource").map(({ name }) => name)
    .filter((name) => name.includes("/themes-"))"""
STORED = "return JSON.stringify(localStorage).length"


@pytest.mark.without_solver
def test_themes_are_fetched_when_shown_and_an_own_picture_is_kept(page, tmp_path, thorough):
    picture, text, huge = (tmp_path / name for name in ("mine.png", "words.png", "huge.png"))
    picture.write_bytes(nap_png())
    text.write_text("no picture")
    with huge.open("wb") as file:
        file.truncate(51_000_000)

    page.open(link("k3-3"))
    assert page.run(FETCHED) == []
    choose(page, "Settings", "Cards and table", "Garden", "Wood")
    assert "garden.svg" in page.run(f"return {BACK}")
    assert page.accessibility_faults() == []

    page.find("#back-file").send_keys(str(picture))
    page.wait(f"{BACK}.includes('blob:')")
    for file, words in ((text, "not a picture"), (huge, "larger than 50 MB")):
        page.find("#back-file").send_keys(str(file))
        page.wait("document.getElementById('back-fault').textContent.includes(arguments[0])", words)
    assert page.run(STORED) < 20_000

    page.reload()
    page.wait(f"{BACK}.includes('blob:')")
    choose(page, "Settings", "Cards and table", "Remove")
    page.wait(f"{BACK}.includes('rosette.svg')")

    for felt in (
        page.driver.find_elements("css selector", "#felt-choice label:not(.own)") * thorough
    ):
        felt.click()
        page.run("document.getElementById('looks-dialog').close()")
        assert page.accessibility_faults() == [], felt.text
        choose(page, "Settings", "Cards and table")


@pytest.mark.with_motion
@pytest.mark.without_solver
def test_a_move_is_seen_heard_and_felt_and_a_tap_ends_the_cascade(launch):
    page = launch(PHONE, touch=True)
    page.before_each_page(
        """window.felt = []; window.resumed = 0;
        navigator.vibrate = (pattern) => felt.push(pattern);
        Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "interrupted" });
        AudioContext.prototype.resume = async () => resumed++;"""
    )
    page.open(link("k3-3"))
    choose(page, "Sounds")
    page.find("#menu-dialog .heading button").click()
    tap(page, "AH")
    tap(page, "stock")
    assert page.run("return [felt.length, resumed]") == [2, 3]
    figures = "return [...document.querySelectorAll('.points')].map((each) => each.textContent)"
    assert page.run(figures)[:2] == ["+10", "+5"]
    assert page.find("#slot-stock").get_attribute("data-count") == "21"

    *moves, last = moves_of("py-19")
    page.run("location.hash = arguments[0]", link("py-19", moves))
    page.wait_data("deal", "py-19")
    make(page, last)
    page.wait("document.getElementById('trails')")
    assert page.run(
        """return [...win.querySelectorAll("button")].filter((each) => each.offsetHeight)
            .every((button) => {
                const { x, y, width } = button.getBoundingClientRect();
                return button.contains(document.elementFromPoint(x + width / 2, y + 2));
            })"""
    )
    assert page.text("#cheer").startswith("You won")
    tap(page, "KS")  # wherever the cards of a cleared pyramid lie
    page.wait("!window.trails && !window.cheer && !('ending' in table.dataset)")

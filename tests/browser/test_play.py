"""Whole games, and input as a real browser delivers it."""

import pytest
from selenium.webdriver import ActionChains, Keys

from support.browser import PHONE
from support.positions import GAMES, link, moves_of
from support.table import (
    assert_shows,
    drag,
    make,
    pick,
    played,
    pointer,
    points,
    press,
    save,
    tap,
    tap_quickly,
    wait_still,
)

# The page's clock, put a minute on, so that a quick win earns a time bonus too.
A_MINUTE_PASSES = """const now = performance.now.bind(performance);
performance.now = () => now() + 60000;"""


@pytest.mark.parametrize(("deal", "touch"), [("k3-6", False), ("k3-9", True)])
@pytest.mark.without_solver
def test_a_game_is_won_by_dragging(launch, ending, deal, touch):
    page = launch(PHONE, touch=True) if touch else launch()
    opening, (first, *rest) = ending(deal, 16)
    page.open(link(deal, opening))
    make(page, first)
    page.run(A_MINUTE_PASSES)
    for move in rest:
        if move == "r":
            tap(page, "fC")  # which moves nothing; a test's turn and recycle would be a double tap
        make(page, move)
    page.wait_data("state", "won")

    points_from_play, bonus = GAMES[deal]["score_after"][-1], 700_000 // (save(page)["ms"] // 1000)
    assert page.text("#score") == str(points_from_play + bonus)
    assert page.text("#win-score > :last-child b") == f"{points_from_play + bonus:,}"
    assert page.text("#win-score > :last-child small") == f"{bonus:,} for speed"
    page.wait("!document.getElementById('win').getAnimations().length")
    assert page.accessibility_faults() == []
    page.find("#new-game").click()
    assert (page.data("state"), page.text("#score")) == ("ready", "0")


@pytest.mark.without_solver
def test_pyramid_is_won_by_touch(launch, ending):
    page = launch((320, 568), touch=True)
    opening, moves = ending("py-18")
    page.open(link("py-18", opening))
    for move in moves:
        # On the felt, or two quick moves from the stock would rightly be taken for a double tap.
        pointer(page).move_to_location(8, 100).pointer_down().pointer_up().perform()
        if len(move) == 4:
            tap(page, move[:2])
            tap(page, move[2:])
        else:
            make(page, move)
    page.wait_data("state", "won")
    assert page.text("#score") == "1265"


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.without_solver
def test_taps(launch, touch):
    page = launch(PHONE, touch=touch)
    page.open(link("k3-3"))
    tap_quickly(page, "AH", times=3)
    tap_quickly(page, "stock", times=2)
    x, y = points(page, "AD")[0]
    wobbly = pointer(page).move_to_location(x, y).pointer_down().move_to_location(x + 8, y)
    wobbly.pointer_up().perform()
    assert_shows(page, "k3-3", ["AHf", "d", "d", "ADf"])
    assert page.run("return [visualViewport.scale, String(getSelection())]") == [1, ""]


@pytest.mark.without_solver
@pytest.mark.with_motion
def test_dragging(page):
    page.open(link("k1-3", ["d", "d"]))
    wait_still(page)
    (x, y), home = points(page, "3S")[0], page.find("[data-card='3S']").rect
    pointer(page).move_to_location(x, y).pointer_down().move_to_location(x + 40, y + 400).perform()
    held = page.find("[data-card='3S']").rect
    assert (held["x"] - home["x"], held["y"] - home["y"]) == (40, 400)
    beneath = "return document.elementFromPoint(...arguments).closest('.card').dataset.card"
    assert page.run(beneath, x, y) == "9C"

    pointer(page).pointer_up().perform()
    wait_still(page)
    assert page.find("[data-card='3S']").rect == home

    for interrupt in (lambda: press(page, Keys.ESCAPE), lambda: page.resize((1300, 750))):
        start, end = points(page, "AH", "fH")
        pointer(page).move_to_location(*start).pointer_down().move_to_location(*end).perform()
        assert page.find("#slot-fH").get_attribute("class").endswith("over")
        interrupt()
        pointer(page).pointer_up().perform()
        assert_shows(page, "k1-3", ["d", "d"])


@pytest.mark.without_solver
def test_a_second_finger_and_a_cancelled_touch_lose_nothing(launch):
    page = launch(PHONE, touch=True)
    page.open(link("k3-3"))
    ace, home, stock = ({"x": x, "y": y} for x, y in points(page, "AH", "fH", "stock"))

    def touch(kind, *fingers):
        listed = [finger | {"id": number} for number, finger in enumerate(fingers)]
        page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=listed)
        page.next_frame()

    for last, moves in (("touchCancel", []), ("touchEnd", ["AHf"])):
        touch("touchStart", ace)
        touch("touchMove", home)
        touch("touchStart", home, stock)
        touch(last)
        assert_shows(page, "k3-3", moves)


@pytest.mark.without_solver
def test_a_button_works_straight_after_a_flick(launch):
    page = launch(PHONE, touch=True)
    page.open(link("k3-3"))
    (ace, home), undo = points(page, "AH", "fH"), page.find("#undo").rect
    way = [[a + (b - a) * step / 4 for a, b in zip(ace, home, strict=True)] for step in range(5)]
    now = page.run("return Date.now() / 1000")

    def touch(kind, seconds, *at):
        fingers = [{"x": x, "y": y} for x, y in at]
        page.cdp(
            "Input.dispatchTouchEvent", type=kind, touchPoints=fingers, timestamp=now + seconds
        )

    for step, point in enumerate(way):
        touch("touchMove" if step else "touchStart", step * 0.016, point)
    touch("touchEnd", 0.07)
    touch("touchStart", 0.2, (undo["x"] + 20, undo["y"] + 20))
    touch("touchEnd", 0.25)
    page.wait("document.getElementById('redo').ariaDisabled === 'false'")
    assert (save(page)["moves"], played(page)) == ("AHf", [])


@pytest.mark.without_solver
@pytest.mark.with_motion
def test_after_rapid_undos_and_redos_every_card_is_in_place_and_can_be_dragged(page):
    moves = moves_of("k3-3")
    upto = moves.index("TC4")
    page.open(link("k3-3", moves[:upto]))
    where = """return [...document.querySelectorAll("[data-card]")].map(
        (card) => JSON.stringify(card.getBoundingClientRect()))"""
    before = page.run(where)
    keys = ActionChains(page.driver).key_down(Keys.CONTROL).send_keys("z" * 50)
    keys.key_up(Keys.CONTROL).perform()
    assert played(page) == moves[: upto - 50]
    page.run("for (let i = 0; i < 50; i++) document.getElementById('redo').click()")
    wait_still(page)
    assert page.run(where) == before
    drag(page, "TC", "JD")
    assert_shows(page, "k3-3", moves[: upto + 1])


@pytest.mark.without_solver
def test_games_are_switched_in_the_picker_and_each_is_kept(page):
    page.open(link("k3-3"))
    make(page, "AHf")
    pick(page, "Pyramid")
    pyramid = page.data("deal")
    make(page, "d")
    pick(page, "Klondike")
    assert_shows(page, "k3-3", ["AHf"])
    pick(page, "Pyramid")
    assert_shows(page, pyramid, ["d"])

"""Reloads, links and second tabs."""

import pytest

from support.positions import link, own_moves
from support.table import assert_shows, choose, click, make, save, wait_still

OPENING = ["AHf", "ADf", "3D5", "d"]
PLACES = """return [...document.querySelectorAll("[data-card], [data-slot]")].map(
    (node) => JSON.stringify([node.getBoundingClientRect(), node.dataset.face]))"""
FILL_STORAGE = """localStorage.removeItem(`${turnThree.prefix}picture`);
const sizes = Array.from({ length: 23 }, (_, index) => 1 << (22 - index));
for (const size of sizes) localStorage.setItem(`other-app:${size}`, "");
for (const size of sizes) {
    try { localStorage.setItem(`other-app:${size}`, "x".repeat(size)); } catch {}
}"""


def begin(page):
    page.open(link("k3-3"))
    for move in OPENING:
        make(page, move)


@pytest.mark.with_motion
@pytest.mark.without_solver
def test_a_reload_restores_the_game_and_nothing_jumps(page):
    begin(page)
    page.find("#undo").click()
    page.wait("document.getElementById('time').textContent !== '0:00'")
    wait_still(page)
    before = page.run(PLACES)
    page.before_each_page(
        f"""addEventListener("DOMContentLoaded", () => {{
            window.painted = [document.body.dataset.state, (() => {{ {PLACES} }})()]; }})"""
    )
    page.reload()
    assert page.run("return painted") == ["loading", before]
    assert page.run(PLACES) == before
    assert save(page)["ms"] >= 1000
    assert page.text("#time") != "0:00"
    page.find("#redo").click()
    assert_shows(page, "k3-3", OPENING)


@pytest.mark.without_solver
@pytest.mark.with_motion
def test_in_a_window_of_another_shape_the_cards_glide_from_where_they_were_painted(page):
    page.resize((390, 844))
    begin(page)
    page.before_each_page(
        """const boxes = () => [...document.querySelectorAll("[data-card]")].flatMap((card) => {
            const { x, y, width } = card.getBoundingClientRect();
            return [x, y, width];
        });
        addEventListener("DOMContentLoaded", () => {
            window.painted = boxes();
            new MutationObserver(() => (window.takenOver ??= boxes())).observe(
                document.body, { attributeFilter: ["data-state"] });
        })"""
    )
    page.mark_page()
    page.driver.get("about:blank")
    page.wait("!document.replaced")
    page.resize((844, 390))
    page.open()
    painted, taken_over = page.run("return [painted, takenOver]")
    assert taken_over == pytest.approx(painted, abs=0.5)
    wait_still(page)
    assert page.run("return boxes()") != pytest.approx(painted, abs=20)
    assert_shows(page, "k3-3", OPENING)


@pytest.mark.without_solver
def test_while_loading_the_painted_table_shows_only_the_pictures_that_are_in_sight(page):
    begin(page)
    page.before_each_page(
        """const pictured = (card) => [...document.querySelectorAll(`[data-card="${card}"] *`)]
            .some((node) => node.checkVisibility());
        window.pictures = () => [document.body.dataset.state, pictured("3D"), pictured("KS")];
        addEventListener("DOMContentLoaded", () => (window.painted = pictures()))"""
    )
    page.reload()
    assert page.find("[data-card=KS]").get_attribute("data-face") == "down"
    assert page.run("return painted") == ["loading", True, False]
    assert page.run("return pictures()") == ["ready", True, True]


def test_links(page):
    page.open("?utm_source=chat&deal=K3-3&moves=AHf.ADf).")
    assert_shows(page, "k3-3", OPENING[:2])
    make(page, "3D5")

    page.run("location.hash = '#deal=x<img>-1'")
    page.wait("document.getElementById('message').textContent.includes('unknown game')")
    assert "x<img>" in page.text("#message")
    assert_shows(page, "k3-3", OPENING[:3])

    page.run("location.hash = '#deal=k3-2'")
    page.wait("document.getElementById('message').textContent.includes('cannot be won')")
    click(page, "Back to my game")
    assert_shows(page, "k3-3", OPENING[:3])

    page.open(link("k1-5"))
    make(page, "d")
    page.reload()
    assert_shows(page, "k1-5", ["d"])
    choose(page, "Games", "Carry on")
    assert_shows(page, "k3-3", OPENING[:3])


@pytest.mark.without_solver
def test_two_tabs_keep_each_others_moves(page):
    begin(page)
    first = page.new_tab()
    page.open()
    make(page, "d")
    second = page.switch_tab(first)
    page.wait("document.getElementById('moves').textContent === '5'")
    make(page, "d")
    page.switch_tab(second)
    page.wait("document.getElementById('moves').textContent === '6'")
    page.find("#new-game").click()
    page.switch_tab(first)
    page.reload()
    assert_shows(page, "k3-3", [*OPENING, "d", "d"])


@pytest.mark.without_solver
def test_a_reload_during_the_finish_shows_and_records_one_win(page):
    *moves, last = own_moves("k3-3")
    page.open(link("k3-3", moves))
    make(page, last)
    page.reload(state="won")
    page.find("#undo").click()
    make(page, last)
    page.wait_data("state", "won")
    choose(page, "Statistics", "Turn 3")
    assert page.find("#figures").text.split("\n")[:4] == ["Played", "1", "Won", "1"]


@pytest.mark.without_solver
def test_full_storage_is_said_and_play_goes_on(page):
    begin(page)
    page.run(FILL_STORAGE)
    for _ in range(7):
        make(page, "d")
    assert "storage is full" in page.text("#message")
    assert page.text("#moves") == "11"


@pytest.mark.without_solver
def test_a_paused_game_shows_no_card_at_any_point_of_a_reload(page):
    page.open(link("k3-3"))
    make(page, "d")
    page.find("#clock").click()
    page.before_each_page(
        """(function look() {
            const card = document.querySelector("[data-face=up]");
            window.shown ||= Boolean(card?.checkVisibility({ visibilityProperty: true }));
            requestAnimationFrame(look);
        })()"""
    )
    page.reload()
    assert (page.run("return shown"), page.find("#paused").is_displayed()) == (False, True)
    page.find("#carry-on").click()
    page.wait("shown")

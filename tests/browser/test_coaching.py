"""The coach, with the real worker."""

from selenium.webdriver import Keys

from support.positions import LOST, link, moves_of, own_moves
from support.table import assert_shows, choose, click, make, played, press

# The solver's alone: under --thorough another worker makes the snapshot.
WATCH_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
    constructor(url, options) {
        super(url, options);
        if (String(url).endsWith("/worker.js")) workers.push(this);
    }
};"""


def hinted(page):
    press(page, "h")
    return page.wait("document.getElementById('message').dataset.move")


def test_following_only_hints_wins(page, ending):
    opening, _ = ending("k3-9")
    page.open(link("k3-9", opening))
    page.wait_data("outlook", "winnable")
    while page.run("return document.querySelector('[data-face=down], [data-pile=waste]')"):
        make(page, hinted(page))
        assert page.data("outlook") == "winnable"
    page.wait_data("state", "won")


def test_a_plan_is_drawn_and_is_spoken_in_words(page):
    page.open(link("k3-3", moves_of("k3-3")[:15]))
    page.wait_data("outlook", "winnable")
    hinted(page)
    click(page, "Plan")
    numbers = "return [...document.querySelectorAll('#arrows b')].map((b) => b.textContent).sort()"
    assert page.run(numbers) == ["1", "2"]
    assert page.run("return document.querySelector('#message .unseen').textContent") == (
        "1. Move the 7 of hearts onto the 8 of spades."
    )
    assert page.accessibility_faults() == []
    make(page, "7H7")
    assert page.run(numbers) == []


def test_status_and_rewind_in_a_lost_game(page):
    moves = LOST["k3-4"].split()
    page.open(link("k3-4", moves[:-1]))
    page.find("#status").click()
    page.wait("document.getElementById('message').innerText.startsWith('Yes')")
    choose(page, "Settings", "Always show if I can win")
    press(page, Keys.ESCAPE)
    page.wait("document.getElementById('status').innerText === 'Still winnable'")
    assert not page.find("#rewind").is_displayed()
    for move in (moves[-1], "d", "d"):
        make(page, move)
    page.wait("document.getElementById('status').innerText === 'No longer winnable'")
    page.find("#hint").click()
    page.wait("document.getElementById('message').textContent.includes('Move 9 lost')")
    assert page.accessibility_faults() == []
    page.find("#rewind").click()
    assert_shows(page, "k3-4", moves[:-1])
    assert page.data("outlook") == "winnable"


def test_show_me_plays_out_an_assisted_win(page):
    moves = own_moves("k3-3")[:-3]
    page.open(link("k3-3", moves))
    page.wait_data("outlook", "winnable")
    page.find("#menu").click()
    # In one go, or a slow machine could see the win played out before the pause.
    page.run(
        "for (const name of arguments) document.querySelector(`[data-do=${name}]`).click()",
        "show-me",
        "pause",
    )
    paused_at = len(played(page))
    click(page, "Step")
    assert len(played(page)) == paused_at + 1
    click(page, "Play")
    page.wait_data("state", "won")
    assert "assisted" in page.text("#win-remark")


def test_a_dead_worker_is_restarted_once_and_play_goes_on(page):
    page.before_each_page(WATCH_WORKERS)
    page.open(link("k3-3"))
    for outlook in ("winnable", "unknown"):
        page.wait_data("outlook", "winnable")
        page.run("workers.at(-1).dispatchEvent(new Event('error'))")
        make(page, "d")
        page.wait_data("outlook", outlook)
    assert page.run("return workers.length") == 2
    assert hinted(page) == "ADf"


def test_a_lost_game_is_reviewed_by_key_and_tried_again(page):
    moves = LOST["py-5"].split()
    page.open(link("py-5", moves))
    page.find("#hint").click()
    click(page, "Review")
    page.wait(f"message.textContent.startsWith('Move {len(moves)} lost the game')")
    click(page, "Why?")
    assert page.accessibility_faults() == []
    page.run("document.getElementById('review-slider').focus()")
    press(page, Keys.LEFT)
    assert page.text("#moves") == str(len(moves) - 2)
    assert (page.data("mode"), page.find("#hint").is_displayed()) == ("review", False)
    click(page, "Try from here")
    assert (page.data("mode"), page.find("#hint").is_displayed()) == ("practice", True)
    click(page, "Back to the review")
    page.find("#review-leave").click()
    assert_shows(page, "py-5", moves)
    assert page.data("mode") == "game"


def test_the_coach_that_does_not_peek_gives_odds_and_a_ghost_and_finish_ends_a_game(page):
    page.open(link("k3-3"))
    choose(page, "Settings", "Coach doesn't peek")
    press(page, Keys.ESCAPE)
    page.find("#status").click()
    page.wait("/[0-9] in [0-9]/.test(document.getElementById('message').innerText)")
    assert (hinted(page) != "none", page.data("outlook")) == (True, "unknown")
    assert page.find("#message").get_attribute("data-proved") == "no"
    assert len(page.driver.find_elements("css selector", "[data-card]")) == 52
    assert not page.find("#finish").is_displayed()

    page.emulate_media({"prefers-reduced-motion": "reduce"})
    page.run("location.hash = arguments[0]", link("k3-3", own_moves("k3-3")[:-1]))
    page.wait("!document.getElementById('finish').hidden")
    page.find("#finish").click()
    page.wait_data("state", "won")

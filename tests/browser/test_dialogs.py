"""Sharing, the daily deal, statistics and the backup, through their dialogs."""

from datetime import date

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from engine.tables.daily import daily_deal
from engine.tables.proven import proven_numbers
from support.fakes import Player
from support.positions import link, moves_of
from support.table import assert_shows, choose, click, make, played, press, save
from tools.tab import PATIENCE_SECONDS

# Half past eleven on 14 June in UTC, which is 15 June in Auckland.
FIXED_DATE = """const Real = Date;
window.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : ["2026-06-14T23:30Z"])); } };"""
COPIES = """navigator.clipboard.writeText = async (text) => { window.copied = text; };"""
SHARES = """navigator.share = async ({ text }) => {
    if (window.refusing) throw new TypeError("not now");
    window.shared = text;
};"""


def report(page, selector, words):
    page.wait(
        "document.querySelector(arguments[0]).textContent.includes(arguments[1])", selector, words
    )


@pytest.mark.without_solver
def test_the_deal_box(page):
    page.open(link("k1-3"))
    make(page, "d")
    choose(page, "Open a deal")
    press(page, "k3-<b>1", Keys.ENTER)
    assert "“<b>1” is neither" in page.text("#deal-fault")
    assert_shows(page, "k1-3", ["d"])
    page.find("#deal-text").clear()
    page.find("#deal-text").send_keys("12,345", Keys.ENTER)
    assert_shows(page, "k1-12345", [])


@pytest.mark.without_solver
def test_a_shared_win_is_stepped_through_by_a_friend(launch):
    page, moves = launch(), moves_of("py-19")
    page.before_each_page(COPIES + SHARES)
    page.open(link("py-19", moves[:-1]))
    choose(page, "Share", "Share")
    assert page.run("return shared").endswith(f"{page.site}#deal=py-19")

    press(page, Keys.ESCAPE)
    make(page, moves[-1])
    page.find("#win [data-do=share]").click()
    page.run("window.refusing = true")
    page.find("#share").click()
    report(page, "#share-dialog", "Copied")
    assert "1,280 points" in page.run("return copied")
    click(page, "Send a replay")
    replay = page.find("#share-text").get_property("value")

    friend = launch()
    friend.open(replay.removeprefix(page.site))
    click(friend, "Step")
    assert_shows(friend, "py-19", moves[:1])
    friend.run("for (let i = 0; i < 60; i++) document.getElementById('redo').click()")
    friend.wait_data("state", "won")
    choose(friend, "Statistics", "Pyramid")
    assert friend.find("#no-results").is_displayed()


def test_the_daily_deal_goes_by_the_local_date(page):
    page.cdp("Emulation.setTimezoneOverride", timezoneId="Pacific/Auckland")
    page.before_each_page(FIXED_DATE)
    page.open(link("py-19"))
    choose(page, "Today", "Pyramid")
    assert page.data("deal") == daily_deal("py", date(2026, 6, 15)).id

    page.wait_data("outlook", "winnable")
    choose(page, "Show me", "Pause")
    page.run("while (document.body.dataset.state !== 'won') offers.children[2].click()")
    choose(page, "Today")
    assert (page.text("#streak"), page.text("#day-done")) == ("1 day", "1 of 6 done")
    assert page.find("#days .won").get_attribute("aria-label") == "June 15, 2026. Bronze medal: won"
    assert not page.find("#days [data-day='2026-06-16']").is_enabled()
    page.run("document.querySelector('#days .won').focus()")
    press(page, Keys.RIGHT, Keys.UP, Keys.UP, Keys.LEFT, Keys.ENTER, Keys.ENTER)
    assert (page.data("deal"), save(page)["day"]) == (
        daily_deal("k3", date(2026, 5, 31)).id,
        "2026-05-31",
    )


def open_last_result(page, *then):
    choose(page, "Statistics", "Turn 3")
    page.find("#recent summary").click()
    for text in then:
        click(page, text)


@pytest.mark.without_solver
def test_a_grade_is_dealt_at_once_and_a_lost_game_can_be_replayed(page):
    page.open()
    choose(page, "Games", "Hard")
    deal = page.data("deal")
    assert int(deal[3:]) in proven_numbers("k3", "hard")
    press(page, Keys.ESCAPE, "dd")
    page.find("#new-game").click()
    open_last_result(page, "Replay", "Step")
    assert_shows(page, deal, ["d"])
    open_last_result(page, "Deal again")
    assert_shows(page, deal, [])


@pytest.mark.without_solver
def test_a_backup_goes_to_another_device(launch, tmp_path):
    page = launch()
    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    page.open(link("k3-3"))
    make(page, "AHf")
    choose(page, "Settings", "Backup", "Save a backup")
    saved = WebDriverWait(tmp_path, PATIENCE_SECONDS, 0.05)
    (backup,) = saved.until(lambda folder: list(folder.glob("turn-three-*.json")))

    other = launch()
    other.open()
    choose(other, "Settings", "Backup")
    files = {
        "nested too deeply": b"[" * 5000 + b"]" * 5000,
        "over 20 MB": b" " * 20_000_001,
        "Imported 1 game in progress": backup.read_text().replace("\n", "\r\n").encode("utf-16"),
        "here already": backup.read_bytes(),
    }
    for number, (words, content) in enumerate(files.items()):
        (path := tmp_path / f"{number}.txt").write_bytes(content)
        other.find("#import-file").send_keys(str(path))
        report(other, "#backup-report", words)
    press(other, Keys.ESCAPE)
    choose(other, "Games", "Carry on")
    assert played(other) == ["AHf"]


@pytest.mark.without_solver
def test_the_failure_screen_saves_a_backup_without_python(page, tmp_path):
    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    page.open(link("k3-3"))
    make(page, "AHf")
    page.before_each_page("delete window.WebAssembly")
    page.reload(state="failed")
    page.console()
    click(page, "Save a backup")
    saved = WebDriverWait(tmp_path, PATIENCE_SECONDS, 0.05)
    (backup,) = saved.until(lambda folder: list(folder.glob("turn-three.json")))
    elsewhere = Player()
    elsewhere.take_in(backup.read_bytes())
    assert [(game.deal, game.moves) for game in elsewhere.parked] == [("k3-3", "AHf")]


@pytest.mark.without_solver
def test_vegas_losses_hang_below_the_line_and_start_afresh_can_be_undone(page):
    page.open(link("v3-3"))
    make(page, "AHf")
    assert page.text("#bankroll") == "-47"
    press(page, "ndn")
    choose(page, "Statistics", "Vegas Turn 3")
    assert not any(page.find(chart).is_displayed() for chart in ("#chart", "#bank-chart"))
    press(page, Keys.ESCAPE, "dn" * 3)
    assert page.text("#bankroll") == str(-47 - 5 * 52)
    choose(page, "Statistics", "Vegas Turn 3")
    assert page.find("#bank-chart").is_displayed()
    chart, bar = page.run("return [chart, chart.lastChild].map((n) => n.getBoundingClientRect())")
    assert (bar["top"], bar["height"]) == pytest.approx((chart["top"], chart["height"]), abs=1)
    assert page.run("return getComputedStyle(chart, '::before').bottom") == f"{chart['height']}px"
    for button, points in (("Start afresh", "0 points"), ("Undo “Start", "-255 points")):
        click(page, button)
        assert page.text("#bank-total") == points

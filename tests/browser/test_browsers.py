"""The essentials in Firefox and WebKitGTK: `python build.py test --all-browsers`."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from engine.history import read_position
from support.releases import table
from support.snapshots import (
    FAULTS,
    FULL,
    in_python,
    resumed,
    spoil,
    wait_for_snapshot,
    with_way_to_python,
)
from tools.browsers import find
from tools.tab import Tab

pytestmark = [
    pytest.mark.other_browsers,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Within Selenium's WebKit.
]

CHANCE = "from ui.browser.host import BrowserHost as H; H.random_below(None, 10**15)"
MIDDLE = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)]"""
# WebKit calls a transition finished before it has moved the card, so we look at the cards.
IN_PLACE = """[...document.querySelectorAll("[data-card]")].every((card) =>
    getComputedStyle(card).transform === String(new DOMMatrix(card.style.transform)))"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox") or ""
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    command = [find("xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(find("webkitdriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def drag(tab, card, slot):
    tab.wait(IN_PLACE)
    start, end = tab.run(MIDDLE, f"[data-card='{card}']"), tab.run(MIDDLE, f"[data-slot={slot}]")
    actions = webdriver.ActionChains(tab.driver)
    pointer = actions.w3c_actions.pointer_action
    pointer.move_to_location(*start).pointer_down()
    pointer.move_to_location(start[0] + 30, start[1] - 30).move_to_location(*end).pointer_up()
    actions.perform()
    tab.wait(f"document.querySelector(\"[data-card='{card}']\").dataset.pile === '{slot}'")


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_start_drag_reload_and_offline(browser, host):
    host.files = with_way_to_python(host.files)
    with browser() as driver:
        tab = Tab(driver, host.url)
        tab.open("#deal=k3-3")
        drag(tab, "AH", "fH")
        assert tab.text("#score") == str(read_position("k3-3 AHf").score)
        game = table(tab)
        wait_for_snapshot(tab)
        tab.reload()
        assert table(tab) == game

        host.stop()
        tab.reload()
        assert table(tab) == game
        drag(tab, "AD", "fD")
        tab.wait_data("outlook", "winnable")
        host.start()
        assert resumed(tab)


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_the_snapshot_is_only_a_cache(browser, host):
    host.files = with_way_to_python(host.files)
    with browser() as driver:
        tab = Tab(driver, host.url)
        tab.open("#deal=k3-3")
        game = table(tab)
        for fault in FAULTS:
            wait_for_snapshot(tab)
            spoil(tab, fault)
            tab.reload()
            assert (resumed(tab), table(tab)) == (False, game), fault

        wait_for_snapshot(tab)
        chances = set()
        for _start in range(2):
            tab.reload()
            assert resumed(tab)
            chances.add(in_python(tab, CHANCE))
        assert len(chances) == 2

        tab.run(FULL)
        drag(tab, "AH", "fH")
        wait_for_snapshot(tab, there=False)

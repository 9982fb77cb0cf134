"""Presses on the painted table, before Python listens."""

import threading
import time

import pytest

from support.browser import PHONE
from support.releases import table, turn_stock
from tools.host import Fault

pytestmark = pytest.mark.without_solver

MIDDLE = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
return { x: box.x + box.width / 2, y: box.y + box.height / 2 }"""
RING = """const ring = document.getElementById("waking"), box = ring.getBoundingClientRect();
return ring.checkVisibility() && { x: box.x + box.width / 2, y: box.y + box.height / 2 }"""
AWAKE = "document.body.dataset.state === 'ready' && !document.getElementById('waking')"
# The test may take longer over its presses than the page would wait for them.
PATIENT = """const { setTimeout: wait } = window;
window.setTimeout = (action, ms, ...rest) => ms !== 400 && wait(action, ms, ...rest)"""


def tap(page, selector, **when):
    point = page.run(MIDDLE, selector)
    for kind, fingers in (("touchStart", [point]), ("touchEnd", [])):
        page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=fingers, **when)
    return point


@pytest.fixture
def phone(launch):
    page = launch(PHONE, touch=True)
    page.open("#deal=k3-3&moves=d")
    return page


def reload_and_hold(page, host):
    """Stops at the painted table, until the event that it returns is set."""
    host.faults["*/app.zip"] = Fault(hold=(go_on := threading.Event()))
    page.cdp("Network.enable")
    page.cdp("Network.setBypassServiceWorker", bypass=True)
    page.cdp("Network.setCacheDisabled", cacheDisabled=True)
    page.reload(state="loading")
    page.wait("document.getElementById('table')?.dataset.painted")
    return go_on


def test_a_touch_shows_that_the_game_is_waking_and_does_nothing(phone, host):
    before, go_on = table(phone), reload_and_hold(phone, host)
    assert not phone.run(RING)
    for selector in ("[data-slot=stock]", "[data-card=AH]", "#undo"):
        point = tap(phone, selector)
        assert phone.run(RING) == pytest.approx(point, abs=1)
    go_on.set()
    phone.wait(AWAKE)
    assert table(phone) == before


def test_presses_that_queued_up_while_python_started_are_dropped_and_the_next_counts(phone):
    before = table(phone)
    phone.before_each_page(PATIENT)
    early = time.time()
    phone.reload()
    for selector in ("[data-slot=stock]", "[data-card=AH]", "#undo", "#new-game"):
        tap(phone, selector, timestamp=early)
    phone.cdp("Input.dispatchKeyEvent", type="keyDown", key="d", timestamp=early)
    phone.next_frame()
    assert table(phone) == before
    tap(phone, "[data-slot=stock]")
    phone.wait("document.getElementById('moves').textContent === '2'")


def test_a_button_that_is_held_through_the_start_is_neither_clicked_nor_focused(page, host):
    page.open("#deal=k3-3&moves=d")
    before, go_on = table(page), reload_and_hold(page, host)
    press = {"button": "left", "clickCount": 1, **page.run(MIDDLE, "#new-game")}
    page.cdp("Input.dispatchMouseEvent", type="mousePressed", **press)
    go_on.set()
    page.wait(AWAKE)
    page.cdp("Input.dispatchMouseEvent", type="mouseReleased", **press)
    page.next_frame()
    assert table(page) == before
    assert page.run("return document.activeElement.id") != "new-game"  # or Space would press it
    turn_stock(page)
    page.find("#undo").click()
    assert table(page) == before

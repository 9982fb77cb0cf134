"""Presses on the painted table, before Python listens."""

import threading
import time

import pytest

from support.browser import PHONE
from support.releases import table
from tools.host import Fault

pytestmark = pytest.mark.without_solver

MIDDLE = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
return { x: box.x + box.width / 2, y: box.y + box.height / 2 }"""
RING = """const ring = document.getElementById("waking"), box = ring.getBoundingClientRect();
return ring.checkVisibility() && { x: box.x + box.width / 2, y: box.y + box.height / 2 }"""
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


def test_a_touch_shows_that_the_game_is_waking_and_does_nothing(phone, host):
    before, go_on = table(phone), threading.Event()
    host.faults["*/app.zip"] = Fault(hold=go_on)
    phone.cdp("Network.enable")
    phone.cdp("Network.setBypassServiceWorker", bypass=True)
    phone.cdp("Network.setCacheDisabled", cacheDisabled=True)
    phone.reload(state="loading")
    phone.wait("document.getElementById('table')?.dataset.painted")
    assert not phone.run(RING)
    for selector in ("[data-slot=stock]", "[data-card=AH]", "#undo"):
        point = tap(phone, selector)
        assert phone.run(RING) == pytest.approx(point, abs=1)
    go_on.set()
    phone.wait("document.body.dataset.state === 'ready' && !document.getElementById('waking')")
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

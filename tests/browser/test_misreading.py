"""Input that a browser delivers in ways of its own, and that must not be misread."""

import pytest
from selenium.webdriver import Keys

from support.browser import PHONE
from support.positions import link, moves_of
from support.table import choose, played, points, press, save, tap, tap_quickly, wait_still

# What Chromium sends for a screen reader or voice control.
ASSISTIVE_CLICK = """const card = document.getElementById(`card-${arguments[0]}`);
const { x, y, width, height } = card.getBoundingClientRect();
const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
for (const type of ["pointerdown", "pointerup"]) card.dispatchEvent(new PointerEvent(type, at));
card.dispatchEvent(new MouseEvent("click", { ...at, detail: 1 }));"""
IN_ORDER = """[...document.querySelectorAll("[data-pile=t7][data-face=up]")]
    .map(({ dataset }) => dataset.card).join() === arguments[0]"""
RING = """const { x, y, width, height } =
    document.getElementById("ignored-tap").getBoundingClientRect();
return [x + width / 2, y + height / 2].map(Math.round)"""
MIDDLE = """const { x, y, width, height } =
    document.querySelector(arguments[0]).getBoundingClientRect();
return [x + width / 2, y + height / 2]"""
UNDER = "return document.elementFromPoint(...arguments).closest('.card').dataset.card"


@pytest.mark.without_solver
def test_mouse_keys_and_assistive_clicks(page):
    page.emulate_media({"prefers-reduced-motion": "reduce"})
    page.open(link("k3-5", ["d", "8H2", "7S7"]))
    page.wait(IN_ORDER, "8D,7S")
    page.run(ASSISTIVE_CLICK, "8D")
    assert played(page)[3:] == ["8D3"]

    page.find("#new-game").click()
    deal = page.data("deal")
    tap(page, "stock")
    press(page, Keys.ENTER)
    assert (page.data("deal"), played(page)) == (deal, ["d", "d"])

    page.run("location.hash = arguments[0]", link("k3-3"))
    page.wait_data("deal", "k3-3")
    page.next_frame()
    x, y = points(page, "AH")[0]
    for kind in ("mousePressed", "mouseReleased"):
        page.cdp("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="right", clickCount=1)
    page.cdp("Input.dispatchKeyEvent", type="keyDown", key="\u0432", code="KeyD")
    assert played(page) == ["AHf", "d"]

    choose(page, "Help")
    stopped_at = save(page)["ms"]
    page.run("const now = performance.now.bind(performance); performance.now = () => now() + 6e4")
    press(page, Keys.ESCAPE, "p")
    assert save(page)["ms"] - stopped_at < 30_000
    assert not page.find("#card-AH").is_displayed()
    assert page.accessibility_faults() == []
    page.find("#carry-on").click()
    assert page.find("#card-AH").is_displayed()


@pytest.mark.without_solver
def test_a_double_tap_on_the_last_card_and_a_resting_finger(launch):
    page, (*moves, last) = launch((360, 640), touch=True), moves_of("py-19")
    page.open(link("py-19", moves))
    tap(page, last[:2])
    # Wherever the layout puts them, the button is to come up under the finger.
    x, y = points(page, last[2:])[0]
    page.run(
        """const sheet = document.styleSheets[0];
        sheet.insertRule("#win#win { animation: none; clip-path: none }", sheet.cssRules.length);
        sheet.insertRule(`#win .primary { position: fixed; left: ${arguments[0] - 20}px;
            top: ${arguments[1] - 20}px; z-index: 999 }`, sheet.cssRules.length)""",
        x,
        y,
    )
    tap_quickly(page, last[2:], times=2)
    page.next_frame()
    assert (page.data("state"), page.data("deal")) == ("won", "py-19")
    assert page.run(RING) == [x, y]

    undo = page.find("#undo").rect
    resting, button = (
        {"x": 5, "y": 90, "id": 0},
        {"x": undo["x"] + 20, "y": undo["y"] + 20, "id": 1},
    )
    for kind, fingers in [
        ("touchStart", [resting]),
        ("touchStart", [resting, button]),
        ("touchEnd", [button]),
        ("touchEnd", []),
    ]:
        page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)
    page.wait_data("state", "ready")
    assert played(page) == moves


def _press_at(page, x, y, seconds):
    for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
        page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=fingers, timestamp=seconds)


@pytest.mark.without_solver
@pytest.mark.with_motion
@pytest.mark.parametrize(
    ("deal", "before", "first", "seen", "made"),
    [
        ("k1-100014", ["d", "d"], "stock", "7H", ["d", "ASf"]),
        ("k3-5", ["d", "8H2"], "7S", "8D", ["7S7", "7S2"]),
    ],
)
def test_a_press_is_for_the_card_that_is_about_to_land(launch, deal, before, first, seen, made):
    page = launch(touch=True)
    page.open(link(deal, before))
    wait_still(page)
    page.run("document.documentElement.style.setProperty('--move', '3600s')")
    middle, now = page.run(MIDDLE, f"#card-{seen}"), page.run("return Date.now() / 1000")
    _press_at(page, *points(page, first)[0], now)
    assert page.run(UNDER, *middle) == seen
    _press_at(page, *middle, now + 0.4)
    assert played(page) == before + made


@pytest.mark.without_solver
def test_an_ignored_tap_leaves_a_ring_with_reduced_motion_too(launch):
    page = launch(PHONE, touch=True)
    page.emulate_media({"prefers-reduced-motion": "reduce"})
    page.open(link("k3-3"))
    page.cdp("Animation.setPlaybackRate", playbackRate=0)  # so that the ring cannot fade unseen
    point = points(page, "AH")[0]
    tap_quickly(page, "AH", times=2)
    assert (played(page), page.run(RING)) == (["AHf"], point)
    assert page.find("#ignored-tap").value_of_css_property("opacity") == "1"

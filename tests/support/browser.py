"""The tab that browser tests drive."""

from functools import partial
from typing import NamedTuple

from selenium.webdriver.remote.webelement import WebElement

from tools.chromium import set_viewport
from tools.npm import NODE_MODULES
from tools.tab import Tab

PHONE, WINDOW = (390, 844), (1200, 750)
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/{browserVersion} Mobile Safari/537.36"
)
AS_ON_PLAIN_HTTP = "delete Navigator.prototype.serviceWorker"
_SILENT_SOLVER = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"
_NOTE_PRESSES = 'addEventListener("pointerdown", (event) => (window.lastPress = event), true)'
# A player reads a button before pressing it. A press on the spot of the last, and as quick as a
# test's, would rightly be ignored as half of a double tap.
_REACH = """const [node] = arguments;
node.scrollIntoView({ block: "nearest", behavior: "instant" });
const { left, top, width, height } = node.getBoundingClientRect();
const [x, y] = [left + width / 2, top + height / 2];
const { clientX, clientY, timeStamp } = window.lastPress ?? {};
const hasty = Math.hypot(x - clientX, y - clientY) < 32 && performance.now() - timeStamp < 700;
return !hasty && node.contains(document.elementFromPoint(x, y)) && { x, y }"""


class Needs(NamedTuple):
    solver: bool = True
    service_worker: bool = True
    motion: bool = True
    sharpness: bool = True  # four pixels for one, on a phone


class _Clicked(WebElement):
    def click(self):
        self._press(Tab(self.parent, "").wait(f"(() => {{ {_REACH} }})()", self))

    def _press(self, point):
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            button = {} if kind == "mouseMoved" else {"button": "left", "clickCount": 1}
            event = {"type": kind, **point, **button}
            self.parent.execute_cdp_cmd("Input.dispatchMouseEvent", event)


class _Touched(_Clicked):
    """An element on a touch screen, where a click is a tap."""

    def _press(self, point):
        for kind, fingers in (("touchStart", [point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": fingers}
            self.parent.execute_cdp_cmd("Input.dispatchTouchEvent", event)


class Page(Tab):
    """A new tab, in a browser that has nothing stored for the site."""

    def __init__(self, browser, site, size, touch, needs=None):
        super().__init__(browser.driver, site)
        self.browser = browser
        self.size = size
        self.touch = touch
        self.needs = needs or Needs()
        self._open_tab()

    def _open_tab(self):
        self.browser.open_tab()
        self.driver = self.browser.driver
        self.driver.create_web_element = partial(_Touched if self.touch else _Clicked, self.driver)
        self._set_viewport()
        if self.touch:
            agent = _ANDROID.format_map(self.driver.capabilities)
            self.cdp("Emulation.setUserAgentOverride", userAgent=agent)
        self.before_each_page(_NOTE_PRESSES)
        if not self.needs.motion:
            self.emulate_media({"prefers-reduced-motion": "reduce"})
        if not self.needs.service_worker:
            self.before_each_page(AS_ON_PLAIN_HTTP)
        if not self.needs.solver:
            self.before_each_page(_SILENT_SOLVER)

    def _set_viewport(self):
        set_viewport(self.driver, self.size, touch=self.touch, sharp=self.needs.sharpness)

    def restart(self, stop=None):
        """Quit the browser and start it again on the same profile, at a blank page."""
        assert self.console() == []
        if stop:
            stop(self)
        self.driver.quit()
        self.browser.start()
        self._open_tab()

    def resize(self, size):
        self.size = size
        self._set_viewport()
        self.wait("innerWidth === arguments[0] && innerHeight === arguments[1]", *size)
        self.next_frame()

    def next_frame(self):
        """Wait until what the page has asked to draw is drawn."""
        self.run("return new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))")

    def new_tab(self):
        """Open a blank tab and go to it. Returns the handle of the tab that was left."""
        left = self.driver.current_window_handle
        self._open_tab()
        return left

    def switch_tab(self, handle):
        """Go to a tab. Returns the handle of the tab that was left."""
        left = self.driver.current_window_handle
        self.driver.switch_to.window(handle)
        return left

    def emulate_media(self, features):
        """As in `emulate_media({"prefers-reduced-motion": "reduce"})`."""
        listed = [{"name": name, "value": value} for name, value in features.items()]
        self.cdp("Emulation.setEmulatedMedia", features=listed)

    def accessibility_faults(self):
        """What axe-core finds on the screen as it is, at WCAG 2.2 AA."""
        if not self.run("return 'axe' in window"):
            self.run((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
        return self.run(
            """return axe.run({ runOnly: arguments[0], resultTypes: ["violations"] }).then(
                ({ violations }) => violations.flatMap(({ id, nodes }) =>
                    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`)))""",
            WCAG_22_AA,
        )

"""The Chromiums that tests take turns in. Starting one costs more than most tests do."""

import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium.webdriver.support.wait import WebDriverWait

from tools.chromium import start_chromium
from tools.host import StaticHost
from tools.tab import PATIENCE_SECONDS, Tab

# V8 shares the machine code of a WebAssembly module within a process, for as long as anything
# there holds the module. So all tabs get one process, and the first tab holds Pyodide's.
_ONE_PROCESS = ["--process-per-site"]
# Nobody sees the tab strip. Each test has its own origin, so none could use another's bytecode.
_SPARING = ["--kiosk", "--v8-cache-options=none"]
_HOLD = """window.held = WebAssembly.compileStreaming(fetch("held.wasm"));
return held.then(() => true)"""


def _pages(tab):
    return sum(target["type"] == "page" for target in tab.cdp("Target.getTargets")["targetInfos"])


class Browser:
    """A Chromium and its profile. Its first tab is no test's, and stays open."""

    def __init__(self, profile, preferences, holder):
        self.profile = profile
        self.preferences = preferences
        self._holder = holder
        self.start()

    def start(self):
        flags = _ONE_PROCESS + _SPARING
        self.driver = start_chromium(self.profile, preferences=self.preferences, flags=flags)
        self._first_tab = self.driver.current_window_handle
        tab = Tab(self.driver, self._holder.url)
        tab.open()
        tab.run(_HOLD)

    def open_tab(self):
        """Emulation and injected scripts belong to a tab, so a new one has none."""
        self.driver.switch_to.new_window("tab")

    def forget(self, origin):
        """Close a test's tabs, and take away all that it left in the browser."""
        self.driver.switch_to.window(self._first_tab)
        tab = Tab(self.driver, self._holder.url)
        for handle in self.driver.window_handles:
            if handle != self._first_tab:
                tab.cdp("Target.closeTarget", targetId=handle)
        # A tab that is still closing may save once more.
        WebDriverWait(self.driver, PATIENCE_SECONDS, 0.02).until(lambda _: _pages(tab) == 1)
        tab.cdp("Storage.clearDataForOrigin", origin=origin, storageTypes="all")
        tab.cdp("Network.clearBrowserCache")
        tab.cdp("Browser.resetPermissions")
        tab.cdp("Browser.setDownloadBehavior", behavior="default")
        tab.console()


class Browsers(ExitStack):
    """Lends browsers, and starts another only when none is free."""

    def __init__(self, site):
        super().__init__()
        (wasm,) = (content for path, content in site.items() if path.endswith(".wasm"))
        page = b'<!doctype html><link rel="icon" href="data:,"><body data-state="ready">'
        self._holder = StaticHost({"index.html": page, "held.wasm": wasm})
        self.callback(self._holder.stop)
        self._free = []

    @contextmanager
    def borrow(self, origin, preferences):
        suitable = [browser for browser in self._free if browser.preferences == preferences]
        if suitable:
            self._free.remove(browser := suitable[-1])
        else:
            browser = self._start(preferences)
        yield browser
        browser.forget(origin)  # If this fails, the browser is not lent again.
        self._free.append(browser)

    def _start(self, preferences):
        profile = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        browser = Browser(Path(profile), preferences, self._holder)
        self.callback(lambda: browser.driver.quit())
        return browser

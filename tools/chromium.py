"""Starts a headless Chromium for tests and benchmarks."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from selenium.webdriver import Chrome, ChromeOptions, ChromeService

from tools.browsers import find

DESKTOP = (1440, 900)
_APPARMOR_RULE = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--no-first-run",
    # Nothing but our own host is to be contacted.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # Nobody sees the toolbar, whose pop-ups are pages that take a second of processor time.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
)


def start_chromium(
    profile: Path,
    size: tuple[int, int] = DESKTOP,
    *,
    touch: bool = False,
    preferences: Mapping[str, object] | None = None,
    flags: Sequence[str] = (),
) -> Chrome:
    """Its `get` does not wait for the page to load: callers wait for what they need."""
    options = ChromeOptions()
    options.binary_location = find("chromium") or ""
    options.page_load_strategy = "none"
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    sandbox = ["--no-sandbox"] if _sandbox_is_denied() else []
    for flag in (*_FLAGS, *sandbox, *flags, f"--user-data-dir={profile}"):
        options.add_argument(flag)
    # The New Tab page is slow to load, and looks for the network.
    blank_start = {"session.restore_on_startup": 4, "session.startup_urls": ["about:blank"]}
    options.add_experimental_option("prefs", {**blank_start, **(preferences or {})})
    driver = Chrome(options, ChromeService(find("chromedriver")))
    set_viewport(driver, size, touch=touch)
    return driver


def _sandbox_is_denied() -> bool:
    """Root may not use it, and Ubuntu's AppArmor denies it to the Chrome that Selenium fetches."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return is_root or (_APPARMOR_RULE.exists() and _APPARMOR_RULE.read_bytes().strip() == b"1")


def set_viewport(driver: Chrome, size: tuple[int, int], *, touch: bool, sharp: bool = True) -> None:
    width, height = size
    # As phones are. On a wall screen it takes seconds to draw.
    sharp = sharp and touch and width < DESKTOP[0]
    driver.execute_cdp_cmd(
        "Emulation.setDeviceMetricsOverride",
        {"width": width, "height": height, "deviceScaleFactor": 2 if sharp else 1, "mobile": touch},
    )
    driver.execute_cdp_cmd(
        "Emulation.setTouchEmulationEnabled", {"enabled": touch, "maxTouchPoints": 5}
    )

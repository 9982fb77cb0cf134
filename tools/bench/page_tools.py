"""What the page's benchmarks share."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.chromium import start_chromium
from tools.host import StaticHost
from tools.tab import Tab

DEALING_SECONDS = 3  # for what the game does once it is idle: dealing ahead, and its snapshot
SHORT_GAME = "#deal=k3-3"
# 334 passes through the stock are 3,006 moves, and end at the position that was dealt.
LONG_GAME = f"#deal=k3-9&moves={'.'.join('ddddddddr' * 334)}"
_PROBE = Path(__file__).with_name("page_probe.js")


@contextmanager
def browser(host: StaticHost) -> Iterator[Tab]:
    """A Chromium with a fresh profile, whose pages carry page_probe.js."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        start_chromium(Path(profile)) as driver,
    ):
        tab = Tab(driver, host.url)
        tab.before_each_page(_PROBE.read_text(encoding="utf-8"))
        yield tab


def settle(tab: Tab) -> None:
    """Wait until the game is cached, its solver has answered and its cards lie still."""
    tab.wait_data("offline", "ready")
    tab.wait("document.body.dataset.outlook !== 'checking'")
    tab.run("return probe.still()")


def metrics(tab: Tab) -> dict[str, float]:
    """Chromium's own counts. They need `Performance.enable`."""
    return {entry["name"]: entry["value"] for entry in tab.cdp("Performance.getMetrics")["metrics"]}

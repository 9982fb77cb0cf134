"""Start-up beside the stock page, and what a first visit and an update download."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import median

from tqdm import tqdm

from tools.bench.page_results import FINISHED, store, stored_results
from tools.bench.page_tools import LONG_GAME, SHORT_GAME, Figure, browser, settle
from tools.bench.stock_page import stock_site
from tools.host import Host
from tools.site.archives import app_archive
from tools.site.assemble import assemble
from tools.tab import Tab

# For the browser to finish starting, or to tidy up after the last page.
_REST_SECONDS = 1


def start_up(host: Host, rounds: int) -> Iterator[Figure]:
    """The two pages take turns, so that a busy spell of the machine slows both."""
    stock, results = Host(stock_site()), stored_results()
    samples: dict[str, list[float]] = defaultdict(list)
    for _ in tqdm(range(rounds), "start-up", leave=False):
        with browser(stock) as tab:
            samples["stock cold"].append(_visit(tab)["ready"])
            samples["stock warm"].append(_visit(tab)["ready"])
            samples["stock later"].append(_visit(tab)["ready"])
        with browser(host) as tab:
            samples["cold"].append(_visit(tab)["ready"])
            settle(tab)
            for name, value in _visit(tab).items():
                samples[name].append(value)
            settle(tab)
            samples["later"].append(_visit(tab)["ready"])
            tab.open(LONG_GAME)
            samples["long"].append(_visit(tab)["ready"])
            tab.open(SHORT_GAME)
            store(tab, results)
            samples["results"].append(_visit(tab)["ready"])
    stock.stop()

    def beside(name: str, baseline: str) -> str:
        ours, theirs = median(samples[name]), median(samples[baseline])
        return f"{ours / theirs:.2f}x ({ours:,.0f} ms against {theirs:,.0f})"

    yield Figure("Input works, first visit", beside("cold", "stock cold"), "0.5x stock")
    yield Figure("Input works, return visit", beside("ready", "stock warm"), "0.5x stock")
    yield Figure("Input works, later visit", beside("later", "stock later"), "0.5x stock")
    yield Figure("Own table shows, return visit", beside("table", "stock warm"), "0.1x stock")
    yield Figure("Furthest a card then jumps", f"{max(samples['jump']):.1f} px", "0 px")
    yield Figure("Reopening at move 3,006", beside("long", "later"), "1.5x a later visit")
    yield Figure(f"Later visit with {FINISHED:,} results", beside("results", "later"), "no slower")


def _visit(tab: Tab) -> dict[str, float]:
    tab.mark_page()
    tab.driver.get("about:blank")
    time.sleep(_REST_SECONDS)
    tab.mark_page()
    tab.driver.get(tab.site)
    # One call that waits in the page: polling would take processor time from what we measure.
    times: dict[str, float] = tab.wait("!document.replaced && window.probe?.started")
    assert tab.data("state") == "ready", tab.text("#failure-text")
    return times


def downloads(host: Host) -> Iterator[Figure]:
    zipping = Host(host.files)
    zipping.gzip = True
    with browser(zipping) as tab:
        tab.open()
        tab.run("return probe.keepSolverBusy()")
        settle(tab)
        first, zipping.sent = zipping.sent, []
        # A zip may end in anything, so this is the same game under another name.
        zipping.files = assemble(app_archive().read_bytes() + b" ")
        tab.run("navigator.serviceWorker.ready.then((registration) => registration.update())")
        tab.wait("!document.getElementById('update').hidden")
    zipping.stop()

    # The browser asks for sw.js again by itself, to look for a new release.
    fetched = Counter(sent.path for sent in first if sent.path != "sw.js")
    repeats = [path for path, count in fetched.items() if count > 1]
    first_size, update_size = (sum(sent.size for sent in log) for log in (first, zipping.sent))
    yield Figure("First load, gzipped", f"{first_size / 1e6:.2f} MB", "5.5 MB")
    yield Figure("Files fetched twice, sw.js apart", ", ".join(repeats) or "none", "none")
    yield Figure("Update of the game's code, gzipped", f"{update_size / 1e3:.0f} kB", "500 kB")

"""Start-up beside the released game and the stock page, and what is downloaded."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import median

from tqdm import tqdm

from tools.bench.page_figures import NO_BASELINE, Figure, milliseconds, ratio
from tools.bench.page_results import FINISHED, store, stored_results
from tools.bench.page_tools import DEALING_SECONDS, LONG_GAME, SHORT_GAME, browser, settle
from tools.bench.stock_page import stock_site
from tools.host import StaticHost
from tools.site.archives import app_archive
from tools.site.assemble import assemble
from tools.site.released import BASELINE, released_site
from tools.tab import Tab

_OURS, _STOCK = "ours", "stock page"
_VISITS = ("first", "second", "third")
# For the browser to finish starting, or to tidy up after the last page.
_REST_SECONDS = 0.7
_KEEP_ONLY = """for (const key of Object.keys(localStorage)) {
    if (!arguments[0].includes(key)) localStorage.removeItem(key); }"""


def start_up(host: StaticHost, rounds: int) -> Iterator[Figure]:
    """The pages take turns, so that a busy spell of the machine slows them all."""
    hosts = {_OURS: host, _STOCK: StaticHost(stock_site())}
    if released := released_site(BASELINE):
        hosts[BASELINE] = StaticHost(released)
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    for number in tqdm(range(rounds), "start-up", leave=False):
        for build in [*hosts][:: 1 if number % 2 else -1]:
            for name, value in _round(hosts[build], build, number):
                samples[build, name].append(value)
    for other in hosts.keys() - {_OURS}:
        hosts[other].stop()

    def beside(title: str, name: str, baseline: tuple[str, str], target: str = "") -> Figure:
        ours, theirs = samples[_OURS, name], samples[baseline]
        if not theirs:
            return Figure(title, milliseconds(median(ours)), target, NO_BASELINE)
        against = "a new game" if baseline[0] == _OURS else baseline[0]
        base = f"{milliseconds(median(theirs))}, {against}"
        return Figure(title, milliseconds(median(ours)), target, base, ratio(ours, theirs))

    for visit, target in zip(_VISITS, ("1x", "0.6x", "0.6x"), strict=True):
        yield beside(f"Input works, {visit} visit", visit, (BASELINE, visit), target)
    yield beside("Input works, first visit", "first", (_STOCK, "first"), "0.42x")
    yield beside("Saved table shows, second visit", "second table", (BASELINE, "second table"))
    yield Figure(
        "Furthest a card then jumps", f"{max(samples[_OURS, 'second jump']):.1f} px", "0 px"
    )
    yield beside("Input works, game of 3,006 moves", "long", (_OURS, "short"), "1.5x")
    yield beside(f"Input works, {FINISHED:,} stored results", "results", (_OURS, "short"), "1x")


def _round(host: StaticHost, build: str, number: int) -> Iterator[tuple[str, float]]:
    with browser(host) as tab:
        if build == _STOCK:
            yield "first", _visit(tab)["ready"]
            return
        for visit in _VISITS:
            times = _visit(tab)
            yield visit, times.pop("ready")
            yield from ((f"{visit} {name}", value) for name, value in times.items())
            settle(tab)
            time.sleep(DEALING_SECONDS)
        if build == _OURS:
            # Each visit leaves more code in the browser's cache, so no kind may always come last.
            kinds = ["short", "long", "results"] * 2
            yield from ((kind, _visit_with(tab, kind)) for kind in kinds[number % 3 :][:3])


def _visit_with(tab: Tab, kind: str) -> float:
    """A visit with a short game stored, or a long one, or a short one and many results."""
    link = LONG_GAME if kind == "long" else SHORT_GAME
    tab.run("location.hash = arguments[0]", link)
    tab.wait_data("deal", link.removeprefix("#deal=").partition("&")[0])
    keys = tab.run("return Object.keys(localStorage)")
    if kind == "results":
        store(tab, stored_results())
    ready = _visit(tab)["ready"]
    assert (tab.text("#moves") != "0") == (kind == "long")
    if kind == "results":
        tab.run(_KEEP_ONLY, keys)
    return ready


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


def downloads(host: StaticHost) -> Iterator[Figure]:
    zipping = StaticHost(host.files)
    zipping.gzip = True
    with browser(zipping) as tab:
        tab.open(SHORT_GAME)
        tab.wait_data("outlook", "winnable")  # which only the solver's worker can tell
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
    yield Figure("First load, gzipped", f"{first_size / 1e6:.2f} MB", "4.3 MB")
    yield Figure("Files fetched twice, sw.js apart", ", ".join(repeats) or "none", "none")
    yield Figure("Update of the game's code, gzipped", f"{update_size / 1e3:.0f} kB", "650 kB")

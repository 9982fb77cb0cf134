"""What the page uses that it should not: time while idle, and memory over many games."""

import time
from collections.abc import Iterator

from tqdm import tqdm

from tools.bench.page_figures import Figure
from tools.bench.page_input import key, tap
from tools.bench.page_tools import SHORT_GAME, browser, metrics, settle
from tools.host import StaticHost
from tools.tab import Tab

IDLE_SECONDS = 10
WARM_UP_GAMES, GAMES = 100, 100  # The cache of messages takes about 80 games to fill.

_CENSUS = """return probe.python().then((python) => ({
    "Python objects made since start":
        python.runPython("import gc; gc.collect(); len(gc.get_objects())"),
    "Python proxies made since start": python._module.pyproxy_alloc_map.size,
    "JavaScript values held by Python": python._module._hiwire_num_refs(),
    "Python heap, kB": python._module.HEAP8.length / 1000,
}))"""


def idle(host: StaticHost) -> Iterator[Figure]:
    with browser(host) as tab:
        tab.before_each_page("window.wakes = probe.countWakes()")  # before Python looks them up
        tab.open(SHORT_GAME)
        tap(tab, "d")
        settle(tab)
        time.sleep(IDLE_SECONDS)  # The game deals ahead and tidies its saves, once.
        tab.cdp("Performance.enable", timeDomain="threadTicks")
        tab.run("wakes.count = 0")
        before = metrics(tab)["ProcessTime"]
        time.sleep(IDLE_SECONDS)
        used = metrics(tab)["ProcessTime"] - before
        wakes = tab.run("return wakes.count")
    measured = f"{wakes} timers, {used * 1000:.0f} ms of processor, worker included"
    yield Figure(f"Idle for {IDLE_SECONDS} s, clock running", measured, "a timer a second")


def memory(host: StaticHost) -> Iterator[Figure]:
    with browser(host) as tab:
        tab.open()
        settle(tab)
        tab.cdp("Performance.enable")
        tab.run("return probe.python().then((p) => p._module.enable_pyproxy_allocation_tracing())")
        before, after = (_census_after(tab, games) for games in (WARM_UP_GAMES, GAMES))
    for name in before:
        measured = f"{before[name]:,.0f} to {after[name]:,.0f}"
        yield Figure(f"{name}, over {GAMES} games", measured, "no growth")


def _census_after(tab: Tab, games: int) -> dict[str, float]:
    for _ in tqdm(range(games), "games", leave=False):
        deal = tab.data("deal")
        for turn in (tap, key, key):
            turn(tab, "d")
        tab.run(
            "for (const id of ['hint', 'undo', 'new-game']) document.getElementById(id).click()"
        )
        assert tab.data("deal") != deal
    settle(tab)
    tab.cdp("HeapProfiler.collectGarbage")
    census: dict[str, float] = tab.run(_CENSUS)
    counts = metrics(tab)
    return census | {
        "JavaScript heap, kB": counts["JSHeapUsedSize"] / 1000,
        "DOM nodes": counts["Nodes"],
        "Event listeners": counts["JSEventListeners"],
    }

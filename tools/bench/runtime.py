"""Measures what each patch to the runtime saves, by building the site without it."""

import argparse
import tempfile
from pathlib import Path
from random import Random
from statistics import quantiles
from unittest import mock

from tqdm import tqdm

from tools.bench.runtime_probe import changes_archive, pack_without
from tools.chromium import start_chromium
from tools.host import StaticHost, gzipped
from tools.npm import NODE_MODULES
from tools.project import CACHE, ROOT, run
from tools.site.archives import PACKER
from tools.site.assemble import assemble
from tools.site.patches import PATCHES, PYODIDE, patched
from tools.site.runtime import pyodide_and_pyscript
from tools.site.templates import Files
from tools.tab import Tab

SLIMMING, SHIPPED = "slimming", "as shipped"
# python.js cannot start Pyodide without the first, and the others do not speed a first visit.
_UNMEASURED = {
    "files in hand",
    "no stack switching",
    "used pages",
    "errors are thrown",
    "guard an iPad's worker",
}
SAVINGS = [*(name for name in PATCHES if name not in _UNMEASURED), SLIMMING]


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench runtime", description=__doc__)
    parser.add_argument("--only", choices=SAVINGS, action="append", help="measure this one alone")
    parser.add_argument("--rounds", type=int, default=15, help="default: %(default)s")
    options = parser.parse_args(argv)
    if options.rounds < 2:
        parser.error("--rounds must be at least 2")

    sites = {SHIPPED: assemble()} | _sites_without(sorted({*(options.only or SAVINGS), SLIMMING}))
    times = _first_visits(sites, options.rounds)
    sizes = {
        name: sum(len(gzipped(file)) for file in site.values()) for name, site in sites.items()
    }
    print("| Without | Gzipped, kB | Main thread, ms: median (middle half) |\n|---|---|---|")
    for name in filter(sites.__contains__, SAVINGS):
        base = SHIPPED if name == SLIMMING else SLIMMING
        more = [ms - other for ms, other in zip(times[name], times[base], strict=True)]
        print(f"| {name} | {(sizes[name] - sizes[base]) / 1e3:+.0f} | {_spread(more, '+')} |")
    print(f"\n{SHIPPED}: {_spread(times[SHIPPED])} ms")


def _sites_without(names: list[str]) -> dict[str, Files]:
    """None is slimmed, since what a patch leaves out may import a dropped module."""
    with tempfile.TemporaryDirectory(dir=CACHE) as made:
        folder = Path(made)
        job = f"{pack_without.__module__}.{pack_without.__name__}"
        run(
            "node",
            PACKER,
            job,
            folder.relative_to(ROOT).as_posix(),
            *filter(changes_archive, names),
        )
        archives = {path.stem: path.read_bytes() for path in folder.iterdir()}
    sites, whole = {}, NODE_MODULES / "pyodide"
    for name in names:
        with mock.patch.dict(PATCHES, {name: []}):
            runtime = pyodide_and_pyscript()
            runtime[PYODIDE] = patched(PYODIDE, (whole / "pyodide.asm.mjs").read_bytes())
        runtime["pyodide.asm.wasm"] = (whole / "pyodide.asm.wasm").read_bytes()
        if name in archives:
            runtime["python_stdlib.zip"] = archives[name]
        with mock.patch("tools.site.assemble.pyodide_and_pyscript", return_value=runtime):
            sites[name] = assemble()
    return sites


def _first_visits(sites: dict[str, Files], rounds: int) -> dict[str, list[float]]:
    """The sites take turns in a new order each round, so that a busy spell slows them all."""
    chance = Random(0)
    order = [name for _ in range(rounds) for name in chance.sample([*sites], len(sites))]
    times: dict[str, list[float]] = {name: [] for name in sites}
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        start_chromium(Path(profile)) as driver,
    ):
        for name in tqdm(order, "start-up", leave=False):
            # A service worker would keep the tab's process alive, and its machine code with it.
            host = StaticHost(
                sites[name] | {"sw.js": b"throw 0", "blank.html": b"<!doctype html><body>"}
            )
            times[name].append(_first_visit(Tab(driver, host.url)))
            host.stop()
    return times


def _first_visit(tab: Tab) -> float:
    """Milliseconds of processor on the main thread of a new tab, until input works."""
    home = tab.driver.current_window_handle
    tab.driver.switch_to.new_window("tab")
    tab.driver.get(f"{tab.site}blank.html")
    tab.wait("location.pathname.endsWith('blank.html') && document.body")
    tab.cdp("Performance.enable")
    before = _thread_seconds(tab)
    tab.open()
    seconds = _thread_seconds(tab) - before
    tab.driver.close()
    tab.driver.switch_to.window(home)
    return 1000 * seconds


def _thread_seconds(tab: Tab) -> float:
    metrics = tab.cdp("Performance.getMetrics")["metrics"]
    return float(next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime"))


def _spread(values: list[float], sign: str = "") -> str:
    low, middle, high = (f"{value:{sign},.0f}" for value in quantiles(values, method="inclusive"))
    return f"{middle} ({low} to {high})"

"""Measures the built game in Chromium: start-up, downloads, frames, idling and memory."""

import argparse
import os
import platform
from collections.abc import Iterator

from tools.bench import page_frames, page_leaks, page_parked, page_results, page_start
from tools.bench.page_figures import HEADING, Figure
from tools.bench.page_tools import browser
from tools.host import StaticHost
from tools.site.assemble import assemble

PARTS = ("start", "downloads", "frames", "idle", "memory", "storage", "parked")


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench page", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="measure this part alone")
    parser.add_argument(
        "--rounds", type=int, default=5, help="of start, frames and parked (default: %(default)s)"
    )
    parser.add_argument(
        "--game", choices=page_frames.GAMES, action="append", help="for frames (default: new)"
    )
    options = parser.parse_args(argv)
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    host = StaticHost(assemble())
    with browser(host) as tab:
        version = tab.driver.capabilities["browserVersion"]
    machine = f"{os.cpu_count()} {platform.machine()} cores"
    print(f"Chromium {version}, headless, on {machine}, with `--rounds {options.rounds}`.\n")
    print(HEADING)
    for part in options.only or PARTS:
        for figure in _measure(part, host, options.rounds, options.game or ["new"]):
            print(figure.row, flush=True)
    host.stop()
    if hasattr(os, "getloadavg"):
        print(f"\nLoad average over the last five minutes: {os.getloadavg()[1]:.1f}")


def _measure(part: str, host: StaticHost, rounds: int, games: list[str]) -> Iterator[Figure]:
    if part == "start":
        return page_start.start_up(host, rounds)
    if part == "parked":
        return page_parked.parked(host, rounds)
    if part == "frames":
        return page_frames.frames(host, rounds, games)
    others = {
        "downloads": page_start.downloads,
        "idle": page_leaks.idle,
        "memory": page_leaks.memory,
        "storage": page_results.storage,
    }
    return others[part](host)

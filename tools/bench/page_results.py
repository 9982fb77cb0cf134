"""A long history of finished games, stored as the game itself would have stored it."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import cast

from tools.bench.page_figures import Figure
from tools.bench.page_tools import browser, settle
from tools.host import StaticHost
from tools.project import ROOT, cached
from tools.tab import Tab
from ui.stored.facts import GRADE, PAR, SKILL, SOLVER_MOVES
from ui.stored.records import base36
from ui.stored.result_log import ResultLog
from ui.stored.results import CLEAN, Result
from ui.stored.store import MemoryStorage, Store
from ui.text.language import Formats, use

FINISHED = 50_000
_FILE = "storage.json"
_LINE = " ".join(["7H3", "d"] * 65)
_FACTS = {
    GRADE.name: "medium",
    SOLVER_MOVES.name: 110,
    PAR.name: 169,
    SKILL.name: "130 61 14 skip:12",
}
_STORE = """for (const [key, text] of Object.entries(arguments[0])) {
    localStorage.setItem(turnThree.prefix + key, text); }"""


def stored_results() -> dict[str, str]:
    """Writing them takes most of a minute, so they are kept until the store's code changes."""
    sources = [Path(__file__).resolve(), *ROOT.glob("py/ui/stored/*.py")]
    path = cached("results", sources, _write_results) / _FILE
    texts: dict[str, str] = json.loads(path.read_bytes())
    return texts


def store_over(texts: dict[str, str]) -> Store:
    # The store words its faults, which nobody reads here, and the browser's `Intl` is not at hand.
    use(None, cast(Formats, SimpleNamespace(number=str)))
    return Store(MemoryStorage(texts))


def _write_results(folder: Path) -> None:
    texts: dict[str, str] = {}
    result_log = ResultLog(store_over(texts))
    for number in range(1, FINISHED + 1):
        game = base36(36**8 + number), "k3", CLEAN, 1_780_000_000_000 + number * 600_000
        result_log.add(Result(*game, 300, 130, 2900, None, f"k3-{10**8 + number}", _LINE, _FACTS))
        if number % 50 == 0:
            result_log.tidy()
    (folder / _FILE).write_text(json.dumps(texts), encoding="utf-8")


def store(tab: Tab, texts: dict[str, str]) -> None:
    tab.run(_STORE, texts)


def storage(host: StaticHost) -> Iterator[Figure]:
    with browser(host) as tab:
        tab.open()
        settle(tab)
        store(tab, stored_results())
        size = tab.run("return Object.entries(localStorage).flat().join('').length")
        began = time.perf_counter()
        tab.run("document.querySelector('[data-with=statistics]').click()")
        seconds = time.perf_counter() - began
        assert f"{FINISHED:,}" in tab.text("#overview-games")
    yield Figure(
        f"Storage with {FINISHED:,} results", f"{size / 1e6:.1f} million characters", "fits"
    )
    yield Figure(f"Opening Statistics with {FINISHED:,} results", f"{seconds:.1f} s")

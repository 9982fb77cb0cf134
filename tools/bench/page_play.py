"""The cost of playing: input events, an idle page, and memory over many games."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import median, quantiles

from tqdm import tqdm

from engine.cards import DECK
from engine.history import read_position
from engine.klondike.advice import quick_hint
from engine.klondike.position import Klondike
from engine.position import TURNS
from solver.service import Service
from tools.bench.page_results import FINISHED, store, stored_results
from tools.bench.page_tools import DEAL, LONG_GAME, SHORT_GAME, Figure, browser, settle
from tools.host import Host
from tools.tab import Tab

PYRAMID_DEAL = "py-19"
THROTTLE = 4
FRAME_ROUNDS = 3
MOVES = 80
DRAG_STEPS = 8
DEALING_SECONDS = 5  # for the game to deal ahead, so that one solver is busy and not two
IDLE_SECONDS = 10
WARM_UP_GAMES, GAMES = 20, 100

_CENSUS = """return probe.python().then((python) => ({
    "Python objects made since start":
        python.runPython("import gc; gc.collect(); len(gc.get_objects())"),
    "Python proxies made since start": python._module.pyproxy_alloc_map.size,
    "JavaScript values held by Python": python._module._hiwire_num_refs(),
    "Python heap, kB": python._module.HEAP8.length / 1000,
}))"""


def frames(host: Host) -> Iterator[Figure]:
    winning = _before_the_finish(_winning_line(DEAL))
    games = {
        "new game": (SHORT_GAME, winning, {}),
        "off the solver's line": (SHORT_GAME, _before_the_finish(_own_line()), {}),
        "from move 3,006": (LONG_GAME, winning, {}),
        f"with {FINISHED:,} results": (SHORT_GAME, winning, stored_results()),
        "Pyramid": (f"#deal={PYRAMID_DEAL}", _winning_line(PYRAMID_DEAL), {}),
    }
    timed: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in games}
    # The games take turns, so that a slow minute on the machine falls on all alike.
    for name in tqdm([*games] * FRAME_ROUNDS, "games", leave=False):
        for event, durations in _time_events(host, *games[name], _play).items():
            timed[name][event] += durations
    for name, events in timed.items():
        yield Figure(f"Press, the baseline, {name}", _spread(events["pointerdown"]))
        yield Figure(f"Foreseeing the move, {name}", _spread(events["ahead"]))
        yield Figure(f"Drag event, {name}", _spread(events["pointermove"]), "8 ms")
        yield Figure(f"Move with its save, {name}", _spread(events["pointerup"]), "16 ms")
        yield Figure(f"Put off until after the move, {name}", _spread(events["putOff"]))
    by_key = _time_events(host, SHORT_GAME, [" "] * MOVES, {}, _press)
    yield Figure("Turning the stock by key, all in one task", _spread(by_key["keydown"]))


def _time_events(
    host: Host,
    link: str,
    line: list[str],
    results: dict[str, str],
    make: Callable[[Tab, str], None],
) -> dict[str, list[float]]:
    with browser(host) as tab:
        tab.open(link)
        settle(tab)
        store(tab, results)
        time.sleep(DEALING_SECONDS)
        tab.run("probe.timePutOff(); return probe.keepSolverBusy()")
        tab.cdp("Emulation.setCPUThrottlingRate", rate=THROTTLE)
        for move in line:
            tab.run("return probe.still()")
            made = tab.text("#moves")
            make(tab, move)
            assert tab.text("#moves") != made, f"{move!r} made no move"
        durations: dict[str, list[float]] = tab.run("return probe.durations")
    return durations


def idle(host: Host) -> Iterator[Figure]:
    with browser(host) as tab:
        tab.open(SHORT_GAME)
        tab.run("window.wakes = probe.countWakes()")
        _play(tab, "d")
        settle(tab)
        time.sleep(IDLE_SECONDS)  # The game deals ahead and tidies its saves, once.
        tab.cdp("Performance.enable", timeDomain="threadTicks")
        tab.run("wakes.count = 0")
        before = _metrics(tab)["ProcessTime"]
        time.sleep(IDLE_SECONDS)
        used = _metrics(tab)["ProcessTime"] - before
        wakes = tab.run("return wakes.count")
    measured = f"{wakes} timers, {used * 1000:.0f} ms of processor, worker included"
    yield Figure(f"Idle for {IDLE_SECONDS} s, clock running", measured, "a timer a second")


def memory(host: Host) -> Iterator[Figure]:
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
        for _ in range(3):
            _drag(tab, tab.run("return probe.turner()"))
        tab.run(
            "for (const id of ['hint', 'undo', 'new-game']) document.getElementById(id).click()"
        )
        assert tab.data("deal") != deal
    settle(tab)
    tab.cdp("HeapProfiler.collectGarbage")
    census: dict[str, float] = tab.run(_CENSUS)
    metrics = _metrics(tab)
    return census | {
        "JavaScript heap, kB": metrics["JSHeapUsedSize"] / 1000,
        "DOM nodes": metrics["Nodes"],
        "Event listeners": metrics["JSEventListeners"],
    }


def _winning_line(deal: str) -> list[str]:
    service = Service()
    service.receive(json.dumps({"id": 1, "job": "solve", "position": deal, "positions": 100_000}))
    while (reply := service.step()) is None:
        pass
    return str(json.loads(reply)["line"]).split()


def _own_line() -> list[str]:
    """A player who does not follow the solver sets it to work again and again."""
    line: list[str] = []
    while len(line) < MOVES:
        position = read_position(" ".join([DEAL, *line]))
        assert isinstance(position, Klondike)
        if not (moves := quick_hint(position)):
            break
        line += moves
    return line


def _before_the_finish(line: list[str]) -> list[str]:
    """The game plays the finish by itself, so those moves would seem to cost nothing."""
    position = read_position(DEAL)
    for made, move in enumerate(line, 1):
        position = position.after(move)
        if position.finish():
            return line[:made]
    return line


def _play(tab: Tab, move: str) -> None:
    """Make a move with the mouse."""
    if move in TURNS:
        _drag(tab, tab.run("return probe.turner()"))
    elif len(move) == len("KH"):
        _drag(tab, tab.run("return probe.grip(arguments[0])", move))
    else:
        card, to = move[:2], move[2:]
        pile = "removed" if to in DECK else f"f{card[1]}" if to == "f" else f"t{to}"
        _drag(
            tab, *tab.run("return [...arguments].map(probe.grip)", card, to if to in DECK else pile)
        )
        landed = tab.run(f"return document.getElementById('card-{card}').dataset.pile")
        assert landed == pile, f"{move} was not made"


def _press(tab: Tab, key: str) -> None:
    for kind in ("keyDown", "keyUp"):
        tab.cdp("Input.dispatchKeyEvent", type=kind, key=key)


def _drag(tab: Tab, start: list[float], end: list[float] | None = None) -> None:
    """Without an end, a click."""

    def send(kind: str, x: float, y: float) -> None:
        tab.cdp("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    send("mousePressed", *start)
    if end:
        for step in range(1, DRAG_STEPS + 1):
            path = zip(start, end, strict=True)
            send("mouseMoved", *(a + (b - a) * step / DRAG_STEPS for a, b in path))
    send("mouseReleased", *(end or start))


def _metrics(tab: Tab) -> dict[str, float]:
    return {entry["name"]: entry["value"] for entry in tab.cdp("Performance.getMetrics")["metrics"]}


def _spread(durations: list[float]) -> str:
    return f"{quantiles(durations, n=20)[-1]:.1f} ms at p95 (median {median(durations):.1f})"

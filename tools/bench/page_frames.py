"""What a move costs on a slow processor, beside the released game."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import chain
from statistics import mean, median
from typing import NamedTuple

from tqdm import tqdm

from engine.position import TURNS
from tools.bench.page_figures import NO_BASELINE, Figure, milliseconds, p95, ratio
from tools.bench.page_input import drop, key, tap, undo
from tools.bench.page_tools import DEALING_SECONDS, LONG_GAME, browser, metrics, settle
from tools.host import StaticHost
from tools.site.released import BASELINE, released_site
from tools.tab import Tab

THROTTLE = 4
_KLONDIKE = "ASf AHf 6C3 7S7 d d d d d d KC1 QD1 JS1 2C5"
# Up to the move that sets off the automatic finish.
_WIN = (
    "ASf AHf 6C3 JS6 2C5 7D2 6H1 ADf d d d d d 5S1 4D1 TD6 JH4 d d ACf 2Cf 5D2 KD3 QS3 8H4 2Df "
    "3Df QD7 9C7 TS3 7C7 KS4 4C2 3S1 3Cf 6S5 4Cf KC7 d 5Cf 2Sf 3Sf 4Df 5Df 6Cf 7Cf 7S4 KH1 r d "
    "d d 8Cf 4Sf 5Sf 6Sf 6Df 7Df d 9D3 8Df 9Df 9S6 8H6 9Cf TDf TH4 QH7 TCf 2Hf 3Hf d JCf 4Hf "
    "5Hf 6Hf 7Hf 7Sf 8Sf 8Hf 9Sf TSf JDf QCf "
)
GAMES = {
    "new": ("#deal=k3-9", _KLONDIKE),
    "whole": ("#deal=k3-9", _WIN),
    "long": (LONG_GAME, _KLONDIKE),
    "pyramid": ("#deal=py-19", "6H7H 5D8H ACQS 4S9C KD d d 6D7S 2SJH d 3STC 2DJC 3DTH 4H9H d"),
    "spider": ("#deal=s2-1", "2H1T 6H13 4S47 d 8H15 8S18 d 3H16 JH18 5H12"),
}
_NOT_RELEASED = ("spider",)  # to be set beside Turn 3 in the same run
_NO_BASELINE = NO_BASELINE, ""

Input = Callable[[Tab, str], None]
_NAMES: dict[Input, str] = {tap: "Tap", drop: "Drop", key: "Key", undo: "Undo"}


class Cost(NamedTuple):
    """Milliseconds."""

    script: float
    all_work: float
    to_paint: float


Rounds = Sequence[Sequence[Cost]]


def frames(host: StaticHost, rounds: int, games: Sequence[str]) -> Iterator[Figure]:
    with ExitStack() as stack:
        hosts = [host]
        if released := released_site(BASELINE):
            hosts.append(StaticHost(released))
            stack.callback(hosts[-1].stop)
        for game in games:
            able = hosts[:1] if game in _NOT_RELEASED else hosts
            link, line = GAMES[game]
            moves = list(by_mouse(line) if game == "whole" else inputs(line))
            played = [_round(able, link, moves) for _ in tqdm(range(rounds), game, leave=False)]
            builds = list(zip(*played, strict=True))
            if game == "whole":
                pooled = ([[*chain(*costs.values())] for costs in build] for build in builds)
                yield from figures("Any move, whole game", *pooled)
            for way in dict(moves):
                name = _NAMES[way] if game == "new" else f"{_NAMES[way]}, {game} game"
                rows = figures(name, *([costs[way] for costs in build] for build in builds))
                yield from (Figure(*row[:2]) for row in rows) if game in _NOT_RELEASED else rows


def inputs(line: str) -> Iterator[tuple[Input, str]]:
    """A move that can be made in two ways is made, undone, and made the other way."""
    for move in line.split():
        if move in TURNS:
            yield from ((key, move), (undo, move), (tap, move))
        elif move.endswith("f"):
            yield from ((drop, move), (undo, move), (tap, move))
        else:
            yield (tap if len(move) == len("KH") else drop), move


def by_mouse(line: str) -> Iterator[tuple[Input, str]]:
    for move in line.split():
        yield (tap if move in TURNS or move.endswith("f") else drop), move


def _round(
    hosts: list[StaticHost], link: str, moves: list[tuple[Input, str]]
) -> list[Mapping[Input, list[Cost]]]:
    """The builds take turns input by input, and also take turns to go first."""
    with ExitStack() as stack:
        tabs = [stack.enter_context(browser(host)) for host in hosts]
        for tab in tabs:
            tab.open(link)
        for tab in tabs:
            settle(tab)
        time.sleep(DEALING_SECONDS)
        for tab in tabs:
            tab.cdp("Performance.enable", timeDomain="threadTicks")
        costs: dict[Tab, dict[Input, list[Cost]]] = {tab: defaultdict(list) for tab in tabs}
        for way, move in moves:
            for tab in tabs:
                costs[tab][way].append(_cost(tab, way, move))
            tabs.reverse()
    return list(costs.values())


def _cost(tab: Tab, way: Input, move: str) -> Cost:
    moves = tab.run("return probe.expectMove()")
    # The throttle keeps a core busy even in an idle tab, which would slow the other build's turn.
    tab.cdp("Emulation.setCPUThrottlingRate", rate=THROTTLE)
    before = metrics(tab)
    way(tab, move)
    to_paint, moves_now = tab.run("return probe.afterMove()")
    after = metrics(tab)
    tab.cdp("Emulation.setCPUThrottlingRate", rate=1)
    assert moves_now != moves, f"{_NAMES[way]} of {move} changed nothing"
    script, all_work = (1000 * (after[n] - before[n]) for n in ("ScriptDuration", "TaskDuration"))
    return Cost(script, all_work, to_paint)


def figures(name: str, ours: Rounds, theirs: Rounds = ()) -> Iterator[Figure]:
    for field, title, target in (
        ("script", "script time", "0.8x"),
        ("all_work", "with layout and drawing", ""),
    ):
        new, old = (
            [mean(getattr(cost, field) for cost in costs) for costs in build]
            for build in (ours, theirs)
        )
        beside = (_released(median(old)), ratio(new, old)) if old else _NO_BASELINE
        yield Figure(f"{name}: {title}", milliseconds(median(new)), target, *beside)

    new_waits, old_waits = (
        [[cost.to_paint for cost in costs] for costs in build] for build in (ours, theirs)
    )
    wait, beside = _pooled_p95(new_waits), _NO_BASELINE
    if old_waits:
        old_wait = _pooled_p95(old_waits)
        gaps = [p95(one) - p95(other) for one, other in zip(new_waits, old_waits, strict=True)]
        compared = f"{wait - old_wait:+.0f} ms ({min(gaps):+.0f} to {max(gaps):+.0f})"
        beside = _released(old_wait), compared
    yield Figure(f"{name}: input to next paint, p95", milliseconds(wait), "+0 ms", *beside)


def _pooled_p95(rounds: list[list[float]]) -> float:
    return p95([wait for waits in rounds for wait in waits])


def _released(time: float) -> str:
    return f"{milliseconds(time)}, {BASELINE}"

"""Times the worker's requests. The same code runs on CPython and inside Pyodide."""

import json
from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Any, NamedTuple, TypeAlias

from engine.history import read_position
from solver.service import Service

Clock: TypeAlias = Callable[[], float]  # seconds of processor time
Request: TypeAlias = dict[str, Any]  # as the worker takes them, or with "job": "baseline"

BASELINE_SECONDS = 1.0


class Timing(NamedTuple):
    reply: dict[str, Any]
    seconds: float
    longest_step: float = 0.0  # the longest that the worker could not hear a message
    heap: int = 0  # bytes of WebAssembly memory afterwards; it never shrinks
    first_reply: float = 0.0  # seconds until a reply, early or last


def probe(requests: Iterable[Request], clock: Clock) -> Iterator[Timing]:
    service = Service()
    for request in requests:
        if request["job"] == "baseline":
            yield _baseline(request["position"], request["positions"], clock)
        else:
            yield _serve(service, request, clock)


def print_timings(requests: str, clock: Clock, heap: Callable[[], int]) -> None:
    """What solver_pyodide.mjs calls."""
    for timing in probe(json.loads(requests), clock):
        print(json.dumps(timing._replace(heap=heap())), flush=True)


def _serve(service: Service, request: Request, clock: Clock) -> Timing:
    start = now = clock()
    longest_step = 0.0
    service.receive(json.dumps({"id": 0, **request}))
    replies: list[tuple[dict[str, Any], float]] = []
    while service.busy:
        reply = service.step()
        before, now = now, clock()
        longest_step = max(longest_step, now - before)
        if reply:
            replies.append((json.loads(reply), now - start))
    return Timing(*replies[-1], longest_step, first_reply=replies[0][1])


def _baseline(text: str, budget: int, clock: Clock) -> Timing:
    """The search that anyone would write first: every legal move, the highest score first."""
    start = clock()
    position = read_position(text)
    seen = {position}
    heap = [(0, 0, position)]
    positions = 0
    while heap and positions < budget and not heap[0][2].won:
        if not positions % 64 and clock() - start > BASELINE_SECONDS:
            break
        position = heappop(heap)[2]
        positions += 1
        for move in position.legal_moves():
            if (child := position.after(move)) not in seen:
                seen.add(child)
                heappush(heap, (-child.score, -len(seen), child))
    verdict = "unwinnable" if not heap else "winnable" if heap[0][2].won else "unknown"
    return Timing({"verdict": verdict, "positions": positions}, clock() - start)

"""Sends requests to the solver's worker, hands out its replies, and restarts it if it dies."""

import json
from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

from ui.host import Host, Worker

Json: TypeAlias = dict[str, Any]

# A worker that the system kills for its memory says nothing. But a hard position can take a slow
# phone minutes, so a silent worker is asked for a sign of life before it is given up.
_PATIENCE_MS = 30_000
_LIVES = 2


class Priority(IntEnum):
    """The worker always works on the most urgent question that is open."""

    ASKED_FOR = 0  # the player is waiting
    THIS_POSITION = 1
    LOOKING_BACK = 2
    AHEAD_OF_NEED = 9
    WHEN_IDLE = 10


class _OpenRequest(NamedTuple):
    message: Json
    receive: Callable[[Json], None]


class SolverClient:
    """Use it through a `Question` of questions.py, which has typed requests and replies."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._worker: Worker | None = None
        self._lives = _LIVES
        self._open: dict[int, _OpenRequest] = {}
        self._last_number = 0
        self._awake = False
        self._watchdog = host.timer()

    @property
    def dead(self) -> bool:
        """Whether the worker has died too often to be started again."""
        return self._lives == 0

    def send(self, fields: Json, receive: Callable[[Json], None]) -> int:
        """Returns the request's number. `receive` gets any early replies, and then the last."""
        self._last_number += 1
        if not self.dead:
            message = {"id": self._last_number, **fields}
            self._open[self._last_number] = _OpenRequest(message, receive)
            self._post(message)
            self._watch()
        return self._last_number

    def is_open(self, number: int) -> bool:
        return number in self._open

    def withdraw(self, number: int) -> None:
        if self._open.pop(number, None):
            self._post({"drop": number})
            self._watch()

    def set_awake(self, awake: bool) -> None:
        """Asleep, the worker does nothing; open questions are asked again on waking."""
        if awake == self._awake:
            return
        for number in self._open:
            self._post({"drop": number})
        self._awake = awake
        self._ask_again()

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None

    def _ask_again(self) -> None:
        for request in self._open.values():
            self._post(request.message)
        self._watch()

    def _post(self, message: Json) -> None:
        if self._awake and not self.dead:
            self._worker = self._worker or self._host.start_worker(self._replied, self._died)
            self._worker.post(message)

    def _watch(self) -> None:
        priorities = (request.message["priority"] for request in self._open.values())
        if self._awake and any(priority < Priority.AHEAD_OF_NEED for priority in priorities):
            self._watchdog.start(_PATIENCE_MS, self._ping)
        else:
            self._watchdog.cancel()

    def _ping(self) -> None:
        self._post({"ping": self._last_number})
        self._watchdog.start(_PATIENCE_MS, self._died)

    def _replied(self, text: str) -> None:
        reply = json.loads(text)
        if request := self._open.get(reply.get("id")):
            if not reply.get("partial"):
                del self._open[reply["id"]]
            request.receive(reply)
        self._watch()

    def _died(self) -> None:
        if self._worker is None:
            return
        self.stop()
        self._lives -= 1
        if self.dead:
            self._open = {}
        self._ask_again()

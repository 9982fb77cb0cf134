"""The page's end of the line to the solver's worker."""

import json
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias

from ui.host import Host, Worker

Job: TypeAlias = Literal["solve", "deal"]
Reply: TypeAlias = dict[str, Any]  # empty when there is no worker to give one

# A worker that the system kills for its memory says nothing. But a hard position can take a slow
# phone minutes, so a silent worker is asked for a sign of life before it is given up.
_PATIENCE_MS = 30_000
_LIVES = 2


class _Question(NamedTuple):
    request: dict[str, object]
    answered: Callable[[Reply], None]


class SolverLink:
    """One question of each kind at a time: a new one replaces the last, whose answer is stale."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._worker: Worker | None = None
        self._lives = _LIVES
        self._open: dict[Job, _Question] = {}
        self._last_id = 0
        self._awake = False
        self._watchdog = host.timer()

    @property
    def dead(self) -> bool:
        return self._lives == 0

    def ask(self, job: Job, answered: Callable[[Reply], None], **details: object) -> None:
        self.drop(job)
        self._last_id += 1
        self._open[job] = _Question({"id": self._last_id, "job": job, **details}, answered)
        self._post(self._open[job].request)
        self._watch()

    def drop(self, job: Job) -> None:
        if question := self._open.pop(job, None):
            self._post({"drop": question.request["id"]})
            self._watch()

    def wake(self, awake: bool) -> None:
        """Asleep, the worker does nothing; open questions are asked again on waking."""
        if awake == self._awake:
            return
        for question in self._open.values():
            self._post({"drop": question.request["id"]})
        self._awake = awake
        self._ask_again()

    def _ask_again(self) -> None:
        for question in self._open.values():
            self._post(question.request)
        self._watch()

    def _post(self, message: dict[str, object]) -> None:
        if self._awake and not self.dead:
            self._worker = self._worker or self._host.start_worker(self._replied, self._died)
            self._worker.post(message)

    def _watch(self) -> None:
        if self._awake and "solve" in self._open:
            self._watchdog.start(_PATIENCE_MS, self._ping)
        else:
            self._watchdog.cancel()

    def _ping(self) -> None:
        self._post({"ping": self._last_id})
        self._watchdog.start(_PATIENCE_MS, self._died)

    def _replied(self, text: str) -> None:
        reply = json.loads(text)
        if "ping" in reply:
            self._watch()
        for job, question in self._open.items():
            if question.request["id"] == reply.get("id"):
                del self._open[job]
                self._watch()
                question.answered(reply)
                return

    def _died(self) -> None:
        if self._worker is None:
            return
        self._worker.stop()
        self._worker = None
        self._lives -= 1
        unanswered = []
        if self.dead:
            unanswered, self._open = list(self._open.values()), {}
        self._ask_again()
        for question in unanswered:
            question.answered({})

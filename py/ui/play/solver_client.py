"""The page's end of the line to the solver's worker."""

import json
from enum import IntEnum
from typing import Any, TypeAlias

from ui.host import Host, Worker

Reply: TypeAlias = dict[str, Any]  # empty when there is no worker to give one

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


class Question:
    """Whoever asked looks here for the answer: nothing is called back."""

    def __init__(self, number: int, priority: Priority, details: dict[str, object]) -> None:
        self.number = number
        self.priority = priority
        self.request = {"id": number, "priority": int(priority), **details}
        self.reply: Reply = {}  # the latest, which may be an early one
        self.answered = False


class SolverClient:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._worker: Worker | None = None
        self._lives = _LIVES
        self._open: dict[int, Question] = {}
        self._last_number = 0
        self._awake = False
        self._watchdog = host.timer()

    @property
    def dead(self) -> bool:
        return self._lives == 0

    def ask(self, job: str, priority: Priority, **details: object) -> Question:
        self._last_number += 1
        question = Question(self._last_number, priority, {"job": job, **details})
        if self.dead:
            question.answered = True
        else:
            self._open[question.number] = question
            self._post(question.request)
            self._watch()
        return question

    def withdraw(self, question: Question | None) -> None:
        if question and self._open.pop(question.number, None):
            self._post({"drop": question.number})
            self._watch()

    def set_awake(self, awake: bool) -> None:
        """Asleep, the worker does nothing; open questions are asked again on waking."""
        if awake == self._awake:
            return
        for number in self._open:
            self._post({"drop": number})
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
        if self._awake and any(q.priority < Priority.AHEAD_OF_NEED for q in self._open.values()):
            self._watchdog.start(_PATIENCE_MS, self._ping)
        else:
            self._watchdog.cancel()

    def _ping(self) -> None:
        self._post({"ping": self._last_number})
        self._watchdog.start(_PATIENCE_MS, self._died)

    def _replied(self, text: str) -> None:
        reply = json.loads(text)
        if question := self._open.get(reply.get("id")):
            question.reply, question.answered = reply, not reply.get("partial")
            if question.answered:
                del self._open[question.number]
        self._watch()

    def _died(self) -> None:
        if self._worker is None:
            return
        self._worker.stop()
        self._worker = None
        self._lives -= 1
        if self.dead:
            for question in self._open.values():
                question.answered = True
            self._open = {}
        self._ask_again()

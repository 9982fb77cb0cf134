"""The worker's side of the page's messages: JSON text in, work in short steps, JSON text out."""

import json
from bisect import insort
from collections import deque
from collections.abc import Collection
from operator import attrgetter
from time import perf_counter
from typing import NamedTuple

from engine.catalogue import VARIANTS
from engine.deals import LAST_NUMBER, Deal, read_deal
from engine.errors import InputError
from engine.tables.proven import GRADES
from solver.dealing import find_deal
from solver.grades import grade_of
from solver.questions import Message, Questions, Work
from solver.verdict import Resumable

# Of each job, unless its request gives another.
_PRIORITIES = {"solve": 0, "puzzle": 0, "fair": 0, "judge": 0, "review": 5, "deal": 9, "grade": 9}
_STEP_SECONDS = 0.008  # the work between two pauses comes on top
LARGEST_BUDGET = 2_000_000  # positions; a tab has no memory for many more


class _Job(NamedTuple):
    priority: int
    id: int
    work: Work


class Service:
    """The job with the lowest priority number runs, and among equals the one that came first."""

    def __init__(self) -> None:
        self._questions = Questions()
        self._prompt_replies: deque[Message] = deque()
        self._jobs: list[_Job] = []

    @property
    def busy(self) -> bool:
        return bool(self._prompt_replies or self._jobs)

    def receive(self, text: str) -> None:
        request: Message = {}
        try:
            request = _read(text)
            self._accept(request)
        except InputError as error:
            job_id = request.get("id")
            self._prompt_replies.append(
                {"id": job_id if type(job_id) is int else None, "error": str(error)}
            )

    def step(self) -> str | None:
        """Work for about 10 ms. Returns a reply if a job has ended, or has an early one."""
        if self._prompt_replies:
            return json.dumps(self._prompt_replies.popleft())
        if not self._jobs:
            return None
        job = self._jobs[0]
        deadline = perf_counter() + _STEP_SECONDS
        try:
            while (early := next(job.work)) is None:
                if perf_counter() >= deadline:
                    return None
            return json.dumps({"id": job.id, "partial": True, **early})
        except StopIteration as end:
            reply = end.value
        except InputError as error:
            reply = {"error": str(error)}
        except Exception as error:  # out of memory, or a bug: the other jobs can still be done
            reply = {"error": f"The solver failed: {error!r}"}
        del self._jobs[0]
        return json.dumps({"id": job.id, **reply})

    def _accept(self, request: Message) -> None:
        if "drop" in request:
            dropped = _whole(request, "drop")
            self._jobs = [job for job in self._jobs if job.id != dropped]
        elif "ping" in request:
            self._prompt_replies.append({"ping": _whole(request, "ping")})
        else:
            job_id = _whole(request, "id")
            kind = _choice(request, "job", _PRIORITIES)
            priority = _whole({"priority": _PRIORITIES[kind], **request}, "priority")
            job = _Job(priority, job_id, self._work(kind, request))
            insort(self._jobs, job, key=attrgetter("priority"))

    def _work(self, kind: str, request: Message) -> Work:
        if kind == "deal":
            variant = _choice(request, "variant", VARIANTS)
            grade = _choice(request, "grade", ("any", *GRADES))
            return _deal(variant, grade, _number(request, "first", LAST_NUMBER))
        if kind == "grade":
            return _grade(read_deal(_text(request, "deal", "k3-3")))
        position = _text(request, "position", "k3-3 AHf d")
        if kind == "review":
            glimpsed = _text({"glimpsed": "", **request}, "glimpsed", "12:7H 12:KS")
            return self._questions.review(position, glimpsed)
        budget = _number(request, "positions", LARGEST_BUDGET) if "positions" in request else None
        if kind in ("judge", "fair"):
            seen = _text({"seen": "", **request}, "seen", "7H KS")
            if kind == "judge":
                return self._questions.judgement(position, _text(request, "line", "d d 7H3"), seen)
            return self._questions.advice(position, seen, budget)
        if kind == "puzzle":
            return self._questions.puzzle(position, budget)
        return self._questions.answer(position, budget, bool(request.get("looking_back")))


def _grade(deal: Deal) -> Resumable[Message]:
    return {"grade": (yield from grade_of(deal))}


def _deal(variant: str, grade: str, first: int) -> Resumable[Message]:
    deal, line = yield from find_deal(variant, grade, first)
    return {"deal": deal.id, "line": " ".join(line)}


def _read(text: str) -> Message:
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("The request is not JSON.") from None
    if not isinstance(request, dict):
        raise InputError("The request is not a JSON object.")
    return request


def _whole(request: Message, field: str) -> int:
    value = request.get(field)
    if type(value) is not int:  # JSON's true would pass `isinstance`
        raise InputError(f"“{field}” must be a whole number.")
    return value


def _text(request: Message, field: str, example: str) -> str:
    value = request.get(field)
    if not isinstance(value, str):
        raise InputError(f"“{field}” must be text, such as “{example}”.")
    return value


def _choice(request: Message, field: str, choices: Collection[str]) -> str:
    value = request.get(field)
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"“{field}” must be one of {', '.join(choices)}.")
    return value


def _number(request: Message, field: str, largest: int) -> int:
    value = request.get(field)
    if type(value) is not int or not 0 <= value <= largest:
        raise InputError(f"“{field}” must be a whole number from 0 to {largest:,}.")
    return value

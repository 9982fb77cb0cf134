"""What the page can ask the solver, and the replies, as typed values.

A request that fails in the worker gets the reply that says nothing: "unknown", or no moves.
"""

from collections.abc import Callable, Iterable
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from engine.cards import Card
from engine.history import History
from engine.position import Move
from engine.seen import write_seen
from ui.play.solver_client import Json, Priority, SolverClient

Line: TypeAlias = tuple[Move, ...]
Goal: TypeAlias = Literal["solve", "puzzle"]  # the jobs that seek a win, and a puzzle's goal
R = TypeVar("R")


class Request(NamedTuple, Generic[R]):
    fields: Json
    read: Callable[[Json], R]


class Question(Generic[R]):
    """Keeps at most one request open. Its owner says after every change what it wants to know."""

    def __init__(self, solver: SolverClient, replied: Callable[[R], None] | None = None) -> None:
        self.reply: R | None = None  # the latest to this request, which may be an early one
        self._solver = solver
        self._replied = replied
        self._request: Request[R] | None = None
        self._number = 0

    @property
    def waiting(self) -> bool:
        """Whether the last reply is still to come."""
        return self._solver.is_open(self._number)

    def ask(self, request: Request[R] | None) -> None:
        """Asking the same again does nothing. Anything else, or None, withdraws the last."""
        if request == self._request:
            return
        self._solver.withdraw(self._number)
        self._request, self.reply = request, None
        if request:
            self._number = self._solver.send(request.fields, lambda j: self._take(request.read(j)))

    def _take(self, reply: R) -> None:
        self.reply = reply
        if self._replied:
            self._replied(reply)


class Solution(NamedTuple):
    verdict: Literal["winnable", "unwinnable", "unknown"]
    line: Line


class FairAdvice(NamedTuple):
    line: Line
    chance: float | None
    hopeless: bool  # proved: no moves show a new card or win


class MoveVerdict(NamedTuple):
    """A move that is too close to call is neither."""

    good: bool
    mistake: bool


class Finding(NamedTuple):
    """A move that lowered the chance of winning."""

    index: int  # type: ignore[assignment]  # of the position that the move was made in
    before: float  # the chance of winning
    after: float
    mistake: bool  # clear of sampling noise, on what had been seen
    better: Line

    @property
    def cost(self) -> float:
        return self.before - self.after


class FairReview(NamedTuple):
    progress: float = 0
    chances: tuple[float, ...] = ()  # of each position
    mistakes: tuple[Finding, ...] = ()  # in the order of play
    worst_luck: int | None = None  # the index of the move that turned up the worst card
    skill: int | None = None  # from 0 to 100, if there was enough to judge
    choices: int = 0  # that it rests on


def solve(
    history: History, index: int, priority: Priority, goal: Goal = "solve"
) -> Request[Solution]:
    """Can the position after so many moves be won, with every card known?"""
    position = _position(history, index)
    looking_back = 0 < index < history.cursor
    return _request(_solution, goal, priority, position=position, looking_back=looking_back)


def advise(history: History, seen: frozenset[Card]) -> Request[FairAdvice]:
    """What would the fair player do now?"""
    details = {"position": _position(history, history.cursor), "seen": write_seen(seen)}
    return _request(_advice, "fair", Priority.ASKED_FOR, **details)


def judge(
    history: History, index: int, tried: Iterable[Move], seen: frozenset[Card]
) -> Request[MoveVerdict]:
    """What does the fair player make of these moves, tried after so many of the game's?"""
    details = {"position": _position(history, index), "line": " ".join(tried)}
    return _request(_move_verdict, "judge", Priority.ASKED_FOR, **details, seen=write_seen(seen))


def review(history: History, glimpsed: str, priority: Priority) -> Request[FairReview]:
    position = _position(history, len(history.moves))
    return _request(_review, "review", priority, position=position, glimpsed=glimpsed)


def grade(deal_id: str) -> Request[str]:
    return _request(_grade, "grade", Priority.AHEAD_OF_NEED, deal=deal_id)


def find_deal(variant: str, grade: str, first: int) -> Request[int | None]:
    """The first number from `first` on whose deal can be won, and has this grade."""
    details = {"variant": variant, "grade": grade, "first": first}
    return _request(_deal_number, "deal", Priority.AHEAD_OF_NEED, **details)


def _request(
    read: Callable[[Json], R], job: str, priority: Priority, **details: object
) -> Request[R]:
    return Request({"priority": int(priority), "job": job, **details}, read)


def _position(history: History, index: int) -> str:
    return " ".join([history.deal.id, *history.moves[:index]])


def _line(reply: Json, field: str = "line") -> Line:
    return tuple(reply.get(field, "").split())


def _solution(reply: Json) -> Solution:
    return Solution(reply.get("verdict", "unknown"), _line(reply))


def _advice(reply: Json) -> FairAdvice:
    return FairAdvice(_line(reply), reply.get("odds"), bool(reply.get("hopeless")))


def _move_verdict(reply: Json) -> MoveVerdict:
    return MoveVerdict(bool(reply.get("good")), bool(reply.get("mistake")))


def _review(reply: Json) -> FairReview:
    mistakes = (
        Finding(each["index"], each["before"], each["after"], True, _line(each, "better"))
        for each in reply.get("findings", ())
        if each["mistake"]
    )
    bad_luck = [(each["change"], each["index"]) for each in reply.get("luck", ())]
    change, index = min(bad_luck, default=(0, None))
    return FairReview(
        reply.get("progress", 0),
        tuple(reply.get("chances", ())),
        tuple(sorted(mistakes)),
        index if change < 0 else None,
        reply.get("skill"),
        reply.get("choices", 0),
    )


def _grade(reply: Json) -> str:
    return str(reply.get("grade", ""))


def _deal_number(reply: Json) -> int | None:
    return int(reply["deal"].partition("-")[2]) if "deal" in reply else None

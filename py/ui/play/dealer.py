"""Proven deals, always ready: fresh ones from the worker, else one from the shipped list."""

from engine.deals import LAST_NUMBER, Deal, numbered_deal
from engine.tables.proven import proven_numbers
from ui.host import Host
from ui.play import questions
from ui.play.questions import Question
from ui.play.solver_client import SolverClient
from ui.stored.facts import RANDOM
from ui.stored.records import write_record
from ui.stored.store import Store

_KEPT_READY = 3
_FRESH_NUMBERS = 10**9  # nine digits can still be read out over the phone


class Dealer:
    def __init__(self, store: Store, solver: SolverClient, host: Host) -> None:
        self._store = store
        self._host = host
        self._dealt: set[str] = set()
        self._wanted: tuple[str, str] | None = None  # the variant and grade to keep ready
        self._question = Question(solver, self._take)

    def deal(self, variant: str, grade: str) -> Deal:
        if grade == RANDOM:
            return numbered_deal(variant, self._host.random_below(_FRESH_NUMBERS))
        if ready := self._ready(variant, grade):
            self._keep(variant, grade, ready[1:])
            deal = numbered_deal(variant, ready[0])
        else:
            shipped = proven_numbers(variant, grade)
            numbers = [n for n in shipped if f"{variant}-{n}" not in self._dealt] or shipped
            deal = numbered_deal(variant, numbers[self._host.random_below(len(numbers))])
        self._dealt.add(deal.id)
        self._wanted = None  # so that the next `stock_up` counts the ready deals again
        return deal

    def stock_up(self, variant: str, grade: str) -> None:
        """Have the worker prove deals of the kind that is being played."""
        if (variant, grade) != self._wanted:
            self._wanted = variant, grade
            self._ask_for_one(variant, grade)

    def _ask_for_one(self, variant: str, grade: str) -> None:
        request = None
        if grade != RANDOM and len(self._ready(variant, grade)) < _KEPT_READY:
            request = questions.find_deal(variant, grade, self._host.random_below(_FRESH_NUMBERS))
        self._question.ask(request)

    def _take(self, number: int | None) -> None:
        """If this deal could not be proved or stored, the next could not either: ask no more."""
        if number is not None and self._wanted:
            variant, grade = self._wanted
            self._keep(variant, grade, [*self._ready(variant, grade), number])
            if self._ready(variant, grade):
                self._ask_for_one(variant, grade)

    def _ready(self, variant: str, grade: str) -> list[int]:
        record = self._store.record(f"ready:{variant}:{grade}")
        numbers = record.fields.get("numbers") if record else None
        if not isinstance(numbers, list):
            return []
        return [number for number in numbers if type(number) is int and 0 <= number <= LAST_NUMBER]

    def _keep(self, variant: str, grade: str, numbers: list[int]) -> None:
        self._store.put_unless_newer(f"ready:{variant}:{grade}", write_record(numbers=numbers))

"""Proven deals, always ready: fresh ones from the worker, else one from the shipped list."""

from engine.catalogue import VARIANTS
from engine.deals import LAST_NUMBER, Deal, numbered_deal
from engine.tables.proven import proven_numbers
from ui.host import Host
from ui.play.solver_client import Priority, Question, SolverClient
from ui.stored.records import write_record
from ui.stored.store import Store

_KEPT_READY = 3
_FRESH_NUMBERS = 10**9  # nine digits can still be read out over the phone


class Dealer:
    def __init__(self, store: Store, solver: SolverClient, host: Host) -> None:
        self._store = store
        self._solver = solver
        self._host = host
        self._dealt: set[str] = set()
        self._playing = ("", "")  # the variant and grade that were last stocked up for
        self._wanted: list[tuple[str, str]] = []  # the first is being proved
        self._question: Question | None = None

    def deal(self, variant: str, grade: str) -> Deal:
        if ready := self._ready(variant, grade):
            self._keep(variant, grade, ready[1:])
            deal = numbered_deal(variant, ready[0])
        else:
            shipped = proven_numbers(variant, grade)
            numbers = [n for n in shipped if f"{variant}-{n}" not in self._dealt] or shipped
            deal = numbered_deal(variant, numbers[self._host.random_below(len(numbers))])
        self._dealt.add(deal.id)
        self._playing = ("", "")
        return deal

    def stock_up(self, variant: str, grade: str) -> None:
        """Have the worker prove deals of this grade, for this variant first."""
        if (variant, grade) != self._playing:
            self._playing = variant, grade
            self._wanted = [(code, grade) for code in sorted(VARIANTS, key=lambda c: c != variant)]
            self._order_next()
        elif self._question and self._question.answered:
            self._take_delivery(self._question.reply.get("deal"))
            self._order_next()

    def _take_delivery(self, deal_id: str | None) -> None:
        kind = self._wanted[0]
        if deal_id:
            self._keep(*kind, [*self._ready(*kind), int(deal_id.partition("-")[2])])
        # What could not be proved or kept this time will not be the next time either.
        if not (deal_id and self._ready(*kind)):
            self._wanted.remove(kind)

    def _order_next(self) -> None:
        self._solver.withdraw(self._question)
        self._question = None
        self._wanted = [kind for kind in self._wanted if len(self._ready(*kind)) < _KEPT_READY]
        if self._wanted:
            (variant, grade), first = self._wanted[0], self._host.random_below(_FRESH_NUMBERS)
            self._question = self._solver.ask(
                "deal", Priority.AHEAD_OF_NEED, variant=variant, grade=grade, first=first
            )

    def _ready(self, variant: str, grade: str) -> list[int]:
        record = self._store.record(f"ready:{variant}:{grade}")
        numbers = record.fields.get("numbers") if record else None
        if not isinstance(numbers, list):
            return []
        return [number for number in numbers if type(number) is int and 0 <= number <= LAST_NUMBER]

    def _keep(self, variant: str, grade: str, numbers: list[int]) -> None:
        self._store.put_unless_newer(f"ready:{variant}:{grade}", write_record(numbers=numbers))

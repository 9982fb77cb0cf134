"""Positions as text in, answers as JSON objects out: what the command and the service share."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.catalogue import FAIR_VARIANTS, PUZZLE_GAMES
from engine.deals import read_deal
from engine.errors import BadDealError, InputError
from engine.history import History
from engine.position import Move, Position
from engine.seen import read_glimpses, read_seen
from solver.catalogue import methods_of
from solver.fair.contract import Advice, FairPlayer, Judgement, Review
from solver.fair.skill import skill, weight
from solver.solve import solve
from solver.verdict import Answer, Resumable

Message: TypeAlias = dict[str, object]
# Work that may hand over an early answer at a pause, and ends with its last one.
Work: TypeAlias = Generator[Message | None, None, Message]

T = TypeVar("T")

_MOVES_PER_PAUSE = 100


class _Game(NamedTuple):
    """A question's own copy of the moves, which no later question changes."""

    variant: str
    moves: list[Move]
    positions: list[Position]  # positions[n] is the one after n moves


class Questions:
    """Any number of questions may be open at once.

    A game asks after every move, so the last question's moves are kept and only new ones replayed.
    """

    def __init__(self) -> None:
        self._history: History | None = None

    def answer(self, text: str, budget: int | None, looking_back: bool = False) -> Work:
        """With no budget, the game's own. Raises InputError if the text is not a position."""
        game = yield from self._replayed(text)
        methods = methods_of(game.variant)
        if budget is None:
            budget = methods.look_back_budget if looking_back else methods.table_budget
        return _answer((yield from solve(game.variant, game.positions[-1], budget)))

    def puzzle(self, text: str, budget: int | None) -> Work:
        """As `answer`, with the goal of this game's puzzles in place of the win."""
        game = yield from self._replayed(text)
        methods = methods_of(game.variant)
        if methods.puzzle is None:
            raise InputError(f"There are puzzles only for {', '.join(PUZZLE_GAMES)}.")
        budget = methods.table_budget if budget is None else budget
        return _answer((yield from methods.puzzle(game.positions[-1], budget)))

    def advice(self, text: str, also_seen: str, budget: int | None) -> Work:
        """The fair player's answer. `also_seen` has the cards shown by moves since undone."""
        game = yield from self._replayed(text)
        fair = _fair_player(game)
        budget = fair.BUDGET if budget is None else budget
        return (
            yield from _worded(fair.advise(game.positions, read_seen(also_seen), budget), _advice)
        )

    def review(self, text: str, glimpsed: str = "") -> Work:
        """`glimpsed` has the cards shown by moves since undone, each with when it was seen."""
        game = yield from self._replayed(text)
        work = _fair_player(game).review(game.positions, game.moves, read_glimpses(glimpsed))
        return (yield from _worded(work, _review))

    def judgement(self, text: str, line: str, also_seen: str = "") -> Work:
        """On the moves of `line`, up to the first that shows a new card."""
        tried = words_of(line)
        if not tried:
            raise InputError("There is no move to judge.")
        game = yield from self._replayed(text)
        fair = _fair_player(game)
        yield from self._replayed(f"{text} {line}")  # to refuse an illegal move by its number
        judgement = yield from fair.judge(game.positions, read_seen(also_seen), tried)
        return {**_judgement(judgement), "good": judgement.good}

    def _replayed(self, text: str) -> Resumable[_Game]:
        words = words_of(text)
        if not words:
            raise BadDealError("no-deal")
        deal, moves = read_deal(words[0]), words[1:]
        # The history is taken away while it changes, so that no other question can change it too.
        history, self._history = self._history, None
        if history is None or history.deal != deal:
            history = History(deal)
        try:
            history.go_to(_shared(history.moves, moves))
            while history.cursor < len(moves):
                history.replay(moves[history.cursor : history.cursor + _MOVES_PER_PAUSE])
                yield
        finally:
            self._history = history
        return _Game(deal.variant, moves, history.positions[: len(moves) + 1])


def _fair_player(game: _Game) -> FairPlayer[Any]:
    if fair := methods_of(game.variant).fair:
        return fair
    raise InputError(f"The fair player knows only {', '.join(FAIR_VARIANTS)}, not {game.variant}.")


def _worded(work: Generator[T | None, None, T], word: Callable[[T], Message]) -> Work:
    while True:
        try:
            early = next(work)
        except StopIteration as end:
            return word(end.value)
        yield None if early is None else word(early)


def _answer(answer: Answer) -> Message:
    line = {"line": " ".join(answer.line)} if answer.verdict == "winnable" else {}
    return {"verdict": answer.verdict, **line, "positions": answer.positions}


def _advice(advice: Advice) -> Message:
    odds = {} if advice.odds is None else {"odds": round(advice.odds, 2)}
    line, hopeless = " ".join(advice.line), advice.hopeless
    return {"line": line, **odds, "positions": advice.positions, "hopeless": hopeless}


def _review(review: Review) -> Message:
    rated = {"skill": skill(review.choices), "choices": weight(review.choices)}
    return {
        "progress": round(review.progress, 2),
        "chances": [round(chance, 2) for chance in review.chances],
        "findings": [
            {"index": index, "move": move, **_judgement(judgement)}
            for index, move, judgement in review.findings
        ],
        "luck": [{"index": index, "change": round(change, 2)} for index, change in review.luck],
        "positions": review.positions,
        **(rated if review.progress == 1 else {}),
    }


def _judgement(judgement: Judgement) -> Message:
    before, after = round(judgement.before, 2), round(judgement.after, 2)
    return {
        "before": before,
        "after": after,
        "cost": round(before - after, 2),
        "margin": round(judgement.margin, 2),
        "mistake": judgement.mistake,
        "better": " ".join(judgement.better),
    }


def words_of(text: str) -> list[str]:
    """A byte-order mark counts as a space: files joined end to end have one at every joint."""
    return text.replace("\ufeff", " ").split()


def _shared(these: list[Move], those: list[Move]) -> int:
    """How many moves two games make before they part."""
    pairs = enumerate(zip(these, those, strict=False))
    return next((n for n, (this, that) in pairs if this != that), min(len(these), len(those)))

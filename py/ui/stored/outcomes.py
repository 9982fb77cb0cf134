"""Which games get a result, and which result stands when there are several.

1. A game has at most one result, filed under its id. A replay or a practice game has none.
2. Its first win stands for good, whatever is undone or played afterwards.
3. Giving it up is a loss, unless no move lies on the table.
4. Playing on takes a loss back, and merely looking does not. A game in progress is never a loss.
"""

from collections.abc import Iterable

from ui.stored.facts import COUNTED, TAKEN_UP, lasting
from ui.stored.game import Game, Mark, is_own, unfinished
from ui.stored.results import ASSISTED, CLEAN, HELPED, LOST, Result
from ui.stored.saves import Save, leads_to


def counts(game: Game) -> bool:
    return is_own(game.marks) and not game.fact(COUNTED)


def is_loss(game: Game) -> bool:
    return Mark.GIVEN_UP in game.marks and game.history.cursor > 0 and not game.won


def outcome_of(game: Game) -> str:
    if not game.won:
        return LOST
    if game.win:
        return game.win.outcome
    if Mark.ASSISTED in game.marks:
        return ASSISTED
    return HELPED if game.marks & {Mark.UNDONE, Mark.HINTED} else CLEAN


def result_of(game: Game, now: int) -> Result:
    history, outcome = game.history, outcome_of(game)
    figures = game.clock.seconds, history.cursor, game.score
    played = history.deal.id, " ".join(history.played)
    return Result(
        game.id, game.variant, outcome, now, *figures, game.day, *played, lasting(game.facts)
    )


def standing(results: Iterable[Result], saves: Iterable[Save] = ()) -> list[Result]:
    """The one result that counts for each game, the oldest first."""
    best: dict[str, Result] = {}
    for result in results:
        other = best.get(result.id)
        best[result.id] = _preferred(other, result) if other else result
    for save in saves:
        if unfinished(save.marks) and save.id in best and not best[save.id].won:
            del best[save.id]
    return sorted(best.values(), key=lambda result: (result.order, result.id))


def _preferred(one: Result, other: Result) -> Result:
    if one.summary != other.summary:
        return max(one, other, key=_precedence)
    # The same result twice: each copy may know something that the other does not.
    fuller = other if other.deal and not one.deal else one
    return fuller._replace(facts={**other.facts, **one.facts})


def _precedence(result: Result) -> tuple[object, ...]:
    """The first win comes before all else, and then the last loss."""
    if result.won:
        return True, 0, -result.order, result.summary
    return False, result.fact(TAKEN_UP), result.order, result.summary


def with_outcome(save: Save, result: Result | None) -> Save:
    """An outdated save, marked as won or given up if its game has since ended elsewhere."""
    if result is None or Mark.WON in save.marks:
        return save
    if not result.won:
        stands = unfinished(save.marks) and not _played_on(save, result)
        return save.marked(Mark.GIVEN_UP) if stands else save
    if result.deal == save.deal and leads_to(save.played, result.line):
        save = save._replace(moves=result.line, cursor=result.moves, ms=result.seconds * 1000)
    return save._replace(marks=save.marks - {Mark.GIVEN_UP} | {Mark.WON})


def won_by_another_line(save: Save) -> Save:
    """A game that was played differently on two devices is still one game, and is won once."""
    if not unfinished(save.marks):
        return save
    return save._replace(facts={**save.facts, COUNTED.name: True}).marked(Mark.WON)


def _played_on(save: Save, loss: Result) -> bool:
    if TAKEN_UP.among(save.facts) > loss.fact(TAKEN_UP):
        return True
    return not leads_to(save.played, loss.line) if loss.deal else save.cursor > loss.moves

"""Which games get a result, and which result stands when there are several.

1. A game has at most one result, filed under its id. A replay or a practice game has none.
2. Its first win stands for good, whatever is undone or played afterwards.
3. Giving it up is a loss, unless no move lies on the table. In Vegas the first move pays the stake.
4. Playing on takes that loss back, and merely looking does not.
5. A dead end is a loss at once. It stands while the game is played on, until the next ending.
6. The forks of a game have one result between them.
"""

from collections.abc import Iterable

from engine.catalogue import VARIANTS
from ui.stored.facts import COUNTED, DEAD_END, TAKEN_UP, lasting
from ui.stored.game import Game, Mark, is_own, unfinished
from ui.stored.results import ASSISTED, CLEAN, HELPED, LOST, Result
from ui.stored.saves import Save, family_of, leads_to


def counts(game: Game) -> bool:
    return is_own(game.marks) and not game.fact(COUNTED)


def is_loss(game: Game) -> bool:
    begun = game.history.cursor > 0 or VARIANTS[game.variant].banked
    return Mark.GIVEN_UP in game.marks and begun and not game.won


def can_be_withdrawn(result: Result) -> bool:
    """Whether playing on takes this result back."""
    return not (result.won or result.fact(DEAD_END))


def is_still_the_ending(result: Result, game: Game) -> bool:
    """Whether a game has only been undone since its dead end, which revises nothing."""
    history = game.history
    only_undone = history.cursor <= result.moves and leads_to(result.line, " ".join(history.moves))
    return result.fact(DEAD_END) and not result.won and only_undone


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
        if unfinished(save.marks) and save.id in best and can_be_withdrawn(best[save.id]):
            del best[save.id]
    for fork in [result for result in best.values() if result.id != family_of(result.id)]:
        _join_forks(best, fork)
    return sorted(best.values(), key=lambda result: (result.order, result.id))


def _join_forks(best: dict[str, Result], fork: Result) -> None:
    """Leave one result under the id that the forks share."""
    family = family_of(fork.id)
    other = best.get(family)
    if fork.deal_key and (other is None or other.deal_key == fork.deal_key):
        del best[fork.id]
        best[family] = _preferred(other, fork) if other else fork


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

"""How hard the next deal is to be. A new player's are Easy until they have won two."""

from engine.catalogue import VARIANTS
from ui.stored.facts import DEALT, GRADE, RANDOM
from ui.stored.game import Game
from ui.stored.results import Result
from ui.stored.settings import Settings

_FIRST_WINS = 2


def wanted_grade(settings: Settings, variant: str) -> str:
    grade = "easy" if is_beginner(settings) else settings.grade
    return grade if VARIANTS[variant].graded or grade == RANDOM else "any"


def is_beginner(settings: Settings) -> bool:
    return settings.grade == "any" and not settings.seasoned


def graduates(results: list[Result]) -> bool:
    return sum(result.won for result in results) >= _FIRST_WINS


def began_here(results: list[Result]) -> bool:
    """Results from the first release have no grade, and their player never had Easy deals."""
    return any(result.fact(GRADE) for result in results)


def is_outdated(game: Game, settings: Settings) -> bool:
    """Whether this is a deal of our choosing, still untouched, and not what is now wanted."""
    wanted = wanted_grade(settings, game.variant)
    fits = game.grade == wanted or (wanted == "any" and game.grade != RANDOM)
    return game.fact(DEALT) and not game.history.moves and not fits

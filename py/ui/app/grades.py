"""How hard each game's next deal is to be. A new player's are Easy until they have won two."""

from engine.catalogue import VARIANTS
from ui.stored.facts import DEALT, GRADE, GRADE_CHOICES, RANDOM
from ui.stored.game import Game
from ui.stored.results import Result
from ui.stored.settings import Preferences

_FIRST_WINS = 2


def wanted_grade(preferences: Preferences, variant: str) -> str:
    grade = chosen_grade(preferences, variant)
    return grade if VARIANTS[variant].graded or grade == RANDOM else "any"


def chosen_grade(preferences: Preferences, variant: str) -> str:
    if is_beginner(preferences, variant):
        return "easy"
    return _own_grade(preferences, variant) or preferences.settings.grade


def is_beginner(preferences: Preferences, variant: str) -> bool:
    settings = preferences.settings
    return settings.grade == "any" and not (settings.seasoned or _own_grade(preferences, variant))


def _own_grade(preferences: Preferences, variant: str) -> str:
    grade = preferences.for_game("grade", VARIANTS[variant].game)
    return str(grade) if grade in GRADE_CHOICES else ""


def graduates(results: list[Result]) -> bool:
    return sum(result.won for result in results) >= _FIRST_WINS


def began_here(results: list[Result]) -> bool:
    """Results from the first release have no grade, and their player never had Easy deals."""
    return any(result.fact(GRADE) for result in results)


def is_outdated(game: Game, preferences: Preferences) -> bool:
    """Whether this is a deal of our choosing, still untouched, and not what is now wanted."""
    wanted = wanted_grade(preferences, game.variant)
    fits = game.grade == wanted or (wanted == "any" and game.grade != RANDOM)
    return game.fact(DEALT) and not game.history.moves and not fits

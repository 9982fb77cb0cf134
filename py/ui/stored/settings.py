"""The player's settings. A new one is a field of `Settings`: choices.py stores them all."""

from typing import Any, NamedTuple

from ui.stored.choices import Choice, Choices, keep_choices, later_choices, load_choices
from ui.stored.facts import GRADE_CHOICES
from ui.stored.records import is_word
from ui.stored.store import Store

# Other text settings may be any short word, since a theme's name only selects a style.
_CHOICES = {
    "speed": ("slow", "normal", "fast", "none"),
    "grade": GRADE_CHOICES,
}
AFRESH = "statistics-from"  # chosen for each variant: a place in the order of results


class Settings(NamedTuple):
    left_handed: bool = False
    large_print: bool = False
    four_colours: bool = False
    hide_clock: bool = False
    hide_score: bool = False
    sound: bool = False
    pick_first: bool = False  # a tap picks a card up, and the next one says where it goes
    live_status: bool = False
    planner: bool = False
    felt: str = "green"
    back: str = "red"
    deck: str = "auto"
    vibration: bool = True
    speed: str = "normal"
    grade: str = "any"  # for each game that has no choice of its own
    fair_coach: bool = False  # it sees only what the player has seen
    send_safe: bool = False  # cards that no win can need go home by themselves
    # The player does not choose these, but they are backed up and merged like the others.
    seasoned: bool = False  # past the Easy deals of a new player
    planner_offered: bool = False
    daily_played: str = ""  # the date
    bankroll_from: int = 0  # the place in the order of results at which it was started afresh
    low_stock: bool = False  # at the bottom of an upright screen


def allows(name: str, value: object) -> bool:
    if name not in Settings._fields or type(value) is not type(Settings._field_defaults[name]):
        return False
    if name in _CHOICES:
        return value in _CHOICES[name]
    return not isinstance(value, str) or is_word(value)


def settings_of(choices: Choices) -> Settings:
    """A value that this release cannot use stays stored, and the default stands in for it."""
    values: dict[str, Any] = {name: choice.value for name, choice in choices.items()}
    return Settings(**{name: value for name, value in values.items() if allows(name, value)})


class Preferences:
    """The settings in use, kept in step with storage."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._choices = load_choices(store)
        self._settings = settings_of(self._choices)

    @property
    def settings(self) -> Settings:
        return self._settings

    def is_chosen(self, name: str) -> bool:
        return name in self._choices

    def for_game(self, name: str, game: str) -> object:
        """What the player has chosen for this game alone, if anything."""
        choice = self._choices.get(f"{name}-{game}")
        return choice and choice.value

    def change_for_game(self, name: str, game: str, value: str, now: int) -> None:
        self._choose(f"{name}-{game}", value, now)

    def change(self, name: str, value: object, now: int) -> None:
        if allows(name, value):
            self._choose(name, value, now)

    def _choose(self, name: str, value: object, now: int) -> None:
        self.catch_up()
        before = self._choices.get(name)
        self._choices[name] = Choice(max(now, before.when + 1) if before else now, value)
        self._settings = settings_of(self._choices)
        keep_choices(self._store, self._choices)

    def catch_up(self) -> None:
        self._choices = later_choices(self._choices, load_choices(self._store))
        self._settings = settings_of(self._choices)

"""The player's settings."""

from typing import Any, NamedTuple

from engine.tables.proven import GRADES
from ui.stored.records import Record, write_record
from ui.stored.store import Store

SETTINGS = "settings"

_CHOICES = {
    "felt": ("green", "blue", "wine", "dark"),
    "back": ("red", "blue", "gold", "dark"),
    "speed": ("slow", "normal", "fast", "none"),
    "grade": ("any", *GRADES),
}


class Settings(NamedTuple):
    left_handed: bool = False
    large_print: bool = False
    four_colours: bool = False
    hide_clock: bool = False
    sound: bool = False
    pick_first: bool = False  # a tap picks a card up, and the next one says where it goes
    live_status: bool = False
    planner: bool = False
    felt: str = "green"
    back: str = "red"
    speed: str = "normal"
    grade: str = "any"
    fair_coach: bool = False  # it sees only what the player has seen
    changed: int = 0  # when, so that importing a backup can keep the later settings


def allows(name: str, value: object) -> bool:
    if name in _CHOICES:
        return value in _CHOICES[name]
    return name in Settings._fields and type(value) is type(Settings._field_defaults[name])


def with_values(settings: Settings, values: dict[str, Any]) -> Settings:
    """One bad value does not cost the player the others."""
    return settings._replace(**{name: v for name, v in values.items() if allows(name, v)})


def read_settings(record: Record) -> Settings:
    return with_values(Settings(), record.fields)


def write_settings(settings: Settings) -> str:
    return write_record(**settings._asdict())


def load_settings(store: Store) -> Settings:
    record = store.record(SETTINGS)
    return read_settings(record) if record else Settings()


class Preferences:
    """The settings in use, kept in step with storage."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._settings = load_settings(store)

    @property
    def settings(self) -> Settings:
        return self._settings

    def change(self, name: str, value: object, now: int) -> None:
        changed = max(now, self._settings.changed + 1)
        self._settings = with_values(self._settings, {name: value, "changed": changed})
        self._store.put_unless_newer(SETTINGS, write_settings(self._settings))

    def catch_up(self) -> None:
        if self._store.record(SETTINGS):
            self._settings = load_settings(self._store)

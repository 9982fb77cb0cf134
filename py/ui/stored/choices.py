"""How settings are stored: each one that the player has chosen, with the time of choosing.

The first release's record is kept in step, and what that release changes in it is taken over.
"""

from typing import NamedTuple, TypeAlias

from ui.stored import first_release
from ui.stored.records import VERSION, write_record
from ui.stored.store import Store

CHOICES = "choices"
SETTINGS = "settings"


class Choice(NamedTuple):
    when: int  # milliseconds since 1970
    value: object


Choices: TypeAlias = dict[str, Choice]


def read_choices(chosen: object, settings: dict[str, object]) -> Choices:
    """From what `CHOICES` holds, and the fields of `SETTINGS`."""
    choices = {
        name: Choice(*pair)
        for name, pair in (chosen.items() if isinstance(chosen, dict) else ())
        if isinstance(pair, list) and len(pair) == 2 and type(pair[0]) is int
    }
    changed = settings.get("changed")
    when, expected = changed if type(changed) is int else 0, first_settings(choices)
    for name, value in settings.items():
        differs = name not in ("version", "changed") and value != expected.get(name)
        if differs and (name not in choices or when > choices[name].when):
            choices[name] = Choice(when, value)
    return choices


def first_settings(choices: Choices) -> dict[str, object]:
    """The fields of `SETTINGS`: as much of the choices as the first release can take."""
    fields: dict[str, object] = {"version": VERSION}
    for name, values in first_release.SETTINGS.items():
        value = choices[name].value if name in choices else None
        known = value in values and type(value) is type(values[0])  # 1 equals True
        fields[name] = value if known else values[0]
    return fields | {"changed": max((choice.when for choice in choices.values()), default=0)}


def load_choices(store: Store) -> Choices:
    chosen, settings = store.record(CHOICES), store.record(SETTINGS)
    return read_choices(chosen and chosen.fields.get("chosen"), settings.fields if settings else {})


def keep_choices(store: Store, choices: Choices) -> None:
    before, known = store.record(SETTINGS), first_settings(choices)
    # Fields that a newer version put there stay there.
    others = {
        name: choices[name].value
        for name in (before.fields if before else ())
        if name in choices and name not in known
    }
    store.put_unless_newer(CHOICES, write_record(chosen=choices))
    store.put_unless_newer(SETTINGS, write_record(**known, **others))


def later_choices(ours: Choices, theirs: Choices) -> Choices:
    """For each setting, the later choice. Two devices get the same answer, even at a tie."""
    both = sorted([*ours.items(), *theirs.items()], key=lambda c: (c[1].when, repr(c[1].value)))
    return dict(both)

"""Errors in the player's language."""

from engine.errors import MESSAGES, InputError
from ui.text.cards import named
from ui.text.language import _
from ui.text.words import listed


def worded(error: InputError) -> str:
    if error.code not in MESSAGES:
        return error.code
    blanks = {name: _blank(name, value) for name, value in error.arguments.items()}
    return _(MESSAGES[error.code], **blanks)


def _blank(name: str, value: object) -> object:
    if name == "card":
        return named(str(value))
    if isinstance(value, dict):
        return listed(f"{code} ({_(title)})" for code, title in value.items())
    return worded(value) if isinstance(value, InputError) else value

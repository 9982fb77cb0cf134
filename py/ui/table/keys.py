"""What each key means."""

_ARROWS = {"arrowleft": "left", "arrowright": "right", "arrowup": "up", "arrowdown": "down"}
_PLAIN = {
    " ": "turn",
    "d": "turn",
    "h": "hint",
    "n": "new-game",
    "p": "pause-game",
    "t": "read",
    "?": "keys",
    "enter": "enter",
    "escape": "cancel",
}


def intent_of(key: str, code: str, command: bool, shift: bool, alt: bool) -> tuple[str, str] | None:
    """An intent and its argument; None leaves the key to the browser. `command` is Ctrl or Cmd."""
    key = _latin(key.lower(), code)
    if alt:
        return None
    if command:
        if key == "z":
            return "redo" if shift else "undo", ""
        return ("redo", "") if key == "y" and not shift else None
    if key in _ARROWS:
        return "step", _ARROWS[key]
    if len(key) == 1 and key in "1234567890cf":
        return "send", key
    return (_PLAIN[key], "") if key in _PLAIN else None


def _latin(key: str, code: str) -> str:
    """What the key types, or its place on the keyboard if that is no Latin letter or digit."""
    if key in _PLAIN or (len(key) == 1 and key.isascii() and key.isalnum()):
        return key
    if code.startswith("Digit"):
        return code.removeprefix("Digit")
    foreign = not key.isascii() or key in ("process", "unidentified")
    return code.removeprefix("Key").lower() if foreign and code.startswith("Key") else key

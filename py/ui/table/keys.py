"""What each key means."""

_ARROWS = {"arrowleft": "left", "arrowright": "right", "arrowup": "up", "arrowdown": "down"}
_PLAIN = {
    "p": "pause-game",
    " ": "turn",
    "d": "turn",
    "h": "hint",
    "t": "read",
    "?": "keys",
    "escape": "cancel",
}


def intent_of(key: str, command: bool, shift: bool, alt: bool) -> tuple[str, str] | None:
    """An intent and its argument; None leaves the key to the browser. `command` is Ctrl or Cmd."""
    key = key.lower()
    if alt:
        return None
    if command:
        if key == "z":
            return "redo" if shift else "undo", ""
        return ("redo", "") if key == "y" and not shift else None
    if key in _ARROWS:
        return "step", _ARROWS[key]
    if key == "enter":
        return "enter", ""
    if len(key) == 1 and key in "1234567f":
        return "send", key
    return (_PLAIN[key], "") if key in _PLAIN else None

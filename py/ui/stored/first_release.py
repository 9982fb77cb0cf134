"""What the first release understands. A tab of it may still be open, and a site may go back to it.

It damages any of its own records that holds something else, and leaves other keys alone.
Nothing here ever changes.
"""

VARIANTS = ("k3", "k1", "py")
GRADES = ("any", "easy", "medium", "hard")

_SWITCH = (False, True)
# Each setting's values, the default first.
SETTINGS: dict[str, tuple[object, ...]] = {
    "left_handed": _SWITCH,
    "large_print": _SWITCH,
    "four_colours": _SWITCH,
    "hide_clock": _SWITCH,
    "sound": _SWITCH,
    "pick_first": _SWITCH,
    "live_status": _SWITCH,
    "planner": _SWITCH,
    "felt": ("green", "blue", "wine", "dark"),
    "back": ("red", "blue", "gold", "dark"),
    "speed": ("normal", "slow", "fast", "none"),
    "grade": GRADES,
}

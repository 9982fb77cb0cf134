"""The four suits as SVG paths, at any place and size."""

from itertools import pairwise

Point = tuple[int, int]

# The right half of each, in a box from -50 to 50: a start, then three points for each curve.
_STEM = "4,33 8,43 16,50  16,50 0,50 0,50"
_HALVES = {
    "C": "0,-49  12,-49 21,-40 21,-28  21,-21 17,-15 11,-8  16,-12 21,-14 26,-14"
    f"  38,-14 47,-4 47,8  47,21 38,30 26,30  16,30 8,25 3,15  {_STEM}",
    "D": "0,-50  11,-32 25,-14 40,0  25,14 11,32 0,50",
    "H": "0,-27  3,-39 11,-47 23,-47  36,-47 45,-37 45,-22  45,4 11,26 0,48",
    "S": f"0,-50  9,-30 43,-13 43,11  43,24 34,31 24,31  15,31 8,27 3,18  {_STEM}",
}


def suit_path(suit: str, x: float, y: float, size: float) -> str:
    """Centred on (x, y), and upside down if the size is negative.

    The steps are relative, so that pips of one size are the same text and compress to nothing.
    """
    outline = [(round(a * size / 100), round(b * size / 100)) for a, b in _outline(suit)]
    steps = [
        f"{a - outline[start][0]} {b - outline[start][1]}"
        for start, end in pairwise(range(0, len(outline), 3))
        for a, b in outline[start + 1 : end + 1]
    ]
    return f"M{x + outline[0][0]:g} {y + outline[0][1]:g}c{' '.join(steps)}z".replace(" -", "-")


def _outline(suit: str) -> list[Point]:
    pairs = (point.split(",") for point in _HALVES[suit].split())
    right = [(int(x), int(y)) for x, y in pairs]
    return right + [(-x, y) for x, y in reversed(right[:-1])]

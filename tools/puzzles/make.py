"""Extends the tables of puzzles. Those that are there keep their numbers for good."""

import argparse
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from tqdm import tqdm

from engine.deals import numbered_deal
from tools.puzzles import freecell, klondike, pyramid
from tools.puzzles.games import Found
from tools.site.templates import WEB
from ui.coach.puzzles.table import read_table

FOLDER = WEB / "puzzles"
FINDERS = {"k3": klondike.puzzles_in, "py": pyramid.puzzles_in, "fc": freecell.puzzles_in}
WANTED = {"k3": 2000, "py": 300, "fc": 300}
FIRST_DEAL = 3_000_000  # clear of the deals that anything is fitted or measured on
# No theme, and no band of ratings, gets more than such a share of a table once it has a few.
_THEME_SHARE = {"k3": 0.25, "py": 0.6, "fc": 1}
_BAND_SHARE = {"k3": 0.2, "py": 0.2, "fc": 0.5}
_FEW = 20
_BAND = 200


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python build.py puzzles", description=__doc__)
    parser.add_argument("--game", choices=FINDERS, help="leave the other games' tables alone")
    parser.add_argument("--count", type=int, metavar="N", help=f"in all (default: {WANTED})")
    arguments = parser.parse_args(argv)
    for game in [arguments.game] if arguments.game else FINDERS:
        extend(FOLDER / f"{game}.txt", game, arguments.count or WANTED[game])
    return 0


def extend(path: Path, game: str, wanted: int) -> None:
    """A deal gives one puzzle at most, of its rarest theme. A stopped run can be resumed."""
    table = read_table(game, path.read_text(encoding="utf-8") if path.exists() else "")
    themes = Counter(puzzle.theme for puzzle in table)
    bands = Counter(puzzle.rating // _BAND for puzzle in table)
    numbers = count(table[-1].deal + 1 if table else FIRST_DEAL)

    def has_room(puzzle: Found) -> bool:
        made = themes.total()
        return (
            themes[puzzle.theme] < _FEW + _THEME_SHARE[game] * made
            and bands[puzzle.rating // _BAND] < _FEW + _BAND_SHARE[game] * made
        )

    with (
        path.open("a", encoding="utf-8", newline="\n") as file,
        tqdm(desc=game, initial=len(table), total=wanted, disable=None) as progress,
    ):
        while themes.total() < wanted:
            number = next(numbers)
            found = FINDERS[game](numbered_deal(game, number), Random(number))
            if puzzle := min(filter(has_room, found), key=lambda f: themes[f.theme], default=None):
                themes[puzzle.theme] += 1
                bands[puzzle.rating // _BAND] += 1
                print(number, puzzle.rating, puzzle.theme, *puzzle.moves, file=file, flush=True)
                progress.update()
    print(game, "themes:", dict(themes.most_common()))
    print(game, "ratings from:", {band * _BAND: bands[band] for band in sorted(bands)})

"""One day's daily deals and puzzle: what is done, what comes next, and a text to share."""

from collections.abc import Iterable
from datetime import date

from engine.catalogue import VARIANTS
from ui.progress.medals import Medal, medal_of
from ui.stored.records import write_record
from ui.stored.results import Result
from ui.stored.store import Store
from ui.text.language import _, ngettext
from ui.text.titles import variant_title
from ui.text.words import duration, short_date
from ui.variants.games import GAMES

_PUZZLE = "daily-puzzle:"
_SIGNS = {Medal.BRONZE: "🥉", Medal.SILVER: "🥈", Medal.GOLD: "🥇"}


def wins_of(results: Iterable[Result], day: date) -> dict[str, Result]:
    """Each variant's best, in the order of the catalogue."""
    wins = sorted((r for r in results if r.day == day and r.won), key=medal_of)
    best = {win.variant: win for win in wins}
    return {variant: best[variant] for variant in VARIANTS if variant in best}


def games_left(wins: Iterable[str]) -> list[str]:
    """From the variants that are won. Any one of a game's will do."""
    won = {VARIANTS[variant].game for variant in wins}
    return [game for game in GAMES if game not in won]


def is_puzzle_done(store: Store, day: date) -> bool:
    return store.get(_PUZZLE + day.isoformat()) is not None


def tick_puzzle(store: Store, day: date) -> None:
    if not is_puzzle_done(store, day):
        store.put_unless_newer(_PUZZLE + day.isoformat(), write_record())


def text_of(day: date, wins: dict[str, Result], puzzle: bool, streak: int, site: str) -> str:
    lines = [f"Turn Three · {short_date(day)}"]
    for variant, win in wins.items():
        lines.append(f"{_SIGNS[medal_of(win)]} {variant_title(variant)} {duration(win.seconds)}")
    if puzzle:
        lines.append("🧩 " + _("Puzzle"))
    if streak > 1:
        lines.append("🔥 " + ngettext("{n} day in a row", "{n} days in a row", streak))
    return "\n".join([*lines, site])

"""New game and the menu, for a player who has left hundreds of games unfinished."""

from collections.abc import Iterator
from statistics import median

from tools.bench.page_figures import Figure, milliseconds, ratio
from tools.bench.page_results import store, store_over
from tools.bench.page_tools import browser, settle
from tools.host import StaticHost
from tools.tab import Tab
from ui.stored.facts import DEALT, GRADE, PAR, SOLVER_MOVES
from ui.stored.game import Mark
from ui.stored.records import base36
from ui.stored.saved_games import SavedGames
from ui.stored.saves import Save

PARKED = 500
_PRESSES = 5  # of each button in a round
_BUTTONS = {"New game": "#new-game", "Opening the menu": "#menu"}
# With the layout that the press causes. A turn of the stock first gives New game a game to give up.
_PRESS = """document.dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
return probe.still().then(() => {
    const began = performance.now();
    document.querySelector(arguments[0]).click();
    document.body.getBoundingClientRect();
    const ms = performance.now() - began;
    document.querySelector("dialog[open]")?.close();
    return ms;
})"""


def parked(host: StaticHost, rounds: int) -> Iterator[Figure]:
    times = [(_round(host, _parked_games()), _round(host, {})) for _number in range(rounds)]
    for name in _BUTTONS:
        many, none = ([each[name] for each in side] for side in zip(*times, strict=True))
        baseline = f"{milliseconds(median(none))}, none parked"
        title = f"{name}, {PARKED} parked games"
        yield Figure(title, milliseconds(median(many)), "1.5x", baseline, ratio(many, none))


def _round(host: StaticHost, texts: dict[str, str]) -> dict[str, float]:
    with browser(host) as tab:
        tab.open()
        store(tab, texts)
        tab.reload()
        settle(tab)
        return {name: _median_press(tab, button) for name, button in reversed(_BUTTONS.items())}


def _median_press(tab: Tab, button: str) -> float:
    return median(float(tab.run(_PRESS, button)) for _press in range(_PRESSES))


def _parked_games() -> dict[str, str]:
    texts: dict[str, str] = {}
    saved_games, moves = SavedGames(store_over(texts)), " ".join("ddddddddr" * 8)
    facts = {DEALT.name: True, GRADE.name: "easy", SOLVER_MOVES.name: 105, PAR.name: 170}
    for number in range(PARKED):
        game = base36(36**8 + number), f"k3-{10**8 + number}", moves, 72, 90_000
        saved_games.put(Save(*game, frozenset({Mark.MOVED}), None, "any", number + 1, facts))
    return texts

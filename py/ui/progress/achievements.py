"""Feats of skill, derived from the results alone. Only wins without undo or help count."""

from collections import defaultdict
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from engine.catalogue import VARIANTS
from engine.position import RECYCLE
from ui.progress.medals import Medal, medal_of
from ui.progress.skill import GAMES, mean_skill
from ui.stored.facts import GRADE, ONE_PASS
from ui.stored.results import CLEAN, Result
from ui.stored.skill import skill_of
from ui.text.language import N_


class Achievement(NamedTuple):
    title: str  # marked with N_
    emblem: str  # the name of a drawing
    count: Callable[[list[Result]], int]  # from the counted results, the oldest first
    goal: int = 1


def _wins(*variants: str, that: Callable[[Result], object] = bool) -> Callable[[list[Result]], int]:
    def count(results: list[Result]) -> int:
        clean = (result for result in results if result.outcome == CLEAN)
        return sum(bool(that(win)) for win in clean if win.variant in (variants or VARIANTS))

    return count


def _in_a_row(variant: str) -> Callable[[list[Result]], int]:
    def count(results: list[Result]) -> int:
        outcomes = (result.outcome for result in results if result.variant == variant)
        runs = (len([*run]) for outcome, run in groupby(outcomes) if outcome == CLEAN)
        return max(runs, default=0)

    return count


def _is_hard(win: Result) -> bool:
    return win.fact(GRADE) == "hard"


def _is_quick(win: Result) -> bool:
    return win.seconds < 180


def _within_par(win: Result) -> bool:
    return medal_of(win) == Medal.GOLD


def _in_one_pass(win: Result) -> bool:
    """An earlier release noted no such fact, but a recent game still has its moves."""
    return win.fact(ONE_PASS) or (bool(win.line) and RECYCLE not in win.line.split())


def _is_flawless(win: Result) -> bool:
    skill = skill_of(win)
    return skill is not None and skill.figure == 100


def _best_skill(results: list[Result]) -> int:
    skills = filter(None, map(skill_of, results))
    games = [(skill.figure, skill.choices) for skill in skills if skill.figure is not None]
    spans = (games[end - GAMES : end] for end in range(GAMES, len(games) + 1))
    return round(max(map(mean_skill, spans), default=0))


def _games_won(results: list[Result]) -> int:
    return len({VARIANTS[result.variant].game for result in results if result.outcome == CLEAN})


def _dailies_in_a_day(results: list[Result]) -> int:
    by_day = defaultdict(list)
    for result in results:
        if result.day:
            by_day[result.day].append(result)
    return max(map(_games_won, by_day.values()), default=0)


ACHIEVEMENTS = (
    Achievement(N_("Win at Turn 3"), "three", _wins("k3")),
    Achievement(N_("A Hard deal of Turn 3"), "peak", _wins("k3", that=_is_hard)),
    Achievement(N_("Turn 3 in three minutes"), "clock", _wins("k3", that=_is_quick)),
    Achievement(N_("Turn 3, five in a row"), "flame", _in_a_row("k3"), 5),
    Achievement(N_("Klondike in one pass"), "once", _wins("k3", "k1", that=_in_one_pass)),
    Achievement(N_("Win at Vegas"), "chip", _wins("v3", "v1")),
    Achievement(N_("Pyramid in one pass"), "pyramid", _wins("py", that=_in_one_pass)),
    Achievement(N_("A Hard deal of FreeCell"), "cells", _wins("fc", that=_is_hard)),
    Achievement(N_("FreeCell, ten in a row"), "flame", _in_a_row("fc"), 10),
    Achievement(N_("Spider with two suits"), "web", _wins("s2")),
    Achievement(N_("Spider with four suits"), "spider", _wins("s4")),
    Achievement(N_("20,000 at TriPeaks"), "peaks", _wins("tp", that=lambda w: w.score >= 20_000)),
    Achievement(N_("Within par"), "flag", _wins(that=_within_par)),
    Achievement(N_("Within par 25 times"), "flag", _wins(that=_within_par), 25),
    Achievement(N_("A win with no mistake"), "gem", _wins(that=_is_flawless)),
    Achievement(N_("Ten wins with no mistake"), "gem", _wins(that=_is_flawless), 10),
    Achievement(N_("Skill 80 over 20 games"), "rise", _best_skill, 80),
    Achievement(N_("Seven gold medals"), "star", _wins(that=lambda w: w.day and _within_par(w)), 7),
    Achievement(N_("Win all five games"), "crown", _games_won, 5),
    Achievement(N_("Five daily deals in a day"), "sun", _dailies_in_a_day, 5),
)

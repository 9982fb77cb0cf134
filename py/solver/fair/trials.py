"""Tries spots on the same samples, so that luck cancels when they are compared."""

from collections.abc import Hashable, Sequence
from math import ceil, log2
from random import Random
from typing import Any, TypeAlias

from solver.fair.view import AnyView, Way
from solver.verdict import Resumable

Entry: TypeAlias = tuple[float, Way[Any]]  # with its promise

_POSITIONS_PER_SAMPLE = 25  # late in a game, dealing a sample is more work than playing it


class Trials:
    """Chance is seeded from the unseen cards, and so never from how they lie."""

    def __init__(self, view: AnyView, series: int = 0) -> None:
        self.view = view
        self.positions = 0
        self._chance = Random(series << 52 | view.unseen)
        self.samples: list[object] = []
        self._outcomes: dict[Hashable, list[bool]] = {}

    def outcomes(self, spot: Hashable) -> list[bool]:
        """Whether it was won on each sample so far."""
        return self._outcomes.setdefault(spot, [])

    def play(self, spots: Sequence[Hashable], samples: int, budget: int) -> Resumable[int]:
        """Play on until every spot has had so many samples, or `budget` more positions are spent.

        Returns the number of samples that all of them have had.
        """
        end, play_out = self.positions + budget, self.view.play_out
        records = [(spot, self.outcomes(spot)) for spot in spots]
        done = min(len(outcomes) for _, outcomes in records)
        while done < samples:
            if done == len(self.samples):
                self.samples.append(self.view.sample(self._chance))
            for spot, outcomes in records:
                if len(outcomes) == done:
                    won, used = play_out(self.samples[done], spot, end - self.positions)
                    self.positions += used
                    if won is None:
                        return done
                    outcomes.append(won)
            done += 1
            yield
        return done


def shortlist(view: AnyView, ways: list[Way[Any]], budget: int) -> Resumable[list[Entry]]:
    """The most promising ways, best first. Of equals, the cheapest."""
    ranked = []
    for way in {way.spot: way for way in reversed(ways)}.values():
        ranked.append((view.promise(way.spot), way))
        if not len(ranked) % 32:
            yield
    ranked.sort(key=lambda pair: (-round(pair[0], 6), len(pair[1].steps)))
    return ranked[: max(2, round(0.8 * budget**0.25))]  # 6 at 3,000 positions, 11 at 40,000


def race(trials: Trials, entries: list[Entry], budget: int) -> Resumable[Way[Any]]:
    """The best of a shortlist. Each heat gets an equal share, and drops the worse half."""
    end, trust = trials.positions + budget, trials.view.TUNING.promise_samples
    most = budget // _POSITIONS_PER_SAMPLE + 1
    for heats in range(ceil(log2(len(entries))), 0, -1):
        spots = [way.spot for _, way in entries]
        played = yield from trials.play(spots, most // heats, (end - trials.positions) // heats)
        scores = {
            way: sum(trials.outcomes(way.spot)[:played]) + trust * points / 100
            for points, way in entries
        }
        entries = sorted(entries, key=lambda entry: -scores[entry[1]])[: (len(entries) + 1) // 2]
    return entries[0][1]

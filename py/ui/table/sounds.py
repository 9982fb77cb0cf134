"""What the cards sound like: shaped noise, so that there is nothing to download."""

from collections.abc import Callable, Iterator
from math import exp, pi, sin
from typing import NamedTuple, TypeAlias

from engine.events import Events
from engine.piles import FOUNDATIONS

Samples: TypeAlias = list[float]

RATE = 24_000


class Beat(NamedTuple):
    sound: Callable[[], Samples]
    at: float = 0  # seconds from now
    pitch: float = 1


def snap() -> Samples:
    """A card's corner let go against the table: a crack, over the table's dull knock."""
    crack = _shaped(_hiss(0.07, 900, 6000), rise=0.0004, fall=0.007)
    knock = _shaped(_hiss(0.07, 90, 420), rise=0.002, fall=0.014)
    return _at_level([high + 3 * low for high, low in zip(crack, knock, strict=True)], 0.5)


def flick() -> Samples:
    """A card turned over."""
    return _at_level(_shaped(_hiss(0.06, 1400, 5000), rise=0.012, fall=0.008), 0.3)


def slide() -> Samples:
    """Card over felt."""
    return _at_level(_shaped(_hiss(0.2, 700, 2400), rise=0.06, fall=0.035), 0.13)


def riffle() -> Samples:
    """The edges of a pack running off a thumb, faster as it empties."""
    edge = _shaped(_hiss(0.03, 700, 4500), rise=0.0005, fall=0.004)
    samples, noise, at = [0.0] * round(0.6 * RATE), _noise(), 0.0
    for card in range(26):
        start, force = round(at * RATE), sin(pi * (card + 2) / 29) * (1 + 0.4 * next(noise))
        for offset, sample in enumerate(edge, start):
            samples[offset] += force * sample
        at += 0.029 - 0.0006 * card + 0.003 * next(noise)
    return _at_level(samples, 0.35)


def bell() -> Samples:
    """The one sound that is no card's, for a cleared row and a win."""
    turn = 2 * pi * 523 / RATE
    tone = [sin(turn * i) + 0.3 * sin(4 * turn * i) * exp(-i / 1500) for i in range(RATE)]
    return _at_level(_shaped(tone, rise=0.003, fall=0.17), 0.14)


DEAL = (Beat(riffle),)
UNDO = (Beat(slide, pitch=0.85),)
REFUSAL = (Beat(snap, pitch=0.45),)
_FINISH_STEP = (Beat(flick, pitch=1.2),)  # which comes with no events
_WIN = tuple(Beat(bell, 0.3 + 0.11 * i, pitch) for i, pitch in enumerate((1, 1.26, 1.5, 2)))


def beats_of(events: Events, won: bool) -> tuple[Beat, ...]:
    beats: list[Beat] = []
    for event in events:
        if event.kind == "drew":
            beats += (Beat(flick, 0.045 * i, 1 + 0.06 * i) for i in range(len(event.cards)))
        elif event.kind in ("recycled", "dealt"):
            beats.append(Beat(riffle, pitch=1.3))
        elif event.kind == "flipped":
            beats.append(Beat(flick, 0.22, 0.9))
        elif event.kind == "cleared":
            beats.append(Beat(bell, 0.15, 1.5))
        elif event.kind == "removed" and event.points:
            beats += Beat(riffle, 0.2, 1.5), Beat(bell, 0.3, 1.5)
        elif event.kind == "removed":
            beats += Beat(snap, pitch=1.2), Beat(slide, 0.15, 1.2)
        else:
            beats += Beat(slide), Beat(snap, 0.12, 1.25 if event.target in FOUNDATIONS else 1)
    return (*(beats or _FINISH_STEP), *(_WIN if won else ()))


def _noise() -> Iterator[float]:
    """From -1 to 1. The page does without `random`, which takes long to import."""
    state = 1
    while True:
        state = state * 16807 % 2147483647
        yield state / 2**30 - 1


def _hiss(seconds: float, lowest: float, highest: float) -> Samples:
    """Noise between two frequencies: the difference of two smoothings of it."""
    slow, fast = (1 - exp(-2 * pi * hertz / RATE) for hertz in (lowest, highest))
    samples, once, twice, dull = [], 0.0, 0.0, 0.0
    for _, white in zip(range(round(seconds * RATE)), _noise(), strict=False):
        once += fast * (white - once)
        twice += fast * (once - twice)
        dull += slow * (twice - dull)
        samples.append(twice - dull)
    return samples


def _shaped(samples: Samples, rise: float, fall: float) -> Samples:
    peak, decay = rise * RATE, fall * RATE
    return [
        sample * (i / peak if i < peak else exp((peak - i) / decay))
        for i, sample in enumerate(samples)
    ]


def _at_level(samples: Samples, level: float) -> Samples:
    gain = level / max(map(abs, samples))
    return [sample * gain for sample in samples]

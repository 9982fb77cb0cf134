"""Plays the sounds of the cards."""

from array import array
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from ui.browser.dom import guarded
from ui.table.sounds import RATE, Beat, Samples

_IGNORE = guarded(lambda _refusal: None)


def play(beats: Iterable[Beat]) -> None:
    audio = _audio()
    if audio is None:
        return
    # On iOS a call or another app leaves it "interrupted", where others say "suspended".
    if audio.state != "running":
        audio.resume().catch(_IGNORE)
    now = audio.currentTime
    for sound, at, pitch in beats:
        source = audio.createBufferSource()
        source.buffer = _buffer(sound)
        source.playbackRate.value = pitch * (1 + now % 0.04)  # no two cards sound quite alike
        source.connect(audio.destination)
        source.start(now + at)


@cache
def _audio() -> Any:
    return window.AudioContext.new() if hasattr(window, "AudioContext") else None


@cache
def _buffer(sound: Callable[[], Samples]) -> Any:
    samples = sound()
    buffer = _audio().createBuffer(1, len(samples), RATE)
    buffer.copyToChannel(to_js(array("f", samples)), 0)
    return buffer

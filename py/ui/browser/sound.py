"""Plays the sounds of the cards."""

from array import array
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from ui.browser.dom import guarded, on
from ui.table.sounds import RATE, Beat, Samples

_TOO_LATE_MS = 500  # for a sound to seem part of its move
_IGNORE = guarded(lambda _refusal: None)


class _Speaker:
    """Gives sounds only to a running context: any other would save them up, to play all at once."""

    def __init__(self) -> None:
        self._audio: Any = None
        self._waiting: Iterable[Beat] = ()
        self._asked_at = 0.0
        self._on_running = guarded(lambda _result: self._sound())
        # iOS lets a tap start sound, but not a drag. So any tap starts it for the drags to come.
        on(document, "touchend", lambda _event: self._wake())
        # After a switch of apps a context may say that it runs, and be dead (WebKit bug 263627).
        on(document, "visibilitychange", lambda _event: self._discard())

    def play(self, beats: Iterable[Beat]) -> None:
        self._wake()  # first, since making a context takes a while
        self._waiting, self._asked_at = beats, window.performance.now()
        self._sound()

    def _wake(self) -> None:
        if self._audio is not None:
            state = self._audio.state
            if state == "running":
                return
            if state != "suspended" or self._audio.currentTime:
                self._discard()  # one that has stopped may never resume
        if self._audio is None:
            self._audio = window.AudioContext.new()
        self._audio.resume().then(self._on_running, _IGNORE)

    def _discard(self) -> None:
        audio, self._audio = self._audio, None
        if audio is not None:
            audio.close().catch(_IGNORE)

    def _sound(self) -> None:
        audio = self._audio
        if audio is None or audio.state != "running":
            return
        beats, self._waiting = self._waiting, ()
        if window.performance.now() - self._asked_at > _TOO_LATE_MS:
            return
        now = audio.currentTime
        for sound, at, pitch in beats:
            source = audio.createBufferSource()
            source.buffer = _buffer(sound)
            source.playbackRate.value = pitch * (1 + now % 0.04)  # no two cards sound quite alike
            source.connect(audio.destination)
            source.start(now + at)


def play(beats: Iterable[Beat]) -> None:
    if speaker := _speaker():
        speaker.play(beats)


@cache
def _speaker() -> _Speaker | None:
    return _Speaker() if hasattr(window, "AudioContext") else None


@cache
def _buffer(sound: Callable[[], Samples]) -> Any:
    """It belongs to no context, and so outlasts them."""
    samples = sound()
    buffer = window.AudioBuffer.new(to_js({"length": len(samples), "sampleRate": RATE}))
    buffer.copyToChannel(to_js(array("f", samples)), 0)
    return buffer

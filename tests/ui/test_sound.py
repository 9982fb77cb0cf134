"""The sound adapter, on a pretended iPhone: only a tap lets an AudioContext start."""

import sys
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import Mock, patch

import pytest

from ui.table.sounds import Beat


class Context:
    def __init__(self, phone):
        self.phone = phone
        self.state, self.currentTime, self.destination = "suspended", 0, None
        self.queued, self.waiting = [], []
        self.allowed = self.dead = False

    def resume(self):
        self.allowed |= self.phone.tapping
        return Mock(then=lambda running, _refused: self.waiting.append(running))

    def close(self):
        self.state, self.dead = "closed", True
        return Mock()

    def createBufferSource(self):  # noqa: N802
        return Mock(start=lambda at: self.queued.append(round(at - self.currentTime)))

    def run(self):
        if self.allowed and not self.dead:
            self.state = "running"
            self.currentTime += 1
            while self.waiting:
                self.waiting.pop()(None)
            self.phone.heard += self.queued
            self.queued = []


class Phone:
    """A sound is known by its number, which is passed as the time of its beat."""

    def __init__(self):
        self.contexts, self.heard, self.listeners = [], [], {}
        self.tapping, self.ms = False, 0
        self.window = Mock()
        self.window.AudioContext.new = self.new_context
        self.window.performance.now = lambda: self.ms
        self.document = Mock(addEventListener=self.listen)

    def new_context(self):
        self.contexts.append(Context(self))
        return self.contexts[-1]

    def listen(self, event, handler, _options):
        self.listeners[event] = handler

    def fire(self, event):
        self.listeners.get(event, Mock())(None)

    def touch(self, *sounds, tap):
        self.ms += 2000
        self.tapping = tap
        for sound in sounds:
            self.play([Beat(list, at=sound)])
        self.fire("touchend")
        self.tapping = False
        for context in self.contexts:
            context.run()


@pytest.fixture
def phone():
    phone = Phone()
    modules = {
        "pyscript": SimpleNamespace(window=phone.window, document=phone.document),
        "pyscript.ffi": Mock(create_proxy=lambda handler: handler),
    }
    with patch.dict(sys.modules, modules):
        phone.play = import_module("ui.browser.sound").play
        yield phone
    phone.window.turnThree.crashed.assert_not_called()


def test_the_first_tap_plays_its_own_sound_and_not_those_of_the_drags_before(phone):
    phone.touch(1, tap=False)
    phone.touch(2, tap=False)
    phone.touch(3, tap=True)
    assert phone.heard == [3]


def test_a_silent_tap_lets_the_next_drag_be_heard(phone):
    phone.touch(1, tap=False)
    phone.touch(tap=True)
    phone.touch(2, tap=False)
    assert (phone.heard, len(phone.contexts)) == ([2], 1)


@pytest.mark.parametrize("state", ["closed", "interrupted", "suspended", "running"])
def test_a_dead_context_is_replaced(phone, state):
    phone.touch(1, tap=True)
    (first,) = phone.contexts
    first.state, first.dead = state, True
    if state == "running":  # as it may claim after a switch of apps
        phone.fire("visibilitychange")
    phone.touch(2, tap=True)
    assert (phone.heard, first.state) == ([1, 2], "closed")

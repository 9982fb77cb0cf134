"""A browser made of plain Python, and a player to sit at it."""

import json
import random
from datetime import date

from solver.service import Service
from support.positions import link
from ui import commands, games
from ui.app import App
from ui.controls import Controls
from ui.stored.store import StorageError


class Storage(dict):
    blocked = False
    quota = None
    tabs = 0  # opened so far; each gets its own random numbers
    clock = 1_780_000_000_000

    def get(self, key):
        self._check()
        return super().get(key)

    def put(self, key, text):
        self._check()
        if text is None:
            self.pop(key, None)
            return
        if (
            self.quota is not None
            and self.size() - len(self.get(key) or "") + len(text) > self.quota
        ):
            raise StorageError("full")
        self[key] = text

    def names(self):
        self._check()
        return list(self)

    def size(self):
        return sum(map(len, self.values()))

    def under(self, prefix):
        return {key: text for key, text in self.items() if key.startswith(prefix)}

    def _check(self):
        if self.blocked:
            raise StorageError("blocked")


class Timer:
    def __init__(self, host):
        self.host, self.due = host, None

    def start(self, ms, action):
        self.due, self.action = self.host.ms + ms, action

    def cancel(self):
        self.due = None


class Worker:
    """The real solver, which works only when a test lets it."""

    def __init__(self, replied, died):
        self.replied, self.died = replied, died
        self.service, self.posted = Service(), []

    def post(self, message):
        text = json.dumps(message)
        self.posted.append(text)
        self.service.receive(text)

    def stop(self):
        self.service = Service()

    def work(self, until):
        while self.service.busy and not until():
            if reply := self.service.step():
                self.replied(reply)


class Host:
    def __init__(self, storage, tab_storage, seed):
        self.storage, self.tab_storage = storage, tab_storage
        self.ms, self.day = 0, date(2026, 6, 15)
        self.timers, self.workers = [], []
        self.random_below = random.Random(seed).randrange

    def ticks(self):
        return self.ms

    def now(self):
        # Later than all that has been stored, as the time of day is.
        self.storage.clock += 1
        return self.storage.clock

    def today(self):
        return self.day

    def timer(self):
        self.timers.append(Timer(self))
        return self.timers[-1]

    def start_worker(self, replied, died):
        self.workers.append(Worker(replied, died))
        return self.workers[-1]

    def pass_time(self, ms):
        end = self.ms + ms
        while due := [t for t in self.timers if t.due is not None and t.due <= end]:
            timer = min(due, key=lambda t: t.due)
            self.ms, timer.due = timer.due, None
            timer.action()
        self.ms = end


class Screen:
    view = None

    def __init__(self):
        self.said, self.shaken, self.sounds, self.opened = [], [], [], []
        self.say, self.shake, self.open = self.said.append, self.shaken.append, self.opened.append

    def show(self, view):
        """Like the page, it keeps the cards that are not redrawn."""
        self.view = view._replace(cards=(self.view.cards if self.view else {}) | view.redrawn)

    def show_time(self, text):
        self.time = text

    def carry(self, points):
        cards = self.view.cards
        carried = {card: cards[card]._replace(x=x, y=y) for card, (x, y) in points.items()}
        self.view = self.view._replace(cards=cards | carried)

    def narrate(self, table, events):
        self.said.append(table.presenter.narrate(table.position, events))

    def sound(self, events, won):
        self.sounds.append(events)


class Player:
    """One tab. Tabs that share a storage share their saves."""

    def __init__(self, address="", storage=None, tab_storage=None, size=(1440, 840)):
        self.storage = Storage() if storage is None else storage
        self.storage.tabs += 1
        tab_storage = Storage() if tab_storage is None else tab_storage
        self.host, self.screen = Host(self.storage, tab_storage, self.storage.tabs), Screen()
        self.app = App(self.host, self.screen, size)
        self.controls = Controls(self.app)
        games.start(self.app, address)
        self.app.see(True)

    @classmethod
    def at(cls, deal, moves=(), **options):
        """A player who has opened this deal and made these moves."""
        return cls(link(deal), **options).play(*moves)

    def reloaded(self):
        self.app.see(False)
        return Player("", self.storage, self.host.tab_storage)

    @property
    def view(self):
        return self.screen.view

    @property
    def game(self):
        return self.app.play.game

    @property
    def played(self):
        return self.game.history.played

    @property
    def message(self):
        return self.view.notice.text if self.view.notice else ""

    @property
    def offers(self):
        return [offer.label for offer in self.view.notice.offers]

    @property
    def results(self):
        return self.app.session.ledger.results()

    def play(self, *moves):
        for move in moves:
            commands.move(self.app, move)
        return self

    def do(self, command, argument=""):
        commands.do(self.app, command, argument)
        return self

    def accept(self, label):
        (offer,) = (offer for offer in self.view.notice.offers if offer.label == label)
        return self.do(offer.command, offer.argument)

    def follow(self, address):
        games.follow(self.app, address)
        return self

    def think(self):
        """Let the solver answer all that the coach wants to know."""
        self.host.workers[-1].work(until=lambda: not self.app.play.outlook.searching)
        return self

    def point(self, target):
        """On the part of a card that shows even when it is covered."""
        box = self.view.table.layout.box(target)
        return box.x + box.width * 0.2, box.y + box.width * 0.15

    def tap(self, target, after=1000, wobble=0):
        x, y = self.point(target) if isinstance(target, str) else target
        self.host.pass_time(after)
        self.controls.press(1, (x, y), self.host.ms)
        self.host.pass_time(0)
        self.controls.move(1, (x + wobble, y))
        self.controls.release(1, (x + wobble, y), self.host.ms)
        return self

    def hold(self, card, point):
        self.controls.press(1, self.point(card), self.host.ms)
        self.host.pass_time(0)
        self.controls.move(1, point)

    def drag(self, card, target):
        point = (
            self.point(self.view.table.layout.top(target)) if isinstance(target, str) else target
        )
        self.hold(card, point)
        self.controls.release(1, point, self.host.ms)
        return self

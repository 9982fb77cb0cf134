"""A browser made of plain Python, and a player to sit at it."""

import json
import random
from datetime import date
from functools import cache
from pathlib import Path

from engine.catalogue import VARIANTS
from solver.service import Service
from support.positions import link
from ui.app import backups, commands, controls, opening, tab
from ui.app.app import App
from ui.app.fingers import Fingers
from ui.app.state import State
from ui.host import StorageError
from ui.progress.statistics import counted
from ui.stored.backup import write_backup
from ui.stored.result_log import ResultLog
from ui.stored.saved_games import SavedGames


class Storage(dict):
    blocked = False
    quota = None
    installing = None  # the way in which this browser installs a site
    tabs = 0  # opened so far; each gets its own random numbers
    clock = 1_780_000_000_000

    def __init__(self, *items):
        super().__init__(*items)
        self.copies = {}  # the second copies that the same browser holds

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

    def names(self, prefix):
        return list(self.texts(prefix))

    def texts(self, prefix):
        self._check()
        return self.under(prefix)

    def size(self):
        return sum(map(len, self.values()))

    def under(self, prefix):
        return {key: text for key, text in self.items() if key.startswith(prefix)}

    def _check(self):
        if self.blocked:
            raise StorageError("blocked")


class Copies:
    """It answers only when a test lets it."""

    def __init__(self, copies):
        self.copies, self.found = copies, list(copies.values())

    def keep(self, name, text):
        self.copies[name] = text()

    def forget(self, name):
        self.copies.pop(name, None)

    def load(self, loaded):
        self.answer = lambda: loaded(self.found)


class Installer:
    def __init__(self, storage):
        self.way, self.asked = lambda: storage.installing, 0

    def ask(self):
        self.asked += 1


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
        self.open = {}  # the requests that have been neither dropped nor worked out, by id

    def post(self, message):
        text = json.dumps(message)
        self.posted.append(text)
        self.service.receive(text)
        self.open.pop(message.get("drop"), None)
        if "id" in message:
            self.open[message["id"]] = message

    def stop(self):
        self.service = Service()

    def work(self, until):
        while self.service.busy and not until():
            if reply := self.service.step():
                if "partial" not in reply:
                    self.open.pop(json.loads(reply).get("id"), None)
                self.replied(reply)


class Host:
    def __init__(self, storage, tab_storage, seed):
        self.storage, self.tab_storage = storage, tab_storage
        self.installer = Installer(storage)
        self.copies = Copies(storage.copies)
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

    def load_puzzles(self, game, loaded):
        loaded(self.puzzles(game))

    @staticmethod
    @cache
    def puzzles(game):
        return (Path(__file__).parents[2] / f"web/puzzles/{game}.txt").read_text(encoding="utf-8")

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
        self.said, self.shaken, self.opened, self.reports, self.drawn = [], [], [], [], 0

    def log(self, error):
        """No test may pass because a game was set aside, unless it expects that."""
        raise error

    def follow(self, motion):
        cards = self.view.cards
        moved = {card: cards[card]._replace(x=x, y=y) for card, (x, y) in motion.carried.items()}
        self.view = self.view._replace(time=motion.time, cards=cards | moved if moved else cards)

    def show(self, view, cues):
        around = view.around
        texts = [*cues.speech, around.subtitle, around.notice.text if around.notice else ""]
        assert not [text for text in texts if "None" in text], "a blank was left unfilled"
        self.view = view
        self.drawn += 1
        self.said += cues.speech
        self.shaken += filter(None, [cues.refused])
        self.opened += filter(None, [cues.dialog])
        self.reports += filter(None, [cues.report])


class Player:
    """One tab. Tabs that share a storage share their saves."""

    def __init__(self, address="", storage=None, tab_storage=None, size=(1440, 840)):
        self.storage = Storage() if storage is None else storage
        self.storage.tabs += 1
        tab_storage = Storage() if tab_storage is None else tab_storage
        self.host, self.screen = Host(self.storage, tab_storage, self.storage.tabs), Screen()
        self.app = App(self.host, self.screen, (*size, False))
        self.state, self.finger = self.app.state, Fingers()
        self.app.do(opening.start, address)
        self.show()

    @classmethod
    def at(cls, deal, moves=(), **options):
        """A player who has opened this deal and made these moves."""
        return cls(link(deal), **options).play(*moves)

    @classmethod
    def on_another_device(cls, number=1):
        """Its games get other ids, and its clock tells the same time."""
        storage = Storage()
        storage.tabs = 100 * number
        return cls("", storage)

    def reloaded(self):
        self.hide()
        return Player("", self.storage, self.host.tab_storage)

    @property
    def view(self):
        return self.screen.view

    @property
    def around(self):
        return self.view.around

    @property
    def notice(self):
        return self.around.notice

    @property
    def game(self):
        return self.state.game

    @property
    def played(self):
        return self.game.history.played

    @property
    def message(self):
        return self.notice.text if self.notice else ""

    @property
    def offers(self):
        return [offer.label for offer in self.notice.offers]

    @property
    def results(self):
        return self.result_log.results()

    @property
    def result_log(self):
        return ResultLog(self.state.store)

    @property
    def parked(self):
        return list(self.state.seat.parked(*VARIANTS))

    @property
    def bankroll(self):
        return self.state.context.bankroll.total(counted(self.results))

    @property
    def saved_games(self):
        return SavedGames(self.state.store)

    def play(self, *moves):
        for move in moves:
            self.app.do(commands.move, move)
        return self

    def do(self, command, argument=""):
        self.app.do(commands.command, command, argument)
        return self

    def intend(self, intent, *arguments):
        self.app.do(intent, *arguments)
        return self

    def set(self, name, value):
        return self.intend(commands.change_setting, name, value)

    def key(self, name, argument=""):
        return self.intend(controls.key, name, argument)

    def focus_on(self, target):
        return self.intend(lambda state: state.scene.focus_on(target))

    def resize(self, size):
        return self.intend(tab.resize, (*size, False))

    def show(self):
        return self.intend(tab.show)

    def hide(self):
        return self.intend(tab.hide)

    def catch_up(self):
        return self.intend(tab.catch_up)

    def recover(self):
        self.host.copies.answer()
        return self

    def export(self):
        return write_backup(self.intend(State.tidy).state.store)

    def take_in(self, data):
        data = data.encode() if isinstance(data, str) else data
        imported = []
        self.intend(lambda state: imported.append(backups.merge(state, data)))
        return imported[0]

    def press(self, point, pointer=1, named=""):
        self.app.handle(self.finger.press, pointer, point, self.host.ms, named)
        return self

    def slide(self, point, pointer=1):
        self.app.handle(self.finger.move, pointer, point, self.host.ms)
        return self

    def release(self, point, pointer=1):
        return self.intend(self.finger.release, pointer, point, self.host.ms)

    def cancel(self, pointer=1):
        return self.intend(self.finger.cancel, pointer)

    def accept(self, label):
        shown = (self.notice, self.around.win)
        (offer,) = {
            offer for each in shown if each for offer in each.offers if offer.label == label
        }
        return self.do(offer.command, offer.argument)

    def follow(self, address):
        self.app.do(opening.follow, address)
        return self

    def think(self):
        """Let the solver answer all that the coach wants to know."""
        self.host.workers[-1].work(until=lambda: not self.state.mode.adviser.searching)
        return self

    def point(self, target):
        """On the part of a card that shows even when it is covered."""
        box = self.view.table.layout.box(target)
        return box.x + box.width * 0.2, box.y + box.width * 0.15

    def tap(self, target, after=1000, wobble=0):
        x, y = self.point(target) if isinstance(target, str) else target
        self.host.pass_time(after)
        self.press((x, y))
        self.slide((x + wobble, y))
        self.release((x + wobble, y))
        return self

    def hold(self, card, point):
        self.press(self.point(card))
        self.slide(point)

    def drag(self, card, target):
        point = (
            self.point(self.view.table.layout.top(target)) if isinstance(target, str) else target
        )
        self.hold(card, point)
        self.release(point)
        return self

"""All that the interface knows, and the consequences that follow any change to it."""

from typing import TYPE_CHECKING

from engine.deals import Deal
from ui.app import grades
from ui.app.cues import Cues
from ui.app.messages import Messages
from ui.coach.coach import Coach
from ui.coach.review.reviewer import Reviewer
from ui.coach.status import Status
from ui.coach.vetting import Vetting
from ui.host import Host
from ui.play.dealer import Dealer
from ui.play.in_play import InPlay
from ui.play.seat import Seat
from ui.play.solver_client import SolverClient
from ui.progress.wins import Win, Wins
from ui.stored.facts import LESSON
from ui.stored.game import UNCOUNTED, Game, Mark
from ui.stored.settings import Preferences, Settings
from ui.stored.store import Store
from ui.table.hand import Hand
from ui.table.layout import Room, Size
from ui.table.presenter import Plan, Table
from ui.table.scene import Scene
from ui.text.language import N_, _
from ui.text.notice import REVIEW, REWIND, Notice, Offer, way_back
from ui.text.words import sentences
from ui.variants.catalogue import PRESENTERS

if TYPE_CHECKING:
    from ui.coach.lessons.tutor import Tutor

_TIDY_AFTER_MS = 3000  # once the deal has been shown


class State:
    def __init__(self, host: Host, size: Size) -> None:
        self.host = host
        self.store = Store(host.storage)
        self.preferences = Preferences(self.store)
        self.solver = SolverClient(host)
        self.dealer = Dealer(self.store, self.solver, host)
        self.seat = Seat(host, self.store, self._next_deal)
        self.coach = Coach(host, lambda: self.settings.speed)
        self.reviewer = Reviewer(self.solver)
        self.tutor: Tutor | None = None  # while a lesson is on the table
        self.status = Status()
        self.vetting = Vetting()
        self.messages = Messages()
        self.scene = Scene()
        self.hand = Hand()
        self.wins = Wins(self.seat.ledger)
        self.cues = Cues()
        self._size = size
        self._visible = False
        self._behind_dialog = False
        self._paused = False
        self._graduated = False
        self._today = host.today().isoformat()
        self._play: InPlay | None = None
        self._tidier, self._finisher = host.timer(), host.timer()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def game(self) -> Game:
        return self.seat.game

    @property
    def play(self) -> InPlay:
        assert self._play, "no game has been put on the table"
        return self._play

    @property
    def table(self) -> Table:
        return self.scene.table

    @property
    def staged_moves(self) -> int:
        """Those that set a lesson's table, and are not the player's to undo."""
        return self.tutor.start if self.tutor else 0

    @property
    def size(self) -> Size:
        return self._size

    @property
    def paused(self) -> bool:
        return self._paused

    @property
    def win(self) -> Win | None:
        if not self.play.shown.won or self.reviewer.findings or self.tutor:
            return None
        return self.wins.of(self.game, self.settings.bankroll_from)

    @property
    def daily_waits(self) -> bool:
        """Whether today's deal is still to be played, and is not on the table."""
        return self.settings.daily_played != self._today and not self._on_todays_deal()

    def plan(self, in_hand: str | None) -> Plan | None:
        """The stock planner's, while it shows."""
        wanted = self.settings.planner or (self.tutor and self.tutor.planner)
        if not wanted or self.reviewer.findings:
            return None
        return self.table.presenter.plan(self.game.history, self.play.seen, in_hand)

    def take_graduation(self) -> bool:
        """Whether the deal just dealt is the first that need not be Easy."""
        graduated, self._graduated = self._graduated, False
        return graduated

    def resize(self, size: Size) -> None:
        if size != self._size and self.hand.offset:
            self.hand.let_go()
        self._size = size

    def set_visible(self, visible: bool) -> None:
        """Hidden, nothing runs."""
        self._visible, self._today = visible, self.host.today().isoformat()
        self.hand.let_go()
        if not visible:
            self.coach.pause()

    def set_behind_dialog(self, behind: bool) -> None:
        self._behind_dialog = behind
        if behind:
            self.coach.pause()

    def set_paused(self, paused: bool) -> None:
        """A pause covers the cards and stops the clock."""
        self._paused = paused and not self.game.won
        if paused:
            self.move_on()

    def move_on(self) -> None:
        """Put down what is held and clear what was said, before the player does something else."""
        self.hand.let_go()
        self.messages.clear()
        self.coach.forget_request()

    def tidy(self) -> None:
        if problem := self.seat.tidy():
            self.messages.follow_with(Notice(problem))

    def take_cues(self) -> Cues:
        cues, self.cues = self.cues, Cues()
        return cues

    def settle(self) -> None:
        """Each step may depend on those before it, and on none after."""
        self._follow_seat()
        play = self.play
        play.take_answers(peeking=bool(self.tutor) or not self.settings.fair_coach)
        self.coach.act(play)
        if self.settings.live_status and not self.game.won:
            self.game.take_hint()
        self._save()
        self.reviewer.follow(play)
        if self.tutor:
            self.tutor.follow(play)
        self._ask_about_the_position()
        self.dealer.stock_up(
            self.game.variant, grades.wanted_grade(self.settings, self.game.variant)
        )
        self.solver.set_awake(self._visible)
        self._lay_out()
        self._announce()
        self._choose_message()

    def _next_deal(self, variant: str) -> tuple[Deal, str]:
        if grades.is_beginner(self.settings):
            results = self.seat.ledger.results()
            if grades.graduates(results):
                self.preferences.change("seasoned", True, self.host.now())
                self._graduated = grades.began_here(results)
        grade = grades.wanted_grade(self.settings, variant)
        return self.dealer.deal(variant, grade), grade

    def _follow_seat(self) -> None:
        if self._play and self._play.game is self.game:
            return
        if self._play:
            self._play.leave()
        self._paused = False
        self._today = self.host.today().isoformat()
        self._play = InPlay(self.game, self.solver, self._finisher)
        self.tutor = self._tutor_wanted()
        self.hand.let_go()
        self.coach.forget_request()
        self.coach.moved(self._play)
        self._tidier.start(_TIDY_AFTER_MS, self.tidy)

    def _tutor_wanted(self) -> "Tutor | None":
        if not self.game.fact(LESSON):
            return None
        from ui.coach.lessons.tutor import tutor_for  # not needed to start

        return tutor_for(self.game, self.store)

    def _on_todays_deal(self) -> bool:
        return self.game.day is not None and self.game.day.isoformat() == self._today

    def _save(self) -> None:
        begun = self._on_todays_deal() and Mark.MOVED in self.game.marks
        if begun and self.settings.daily_played != self._today:
            self.preferences.change("daily_played", self._today, self.host.now())
        self.game.run_clock(self._visible and not (self.paused or self._behind_dialog))
        if not self.seat.save():
            self.seat.part_ways()
            self.play.carry_on_as(self.game)

    def _ask_about_the_position(self) -> None:
        def wanted() -> bool:
            return self.settings.live_status or self.coach.needs_advice(self.play)

        if not self.reviewer.findings or wanted():  # or each step would hold the review up
            self.play.ask(wanted)

    def _lay_out(self) -> None:
        chosen = self.settings
        room = Room(
            *self._size, chosen.left_handed, chosen.large_print, chosen.deck, chosen.low_stock
        )
        self.scene.update(PRESENTERS[self.game.variant], self.play.shown, room, self.game.history)

    def _announce(self) -> None:
        play, cues = self.play, self.cues
        cues.events = events = play.take_events()
        if events is not None:
            self.hand.let_go()
            self.coach.moved(play)
        if events:
            cues.speech.append(self.table.presenter.narrate(play.shown, events))
            self.messages.remark(self.table.presenter.news(play.shown, events))
            if events[0].kind == "recycled":
                self._offer_planner()
        if events is not None and (win := self.win):
            score = _("Score {score}.", score=self.game.score)
            cues.speech.append(sentences(win.title, win.remark, score))
            cues.speech += win.honours
        elif news := self.status.news(play if self.settings.live_status else None):
            cues.speech.append(news)
            if not play.fair and play.outlook.can_rewind:
                self.messages.remark(_("This game can no longer be won."), REWIND, REVIEW)

    def _offer_planner(self) -> None:
        wanted = not (self.settings.planner or self.settings.planner_offered)
        own = self.game.marks.isdisjoint(UNCOUNTED)
        if wanted and own and self.table.presenter.has_planner(self.play.shown):
            self.preferences.change("planner_offered", True, self.host.now())
            offer = Offer(N_("Stock planner"), "planner")
            self.messages.remark(_("Would you like to see which cards will come up?"), offer)

    def _choose_message(self) -> None:
        standing = (self.tutor or self.reviewer).notice(self.play)
        # The coach would count the moves that set a lesson's table, and offer ways out of it.
        over = self.tutor and (self.game.won or self.play.outlook.verdict == "unwinnable")
        coach = standing if over else self.coach.notice(self.play, standing)
        if (
            coach
            and self.seat.previous
            and Mark.WATCHED in self.game.marks
            and not self.reviewer.findings
        ):
            coach = coach._replace(offers=(*coach.offers, way_back(self.seat.previous)))
        warning = self.vetting.take_warning(self.play)
        if warning and not coach:
            self.messages.add_news(warning)
        self.messages.choose(coach, self.store.trouble)

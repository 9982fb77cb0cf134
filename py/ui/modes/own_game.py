"""The player's own game: the only mode that has a result."""

from engine.catalogue import VARIANTS
from engine.deals import LAST_NUMBER, Deal, numbered_deal
from engine.position import RECYCLE
from ui.modes.context import Context
from ui.modes.mode import COACHING, PLAYING, Mode
from ui.play.deal_rating import DealRating
from ui.progress.wins import Win
from ui.stored.deal_notes import is_studied, keep_rival, rival_of
from ui.stored.facts import (
    BANKROLL,
    DEAD_END,
    DEALT,
    GRADE,
    GRADE_CHOICES,
    ONE_PASS,
    RIVAL,
)
from ui.stored.game import OVER, Game
from ui.text.language import N_, ngettext
from ui.text.notice import SEE_WHY, Notice, Offer
from ui.text.titles import deal_number, deal_title, grade_title
from ui.text.words import sentences

_NEXT_NUMBER = Offer(N_("Next number"), "next-number")


class OwnGameMode(Mode):
    name = "game"
    commands = PLAYING | COACHING | {"review", "share"}
    counts = True

    def __init__(self, game: Game, context: Context) -> None:
        super().__init__(game, context, game.id)
        self._rating = DealRating(game, context.solver)
        deal = game.history.deal.id
        if game.fact(RIVAL) and not rival_of(context.store, deal):  # an earlier release's game
            keep_rival(context.store, deal, game.fact(RIVAL))
        if not game.won:
            self._take_the_deals_notes()

    def close(self) -> None:
        super().close()
        self._rating.ask(False)

    def record(self) -> None:
        game = self.game
        self.own_game = game.id  # which changes if the game forks
        self.play.keep_line()
        if self.live_status and not game.won:
            game.mark_hinted()
        if game.won and not game.win:
            self._take_the_deals_notes()  # a link or another tab may have added to them
            if self.play.presenter.passes:
                game.note(ONE_PASS, RECYCLE not in game.history.played)
        if VARIANTS[game.variant].banked and not (game.fact(DEAD_END) or game.marks & OVER):
            game.note(BANKROLL, self.context.preferences.settings.bankroll_from)
        if self.coach.at_dead_end:
            game.lose()

    def _take_the_deals_notes(self) -> None:
        store, deal = self.context.store, self.game.history.deal.id
        self.game.note(RIVAL, rival_of(store, deal))
        if is_studied(store, deal):
            self.game.mark_hinted()

    def ask(self) -> None:
        super().ask()
        self._rating.ask(self.game.won or not self.play.fair)

    @property
    def title(self) -> str:
        game = self.game
        # A grade that the player did not ask for would tell them that the deal can be won.
        found = "" if self.play.fair else game.fact(GRADE)
        grade = found if game.grade == "any" else game.grade
        deal = deal_title(game.history.deal.id, game.day)
        return f"{grade_title(grade)} · {deal}" if grade in GRADE_CHOICES else deal

    @property
    def score(self) -> int:
        return self.game.score if self.play.shown.won else self.play.shown.score

    @property
    def bankroll(self) -> int | None:
        banked = self.play.variant.banked
        return self.context.bankroll.with_game(self.game, self.score) if banked else None

    def notice(self) -> Notice | None:
        notice = super().notice()
        if not (notice and self.play.variant.banked and SEE_WHY in notice.offers):
            return notice
        stake = self.game.payout(self.score)
        if stake < 0:
            told = ngettext("It cost you {n} point.", "It cost you {n} points.", -stake)
        else:
            told = ngettext("You won {n} point.", "You won {n} points.", stake)
        return notice._replace(text=sentences(notice.text, told))

    @property
    def next_deal(self) -> Deal | None:
        game, number = self.game, deal_number(self.game.history.deal.id)
        if not (number and self.play.variant.known_by_number) or game.day:
            return None
        return numbered_deal(game.variant, (int(number) + 1) % (LAST_NUMBER + 1))

    def win(self) -> Win | None:
        win = self.context.wins.of(self.game)
        if self.next_deal and not self.game.fact(DEALT):
            return win._replace(offers=(_NEXT_NUMBER, *win.offers[1:]))
        return win

    @property
    def way_out(self) -> Offer | None:
        return None

"""The player's own game: the only mode that has a result."""

from ui.modes.context import Context
from ui.modes.mode import COACHING, PLAYING, Mode
from ui.play.deal_rating import DealRating
from ui.progress.wins import Win
from ui.stored.facts import GRADE, GRADE_CHOICES
from ui.stored.game import Game
from ui.text.notice import Offer
from ui.text.titles import deal_title, grade_title


class OwnGameMode(Mode):
    name = "game"
    commands = PLAYING | COACHING | {"review", "share"}
    counts = True

    def __init__(self, game: Game, context: Context) -> None:
        super().__init__(game, context, game.id)
        self._rating = DealRating(game, context.solver)

    def close(self) -> None:
        super().close()
        self._rating.ask(False)

    def record(self) -> None:
        self.own_game = self.game.id  # which changes if the game forks
        if self.live_status and not self.game.won:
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

    def win(self) -> Win | None:
        return self.context.wins.of(self.game, self.context.preferences.settings.bankroll_from)

    @property
    def way_out(self) -> Offer | None:
        return None

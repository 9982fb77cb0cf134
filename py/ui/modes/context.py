"""What the modes share. It lasts as long as the page."""

from typing import TYPE_CHECKING

from ui.coach.playback import Playback
from ui.host import Host
from ui.play.solver_client import SolverClient
from ui.progress.bankroll import Bankroll
from ui.progress.wins import Wins
from ui.stored.result_log import ResultLog
from ui.stored.settings import Preferences
from ui.stored.store import Store

if TYPE_CHECKING:
    from ui.coach.review.analysis import Analysis


class Context:
    def __init__(
        self, host: Host, store: Store, preferences: Preferences, solver: SolverClient
    ) -> None:
        self.store = store
        self.preferences = preferences
        self.solver = solver
        self.now = host.now
        self.bankroll = Bankroll(store, preferences, host.now)
        self.wins = Wins(ResultLog(store), self.bankroll, preferences)
        # A browser's timer is never freed, so these serve one game after another.
        self.playback = Playback(host.timer(), lambda: preferences.settings.speed)
        self.finish_timer, self.hint_timer = host.timer(), host.timer()
        # By the id of their review. They outlast that mode, and go on during its practice.
        self.analyses: dict[str, list[Analysis]] = {}

    def drop_analyses(self, but: tuple[str, ...]) -> None:
        for review_id in self.analyses.keys() - but:
            for analysis in self.analyses.pop(review_id):
                analysis.ask(None)

"""Two tabs on one device, a second device, and clocks that wander: every game counts once."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from support.fakes import Player, Storage
from support.positions import link, moves_of, seeded
from ui.app.state import State
from ui.stored.facts import DEAD_END
from ui.stored.game import Mark, unfinished
from ui.stored.saves import family_of, leads_to

DEAL = "py-19"
WIN = moves_of(DEAL)
YEAR = 365 * 24 * 3600 * 1000
TAB = st.integers(0, 2)  # 0 and 1 are at home, and 2 is away


def in_progress(player):
    return [save for save in player.saved_games.all() if unfinished(save.marks)]


def standing(player):
    """What must be the same on two devices that have swapped backups."""
    games = sorted((save.id, save.moves) for save in in_progress(player))
    return games, [result[:8] for result in player.results], player.around.settings


class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        home, away = Storage(), Storage()
        away.tabs = 10_000
        self.tabs = [Player.at(DEAL, WIN[:1], storage=home), Player("", home), Player("", away)]
        self.files = []
        # For each device, what its player knows to be true.
        self.won, self.lost = [set(), set()], [set(), set()]

    @initialize(shared=st.booleans())
    def begin(self, shared):
        if shared:
            self.tabs[2].take_in(self.tabs[0].export())
            self.tabs[2].do("resume", self.tabs[0].game.id)

    def look_at(self, tab):
        for other in self.tabs:
            if other is not self.tabs[tab]:
                other.hide()
        return self.tabs[tab].show()

    def played_on(self, tab):
        game = self.tabs[tab].game
        self.lost[tab // 2].discard(game.id)
        if game.won and Mark.WON in game.marks and game.win and game.win.id == game.id:
            self.won[tab // 2].add(game.id)

    @rule(tab=TAB, choice=st.integers(0, 3))
    def move(self, tab, choice):
        player = self.look_at(tab)
        if moves := player.game.history.position.legal_moves():
            player.play(moves[choice % len(moves)])
            self.played_on(tab)

    @rule(tab=TAB)
    def undo(self, tab):
        player = self.look_at(tab)
        if player.played:
            player.do("undo")
            self.played_on(tab)

    @rule(tab=TAB)
    def win(self, tab):
        player = self.look_at(tab)
        game, history = player.game, player.game.history
        if history.deal.id != DEAL:
            return
        was_over = Mark.WON in game.marks

        def play_out(state):
            state.play.go_to(0)
            for move in WIN:
                state.play.move(move)

        player.intend(play_out)
        self.played_on(tab)
        if not was_over:
            assert player.results[-1] == game.win, "a new win is the latest result"

    @rule(tab=TAB, command=st.sampled_from(["new-game", "restart"]))
    def give_up(self, tab, command):
        player = self.look_at(tab)
        game = player.game
        is_loss = unfinished(game.marks) and bool(player.played)
        player.do(command)
        if is_loss:
            self.lost[tab // 2].add(game.id)
            assert (player.results[-1].id, player.results[-1].won) == (game.id, False)
            assert player.intend(State.tidy).saved_games.has(game.id)

    @rule(tab=TAB)
    def open_the_link(self, tab):
        self.look_at(tab).follow(link(DEAL))

    @rule(tab=TAB, choice=st.integers(0, 3))
    def carry_on(self, tab, choice):
        player = self.look_at(tab)
        if parked := player.parked:
            player.do("resume", parked[choice % len(parked)].id)
            if unfinished(player.game.marks):
                self.played_on(tab)

    @rule(tab=TAB)
    def reload(self, tab):
        before = self.tabs[tab].results
        self.tabs[tab] = self.tabs[tab].reloaded().recover()
        assert self.tabs[tab].results == before

    @rule(tab=TAB, years=st.sampled_from([-1, 1]))
    def set_the_clock(self, tab, years):
        self.tabs[tab].storage.clock += years * YEAR

    @rule(tab=TAB, name=st.sampled_from(["large_print", "sound"]), value=st.booleans())
    def choose(self, tab, name, value):
        assert getattr(self.look_at(tab).set(name, value).around.settings, name) == value

    @rule(tab=TAB)
    def archive(self, tab):
        player = self.look_at(tab)
        before = [result[:8] for result in player.results]
        player.intend(State.tidy).result_log.pack(replays=1)
        assert [result[:8] for result in player.results] == before

    @rule(tab=TAB)
    def export(self, tab):
        self.files.append((self.look_at(tab).export(), set(self.won[tab // 2])))

    @rule(tab=TAB, choice=st.integers(0, 3))
    def take_in(self, tab, choice):
        if self.files:
            self.import_into(tab, *self.files[choice % len(self.files)])

    def import_into(self, tab, text, wins):
        player = self.look_at(tab)
        before = in_progress(player)
        player.take_in(text)
        after = in_progress(player)
        self.won[tab // 2] |= wins
        self.lost[tab // 2] -= {save.id for save in after}
        ended = {family_of(result.id) for result in player.results}
        for old in before:
            assert family_of(old.id) in ended or any(leads_to(old.moves, s.moves) for s in after)

    @rule()
    def swap(self):
        for source, target in (0, 2), (2, 0), (0, 2):
            self.import_into(target, self.look_at(source).export(), self.won[source // 2])
        home, away = self.look_at(0), self.look_at(2)
        agreed = standing(home)
        assert standing(away) == agreed
        assert not any(home.take_in(away.export()))
        assert standing(home) == agreed

    @invariant()
    def every_finished_game_counts_once_and_no_other(self):
        for device, player in enumerate([self.tabs[0], self.tabs[2]]):
            results = player.results
            ids = {result.id for result in results}
            assert len(ids) == len(results)
            # The forks of a game have one result between them.
            won = sorted(family_of(result.id) for result in results if result.won)
            assert won == sorted(set(map(family_of, self.won[device])))
            assert set(map(family_of, ids)) >= set(map(family_of, self.lost[device]))
            given_up = {result.id for result in results if not result.fact(DEAD_END)}
            assert given_up.isdisjoint(save.id for save in in_progress(player))
            assert all(result.moves for result in results)


def test_every_game_counts_once_and_backups_converge(thorough):
    examples, steps = (300, 50) if thorough else (12, 25)
    chosen = settings(seeded, max_examples=examples, stateful_step_count=steps)
    run_state_machine_as_test(Household, settings=chosen)

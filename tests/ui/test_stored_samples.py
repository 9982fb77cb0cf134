"""What each release stored must open whole. No sample is edited; a new format adds its own."""

import json
from datetime import date
from pathlib import Path

import pytest

from support.fakes import Player, Storage
from support.positions import link, moves_of
from ui.app import commands
from ui.app.grades import chosen_grade
from ui.coach.lessons import is_done
from ui.coach.puzzles.attempts import load_attempts
from ui.coach.puzzles.own_mistakes import unsolved
from ui.progress.statistics import started_afresh
from ui.progress.today import is_puzzle_done
from ui.stored import facts, first_release
from ui.stored.facts import DEAD_END, MOST_EARNED, PAR, SEEN, SOLVER_MOVES, TAKEN_UP
from ui.stored.game import Mark
from ui.stored.skill import Skill, skill_of

SAMPLES = Path(__file__).parent / "stored"


def sample(name):
    return json.loads((SAMPLES / name).read_bytes())


def imported(name):
    player = Player()
    player.take_in((SAMPLES / name).read_bytes())
    return player


def from_storage():
    return Player("", Storage(sample("storage-1.json")))


def from_backup():
    return imported("backup-1.json")


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_version_1(opened):
    player = opened()
    settings = [getattr(player.around.settings, name) for name in first_release.SETTINGS]
    assert settings == [*[True] * 8, "wine", "gold", "fast", "hard"]
    assert [result[1:3] + result[4:10] for result in player.results] == [
        ("k3", "H", 412, 131, 2179, date(2026, 5, 17), "", ""),
        ("k1", "A", 95, 160, 7868, None, "", ""),
        ("py", "C", 95, 51, 1280, None, "py-19", " ".join(moves_of("py-19"))),
        ("k1", "L", 0, 2, 0, None, "k1-5", "d d"),
    ]
    saves = {save.deal: save for save in player.saved_games.all()[::-1]}
    game = player.do("resume", saves["k3-2026061500"].id).game
    assert (game.history.moves, game.history.cursor, game.clock.ms) == (["d"] * 3, 2, 61_000)
    assert (game.marks, game.day) == ({Mark.MOVED, Mark.UNDONE, Mark.HINTED}, date(2026, 6, 15))
    assert (player.do("switch", "k1").around.deal, player.played) == ("k1-5", ["d"])


def test_version_1_reopens_the_last_game_and_deals_what_was_ready():
    player = from_storage()
    ready = json.loads(player.storage["ready:k3:hard"])["numbers"]
    assert (player.around.deal, player.message) == ("k3-2026061500", "")
    assert player.do("new-game").around.deal == f"k3-{ready[0]}"


@pytest.mark.parametrize(
    "opened",
    [lambda: Player("", Storage(sample("storage-2.json"))), lambda: imported("backup-2.json")],
)
def test_choices_facts_and_other_variants(opened):
    player = opened()
    chosen = player.around.settings
    assert (chosen.felt, chosen.fair_coach, chosen.large_print) == ("teal", True, True)
    won, lost = (result for result in player.results if result.variant != "v1")
    assert (won.score, won.fact(TAKEN_UP), won.deal, lost.deal) == (1280, 1, "", "k1-5")
    assert lost.ended < won.ended < lost.order
    (save,) = (save for save in player.saved_games.all() if save.deal == "k3-3")
    game = player.do("resume", save.id).game
    assert (game.history.played, len(game.fact(SEEN).split())) == (["AHf"], 10)
    assert "vegas0002,v1,L,mppy1i64,0,1,-1g," in player.export()
    assert "v3-3" in player.export()


def test_a_practice_game_reopens():
    game = Player("", Storage(sample("storage-2.json"))).game
    assert (game.history.deal.id, game.history.played) == ("k3-4", ["d"])
    assert Mark.PRACTICE in game.marks


def test_second_copies():
    storage = Storage()
    storage.copies, storage.tabs = sample("copies-2.json"), 100
    player = Player("", storage).recover()
    assert [(result.deal, result.outcome) for result in player.results] == [
        ("py-19", "C"),
        ("k1-5", "L"),
    ]
    assert "AHf" in [save.moves for save in player.saved_games.all()]


@pytest.mark.parametrize(
    "opened",
    [lambda: Player("", Storage(sample("storage-3.json"))), lambda: imported("backup-3.json")],
)
def test_par_chores_vegas_and_the_later_settings(opened):
    player = opened()
    chosen, (won, lost) = player.around.settings, player.results
    assert (chosen.grade, chosen.deck, chosen.daily_played) == ("random", "bold", "2026-06-15")
    assert (chosen.send_safe, chosen.hide_score, chosen.low_stock) == (True, True, True)
    assert (chosen.seasoned, chosen.vibration) == (True, False)
    assert won.facts == {"rival": "95.51.1280", "par": 52, "grade": "easy"}
    assert (lost.variant, lost.score, chosen.bankroll_from) == ("v3", -47, lost.order)
    saves = {save.deal: save.id for save in player.parked}
    assert player.do("resume", saves["k3-3"]).played[1:3] == ["ADf", "AHf"]
    assert player.do("undo").played == []
    assert player.do("switch", "v1").game.day == date(2026, 6, 15)


def test_practice_from_a_review_leads_back_to_it_and_then_to_its_game():
    player = Player("", Storage(sample("storage-3.json"))).accept("Back to the review")
    assert (player.around.subtitle, player.do("back").played[0]) == ("Review", "d")


@pytest.mark.parametrize(
    "opened",
    [lambda: Player("", Storage(sample("storage-4.json"))), lambda: imported("backup-4.json")],
)
def test_dead_ends_resets_and_what_is_known_of_deals(opened):
    player = opened()
    lost, won, given_up, shown = player.results
    assert [result.fact(DEAD_END) for result in (lost, given_up)] == [True, False]
    assert (won.deal, won.deal_key, shown.fact(MOST_EARNED), player.bankroll) == (
        "",
        "19",
        -47,
        -47,
    )
    assert player.intend(commands.undo_bankroll_reset).bankroll == 3 - 52 - 47
    assert "to beat: 1:35 · 131 moves" in player.follow(link("k3-3")).message
    assert Mark.HINTED in player.follow(link("v3-3")).game.marks


def test_a_win_with_both_pars_goes_by_the_fair_one():
    player = Player("", Storage(sample("storage-fair-par.json")))
    assert [(won.fact(SOLVER_MOVES), won.fact(PAR)) for won in player.results] == [(52, 56)]
    assert player.around.win.figures[1].note == "Par 56"


def test_a_paused_game_reopens_paused():
    assert Player("", Storage(sample("storage-4.json"))).around.paused


@pytest.mark.parametrize(
    "opened",
    [lambda: Player("", Storage(sample("storage-5.json"))), lambda: imported("backup-5.json")],
)
def test_skill_puzzles_and_own_mistakes(opened):
    player = opened()
    store, (result,) = player.state.store, player.results
    assert skill_of(result) == Skill(31, 23, 7, {"back": 26, "few": 12})
    assert result.facts["glimpsed"].startswith("0:")
    attempts = load_attempts(store)
    assert [(each.solved, bool(each.streak)) for each in attempts] == [(True, True), (False, False)]
    assert sorted(mistake.costly for _time, mistake in unsolved(store)) == ["5D7", "ACf"]


def test_a_puzzle_reopens_as_it_was():
    player = Player("", Storage(sample("storage-5.json")))
    assert (player.around.puzzle, player.around.subtitle[:9]) == ("open", "Puzzle 17")


@pytest.mark.parametrize(
    "opened",
    [lambda: Player("", Storage(sample("storage-6.json"))), lambda: imported("backup-6.json")],
)
def test_five_games_their_choices_and_the_daily_puzzle(opened):
    player, day = opened(), date(2026, 6, 15)
    preferences, (won,) = player.state.preferences, player.results
    assert (won.variant, won.outcome, won.day) == ("tp", "C", day)
    assert is_puzzle_done(player.state.store, day)
    assert started_afresh(preferences, "tp") == won.order
    assert [chosen_grade(preferences, code) for code in ("s4", "k3")] == ["hard", "easy"]
    saves = {save.deal: save.id for save in player.saved_games.all()}
    assert player.do("resume", saves["fc-1"]).played == ["6Sa", "9Cb"]
    assert player.do("resume", saves["s1-3"]).played == ["2S18"]
    assert player.view.outlook == "winnable", "by its saved line, with no search"


def test_lessons_a_mistake_in_play_a_twice_won_game_and_what_is_only_kept():
    stored = sample("storage-7.json")
    player = Player("", Storage(stored))
    assert (player.around.puzzle, player.around.subtitle) == ("open", "From your games")
    assert is_done(player.state.store, "tour")
    assert player.do("resume", "v4n3o42yd").around.mode == "lesson"
    player.state.tidy()
    (win,) = (result for result in player.results if result.won)
    assert (win.variant, win.fact(facts.ONE_PASS)) == ("v1", True)
    exported = json.loads(player.export())
    assert (exported["wind"], exported["kept"]["language"]) == ("north", "pt-BR")
    assert player.storage["damaged:k2j4h6g8f"] == stored["damaged:k2j4h6g8f"]


def test_every_fact_is_in_some_sample():
    texts = "".join(path.read_text(encoding="utf-8") for path in SAMPLES.iterdir())
    names = {fact.name for fact in vars(facts).values() if isinstance(fact, facts.Fact)}
    assert {name for name in names if f'"{name}":' not in texts.replace("\\", "")} == set()

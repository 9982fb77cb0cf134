"""One day in all games: its deals, its puzzle and its text."""

from datetime import date

from engine.tables.daily import daily_deal
from solver.solve import solve
from solver.verdict import completed
from support.fakes import Player
from support.quick_solver import answer_all
from ui.coach.puzzles.series import DAILY, Series
from ui.progress import daily, today
from ui.progress.medals import Medal, medals
from ui.stored.results import Result

DAY = date(2026, 6, 15)


def result(variant, outcome="C", day=DAY, seconds=95):
    return Result(f"{variant}{outcome}", variant, outcome, 1, seconds, 60, 100, day)


def open_puzzle(player, day=DAY):
    return answer_all(player.do("puzzle", str(Series(DAILY, name=str(day)))))


def test_any_variant_of_a_game_does_for_it():
    results = [result("s4"), result("v1", "H"), result("py", "L"), result("fc", day=None)]
    assert today.games_left(today.wins_of(results, DAY)) == ["freecell", "pyramid", "tripeaks"]


def test_days_won_in_different_games_make_one_streak():
    results = [result("k3", day=date(2026, 6, 13)), result("py", day=date(2026, 6, 14))]
    results += [result("tp", "H"), result("s1")]
    assert daily.streak(set(medals(results)), DAY) == 3
    assert medals(results)[DAY] == Medal.SILVER


def test_the_day_is_shared_as_one_short_text():
    wins = today.wins_of([result("tp", "H"), result("k3", "A"), result("k3", seconds=200)], DAY)
    assert today.text_of(DAY, wins, True, 3, "https://cards.example/").splitlines() == [
        "Turn Three · 15 Jun",
        "🥈 Turn 3 3:20",
        "🥉 TriPeaks 1:35",
        "🧩 Puzzle",
        "🔥 3 days in a row",
        "https://cards.example/",
    ]


def test_winning_one_daily_deal_leads_to_the_next():
    player = Player().do("daily", f"{DAY},tripeaks")
    assert player.around.deal == daily_deal("tp", DAY).id
    player.play(*completed(solve("tp", player.game.history.position, 10_000)).line)
    player.host.pass_time(10_000)
    assert player.around.win.medal >= Medal.SILVER
    assert player.accept("Next daily deal").around.deal == daily_deal("k3", DAY).id


def test_the_daily_puzzle_is_the_same_for_everyone_and_changes_each_day():
    first, second = open_puzzle(Player()), open_puzzle(Player.on_another_device())
    assert first.around.deal == second.around.deal
    assert first.around.subtitle == "Daily puzzle · 15 Jun"
    assert open_puzzle(Player(), date(2026, 6, 16)).around.deal != first.around.deal


def test_a_solved_daily_puzzle_is_ticked_and_travels_in_a_backup():
    player = open_puzzle(Player()).reloaded()
    while answer_all(player).around.puzzle == "open":
        assert not today.is_puzzle_done(player.state.store, DAY)
        player.play(player.state.mode.answer()[0])
    assert "Today" in player.offers
    other = Player.on_another_device()
    other.take_in(player.export().encode())
    done = [today.is_puzzle_done(other.state.store, day) for day in (DAY, date(2026, 6, 16))]
    assert done == [True, False]

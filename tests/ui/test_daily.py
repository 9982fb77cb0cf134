from datetime import date

import pytest

from engine.tables.daily import daily_deal
from support.fakes import Player
from ui.progress import daily
from ui.progress.medals import medals


def june(*days):
    return {date(2026, 6, day) for day in days}


@pytest.mark.parametrize(
    ("won", "streak"),
    [
        (june(), 0),
        (june(13, 14, 15), 3),
        (june(13, 14), 2),  # today is still to be played
        (june(12, 13), 0),
        (june(12, 14, 15), 2),
        (june(14, 15, 16), 3),  # the clock went back, or a flight west
    ],
)
def test_the_streak_on_15_june(won, streak):
    assert daily.streak(won, date(2026, 6, 15)) == streak


def test_the_best_streak_crosses_months_and_survives_absurd_dates():
    assert daily.best_streak({*june(1, 2, 20), date(2026, 5, 31), date.min, date.max}) == 3


def test_a_win_after_midnight_counts_for_the_deals_day():
    player = Player().do("daily", "2026-06-15").think()
    assert player.around.deal == daily_deal("k3", date(2026, 6, 15)).id
    player.play(player.do("hint").notice.move)
    player.host.day = date(2026, 6, 16)
    player = player.reloaded().think()
    while not player.game.won:
        player.play(player.do("hint").notice.move)
    assert set(medals(player.results)) == june(15)
    player.host.pass_time(10_000)
    assert player.around.win.offers[0].argument == "2026-06-15,spider"


def test_the_daily_deal_parks_the_game_and_is_itself_resumed():
    player = Player.at("k3-3", ["d"]).do("daily", "2026-06-15").play("d", "d")
    player.do("daily", "2026-06-14").do("daily", "2026-06-15")
    assert (player.played, player.around.subtitle) == (["d", "d"], "Daily, 15 Jun")
    assert player.do("restart").game.day == date(2026, 6, 15)
    assert "k3-3" in [save.deal for save in player.parked]


@pytest.mark.parametrize("day", ["2025-12-31", "2036-01-01"])
def test_outside_the_table_it_says_so_and_deals_normally(day):
    player = Player().do("daily", day)
    assert "only from 1 January 2026 to 31 December 2035" in player.message
    assert player.game.day is None


def test_months():
    assert daily.month_after(date(2026, 1, 31), -1) == date(2025, 12, 1)
    assert len(daily.days_of(date(2028, 2, 9))) == 29

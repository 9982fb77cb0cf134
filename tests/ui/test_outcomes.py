"""What counts as won and lost, case by case. test_counting.py mixes them at random."""

from datetime import date, timedelta

import pytest

from engine.tables.daily import daily_deal
from support.fakes import Player, Storage
from support.positions import link, moves_of, own_moves
from ui.progress.statistics import statistics_of
from ui.stored.game import Mark, unfinished

WIN = moves_of("py-19")
YEAR = 365 * 24 * 3600 * 1000
TODAY = date(2026, 6, 15)


def outcomes(player):
    return "".join(result.outcome for result in player.results)


def in_progress(player):
    return sorted(s.moves for s in player.saved_games.all() if unfinished(s.marks))


def elsewhere(player):
    """Another device, with the same game on its table."""
    storage = Storage()
    storage.tabs = 100
    other = Player("", storage)
    other.take_in(player.export())
    return other.do("resume", player.game.id)


@pytest.mark.parametrize("way", ["link", "deal-again", "replay", "daily"])
def test_a_daily_deal_reaches_the_calendar_however_it_is_opened(way):
    deal, player = daily_deal("k3", TODAY).id, Player()
    if way == "link":
        player.follow(link(deal))
    elif way == "replay":
        player.do("replay", f"{deal} d").do("dismiss").accept("Step").accept("Play it yourself")
    else:
        player.do(way, deal if way == "deal-again" else "")
    (result,) = player.play("d").reloaded().do("new-game").results
    assert (result.deal, result.day) == (deal, TODAY)


def test_a_deal_is_no_daily_before_its_day_nor_by_a_like_number():
    assert Player(link(daily_deal("k3", TODAY + timedelta(2)).id)).game.day is None
    assert Player(link("k3-2026061599")).game.day is None
    assert Player(link("k3-2026139900")).game.day is None


def test_todays_deal_is_that_of_the_moment_when_it_is_asked_for():
    player = Player()
    player.host.day += timedelta(1)
    assert player.do("daily").game.day == TODAY + timedelta(1)


@pytest.mark.parametrize("moves", [[], ["d"]])
def test_an_old_backup_does_not_make_a_loss_of_a_game_taken_up_again(moves):
    player = Player.at("k3-3", ["d"]).do("new-game")
    backup = player.export()
    player.accept("Back to my game").play(*moves).take_in(backup)
    assert (outcomes(player), len(in_progress(player))) == ("", 1)


def test_a_loss_stands_until_the_game_is_played_on():
    player = Player.at("k3-3", ["d"])
    given_up = player.game.id
    player.do("new-game").follow(link("py-19")).play(*WIN).do("new-game")
    assert "Back to my game" not in (player.offers if player.notice else [])
    assert outcomes(player.do("resume", given_up)) == "LC"
    assert outcomes(player.reloaded().do("new-game")) == "LC"
    assert outcomes(player.play("d")) == "C"


def test_reloading_a_second_tab_erases_no_loss():
    player = Player.at("k3-3", ["d"])
    second = Player("", player.storage)
    player.do("new-game")
    assert outcomes(second.reloaded()) == "L"


def test_a_game_undone_to_its_start_is_not_lost():
    player = Player.at("k3-3", ["d"]).do("undo").do("new-game")
    assert (outcomes(player), in_progress(player)) == ("", [])
    assert player.accept("Back to my game").do("redo").played == ["d"]


@pytest.mark.parametrize("archived", [False, True])
def test_a_win_on_the_other_device_ends_the_game_on_this_table(archived):
    here = Player.at("py-19", WIN[:1])
    there = elsewhere(here).play(*WIN[1:])
    if archived:
        there.do("new-game").play("d").do("new-game").result_log.pack(replays=1)
    assert here.take_in(there.export()).ended == 1
    assert (in_progress(here), outcomes(here)[0]) == ([], "C")
    assert "won this game elsewhere" in here.message if archived else here.around.win
    assert outcomes(here.do("new-game")) == outcomes(there)


def test_swaps_of_a_game_that_parted_ways_leave_two_and_each_table_as_it_was():
    here = Player.at("k3-3", ["AHf"])
    there = elsewhere(here).play("d")
    here.play("ADf")
    for _ in range(5):
        here.take_in(there.export())
        there.take_in(here.export())
    assert in_progress(here) == in_progress(there) == ["AHf ADf", "AHf d"]
    assert (here.reloaded().played, there.reloaded().played) == (["AHf", "ADf"], ["AHf", "d"])


def test_a_clock_put_right_costs_neither_the_streak_nor_the_way_back():
    player = Player()
    player.storage.clock += YEAR
    for _ in range(12):
        player.play("d").do("new-game")
    player.storage.clock -= YEAR
    for _ in range(3):
        player.follow(link("py-19")).play(*WIN)
    assert statistics_of(player.results).streak == 3
    assert player.results[-1].ended <= player.storage.clock
    given_up = player.follow(link("k3-3")).play("AHf").game.id
    player = player.do("new-game").reloaded()
    player.host.pass_time(5000)
    assert player.do("resume", given_up).played == ["AHf"]


def test_a_replay_link_offers_the_way_back():
    player = Player.at("k3-3", ["AHf"]).follow(link("k3-4", ["d"]) + "&replay=1")
    assert player.accept("Step").accept("Back to my game").played == ["AHf"]


def test_a_practice_game_changes_no_result():
    player = Player.at("k3-3", ["AHf"])
    history = Player(link("py-19")).game.history
    player.intend(lambda state: state.seat.begin(history, Mark.PRACTICE))
    player = player.play(*WIN[:3]).reloaded().play(*WIN[3:]).do("new-game")
    assert (outcomes(player), in_progress(player)) == ("", ["AHf"])


@pytest.mark.parametrize("again", ["redo", "move", "reload"])
def test_the_win_panel_says_what_is_on_record(again):
    first, *rest = own_moves("k3-3")
    player = Player.at("k3-3", [first])
    player.host.pass_time(100_000)
    player.play(*rest).host.pass_time(60_000)
    panel, (result,) = player.around.win, player.results
    player.do("undo").host.pass_time(60_000)
    player = player.reloaded() if again == "reload" else player
    (player.play(rest[-1]) if again == "move" else player.do("redo")).host.pass_time(60_000)
    assert (player.around.win, player.results) == (panel, [result])
    assert player.view.score == result.score == 7480


@pytest.mark.parametrize("other_move", ["d", "5D8H"])
def test_a_win_ends_both_lines_of_a_game_that_parted_ways(other_move):
    there = Player.at("py-19", WIN[:1])
    here = elsewhere(there).play(other_move, "d")
    here.take_in(there.play(*WIN[1:4]).export())
    assert len(in_progress(here)) == 2
    here.take_in(there.play(*WIN[4:]).export())
    assert (outcomes(here), in_progress(here)) == ("C", [])


def test_a_game_given_up_here_and_won_there_cannot_be_taken_up_again():
    here = Player.at("py-19", WIN[:1])
    there = elsewhere(here).play(*WIN[1:])
    here.play("d").do("new-game").take_in(there.export())
    here.do("resume", there.game.id).play("d")
    assert (outcomes(here), in_progress(here)) == ("C", [])


def test_the_second_copy_does_not_undo_an_import():
    here = Player.at("k3-3", ["AHf"])
    backup = elsewhere(here).play("d").export()
    here.storage.clock += 1000
    here.do("new-game").take_in(backup)
    assert in_progress(here.reloaded().recover()) == ["AHf d"]

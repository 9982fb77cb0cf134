"""The log of results, and the statistics and texts that come from finished games."""

from datetime import date

import pytest

from support.fakes import Player, Storage
from support.positions import moves_of
from ui.play.links import read_typed
from ui.progress.sharing import message_of, replay_link
from ui.progress.statistics import statistics_of
from ui.stored.records import base36
from ui.stored.result_log import ResultLog
from ui.stored.results import Result
from ui.stored.store import Store

SITE = "https://cards.example/"


def result(number, outcome="C", seconds=300, moves=130, score=2900, day=None):
    ended = 1_780_000_000_000 + number * 600_000
    game_id = base36(36**8 + number)
    deal = f"k3-{10**8 + number}"
    return Result(game_id, "k3", outcome, ended, seconds, moves, score, day, deal, "d d")


def test_statistics():
    results = [result(0), result(1, "H", seconds=200), result(2, "A", 1, 1, 99_999)]
    results += [result(3, "L", seconds=5), result(4, moves=99)]
    figures = statistics_of(results)
    assert figures == (5, 4, 2, 1, 2, 200, 2900, 99, 267, 120)
    assert figures.win_rate == 0.8
    assert statistics_of(results[:4]).streak == 0
    assert statistics_of([]).win_rate is None


@pytest.mark.parametrize(
    ("commands", "outcome"),
    [([], "C"), (["undo", "redo"], "H"), (["hint"], "H"), (["status"], "H"), (["read"], "C")],
)
def test_a_win_without_undo_or_help_is_told_apart(commands, outcome):
    first, *rest = moves_of("py-19")
    player = Player.at("py-19", [first])
    for command in commands:
        player.do(command)
    assert [found.outcome for found in player.reloaded().play(*rest).results] == [outcome]


def test_old_results_are_packed_and_the_last_hundred_keep_their_moves():
    storage = Storage()
    result_log = ResultLog(Store(storage))
    results = [result(n, day=date(2026, 1, 1) if n % 9 == 0 else None) for n in range(420)]
    for one in results:
        result_log.add(one)
        result_log.tidy()
    assert [found[:8] for found in result_log.results()] == [one[:8] for one in results]
    assert result_log.results()[-100:] == results[-100:]

    packed = storage.under("archive:")
    key_prefix = len("turn-three:/some/long/base/path/:")
    size = sum(key_prefix + len(key) + len(text) for key, text in packed.items())
    per_game = size / sum(not found.deal for found in result_log.results())
    assert per_game * 50_000 < 2_600_000  # of about five million characters


def test_two_tabs_packing_at_once_lose_and_double_nothing():
    storage = Storage()
    for number in range(150):
        ResultLog(Store(storage)).add(result(number))
    stale = Storage(storage)
    ResultLog(Store(stale)).add(result(150))
    ResultLog(Store(stale)).tidy()
    ResultLog(Store(storage)).tidy()
    storage.update(stale)
    assert len(storage.under("archive:")) == 2
    assert len(ResultLog(Store(storage)).results()) == 151


def test_a_damaged_result_costs_only_itself():
    rows = "a,k3,C,1,1,1,1, b,k3,C,1,1,-1,1, c,k3 d,py,L,2,1,1,1,2026-01-02"
    storage = Storage({"archive:x": f'{{"version":1,"rows":"{rows}"}}', "result:e": "{"})
    assert [found.id for found in ResultLog(Store(storage)).results()] == ["a", "d"]


def test_a_finished_game_is_replayed_or_dealt_again_without_counting_twice():
    player = Player.at("k3-3", ["AHf", "d"]).do("new-game")
    (lost,) = player.results
    player.do("replay", f"{lost.deal} {lost.line}").accept("Play").think()
    player.host.pass_time(60_000)
    assert (player.played, player.offers) == (["AHf", "d"], ["Play it yourself", "Back to my game"])
    assert player.do("deal-again", lost.deal).played == []
    assert (player.around.deal, player.results) == ("k3-3", [lost])


def test_a_shared_result_says_how_it_was_won_and_has_a_replay():
    first, *rest = moves_of("py-19")
    player = Player.at("py-19", [first]).do("undo").do("redo").play(*rest)
    text = message_of(player.game, SITE)
    assert "with hints or undo" in text
    assert read_typed(text, "k3").history.deal.id == "py-19"
    assert Player(replay_link(player.game, SITE)).message == "Replay: move 0 of 51."

"""Storage that is full, late, damaged, or changed behind a tab's back."""

import json

import pytest

from support.fakes import Player, Storage
from support.positions import link, moves_of, own_moves
from ui.stored.archives import pack
from ui.stored.result_log import ResultLog
from ui.stored.results import Result
from ui.stored.store import Store

MOVES = own_moves("k3-3")
WIN = moves_of("py-19")


def past(count, line=""):
    deal = "py-19" if line else ""
    return [Result(f"g{n}", "py", "C", n, 9, 51, 1280, None, deal, line) for n in range(count)]


def killed(player, written):
    """The browser, opened again with storage as it was when last `written`."""
    player.storage.clear()
    player.storage.update(written)
    return Player("", player.storage)


def test_a_killed_browser_gets_its_moves_back():
    player = Player.at("k3-3", MOVES[:5])
    written = dict(player.storage)
    again = killed(player.play(*MOVES[5:30]), written)
    assert again.played == MOVES[:5]
    assert again.hide().show().recover().played == MOVES[:30]
    assert Player("", player.storage).played == MOVES[:30]


def test_a_killed_browser_gets_back_the_games_begun_and_ended_since():
    player = Player.at("k3-3", MOVES[:5])
    written = dict(player.storage)
    player.do("new-game").follow(link("py-19")).play(*WIN).follow(link("k1-1")).play("d")
    results = player.results
    again = killed(player, written).recover()
    assert (again.around.deal, again.played, again.results) == ("k1-1", ["d"], results)


def test_moves_made_before_the_copy_is_read_stay_and_so_does_the_copy():
    player = Player.at("k3-3", ["AHf"])
    written = dict(player.storage)
    again = killed(player.play("ADf", "3D5"), written).play("d").recover()
    assert again.played == ["AHf", "d"]
    assert [save.moves for save in again.parked] == ["AHf ADf 3D5"]


def test_at_a_usual_start_the_copies_change_nothing_and_old_ones_are_dropped():
    player = Player()
    for _ in range(25):
        player.play("d").do("new-game").host.pass_time(5000)
    again = player.play("d").reloaded()
    before, game = dict(again.storage), again.game
    assert (again.recover().storage, again.game) == (before, game)
    assert len(again.storage.copies) == 10


@pytest.mark.parametrize(("refused", "kept"), [(MOVES[1:5], 1), (["d", "d"], 2)])
def test_a_refused_write_never_replaces_a_newer_one(refused, kept):
    a = Player.at("k3-3", MOVES[:1])
    b = Player("", a.storage)
    a.storage.quota = 0
    a.play(*refused).hide()
    a.storage.quota = None
    b.play(*MOVES[1:32])
    assert a.show().played == (MOVES[:32] if kept == 1 else [MOVES[0], *refused])
    assert b.catch_up().played == MOVES[:32]
    assert (len(a.storage.under("game:")), a.around.saving) == (kept, True)


@pytest.mark.parametrize("come_back", [Player.reloaded, Player.show])
def test_a_tabs_game_survives_whatever_another_tab_tidies_away(come_back):
    a = Player.at("k3-3", MOVES[:60]).hide()
    b = Player("", a.storage)
    for _ in range(14):
        b.do("new-game").play("d").host.pass_time(5000)
    results = b.results
    assert f"game:{a.game.id}" not in a.storage
    a = come_back(a)
    assert (a.played, a.results) == (MOVES[:60], results)
    assert len(a.play(MOVES[60]).results) == len(results) - 1


@pytest.mark.parametrize("then", ["stay", "new-game"])
def test_a_win_with_storage_full_is_recorded_once_there_is_room(then):
    player = Player.at("py-19", WIN[:-1])
    player.storage.quota = player.storage.size() + 20
    player.play(WIN[-1])
    assert not player.storage.under("result:")
    if then == "new-game":
        player.do(then)
    player.storage.quota = None
    player.storage.copies.clear()
    again = Player(link("k3-3") if then == "new-game" else "", player.storage)
    again.host.pass_time(5000)
    assert [result.outcome for result in again.results] == ["C"]


def test_full_storage_makes_room_by_archiving():
    storage = Storage()
    for result in past(60, " ".join(WIN)):
        ResultLog(Store(storage)).add(result)
    player = Player.at("py-19", WIN[:1], storage=storage)
    storage.quota = storage.size()
    assert player.play(*WIN[1:]).around.saving
    assert len(Player("", storage).results) == 61


@pytest.mark.parametrize(
    ("damage", "kept"),
    [
        (lambda text: text[:-2], 1000),
        (lambda text: text[: text.index("g900,") + 9], 900),
        (lambda text: text.replace("g500,py", 'g500"\0'), 999),
        (lambda text: text.replace("g500,py,C", "g500,py"), 999),
        (lambda text: text.replace('"version":1', '"vers'), 1000),
    ],
)
def test_a_damaged_archive_is_salvaged_and_that_is_said_once(damage, kept):
    key, text = pack(past(1000))
    player = Player("", Storage({key: damage(text)}))
    assert len(player.results) == kept
    player.host.pass_time(5000)
    assert f"We could recover {kept:,} results" in player.message
    assert list(player.storage.under("damaged:").values()) == [damage(text)]
    again = player.reloaded()
    assert len(json.loads(again.export())["archive"]) == kept
    assert "damaged" not in again.message

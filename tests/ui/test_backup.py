import json

import pytest

from engine.errors import InputError
from engine.history import History
from support.fakes import Player, Storage
from support.positions import link, moves_of
from ui.stored.backup_reading import read_backup
from ui.stored.game import unfinished

export, take_in = Player.export, Player.take_in


def in_progress(player):
    return sorted(save.moves for save in player.saved_games.all() if unfinished(save.marks))


@pytest.fixture
def traveller():
    player = Player.at("py-19", moves_of("py-19")).follow(link("k3-3")).play("AHf", "d")
    player.set("felt", "blue")
    return player


@pytest.fixture
def home():
    """Another device, whose games have other ids."""
    storage = Storage()
    storage.tabs = 100
    return Player.at("k1-1", ["d"], storage=storage)


def test_an_import_merges_and_twice_is_the_same_as_once(traveller, home):
    home.do("restart").play("d", "d")
    assert take_in(home, export(traveller)) == (1, 1, True, 0, 0)
    assert (home.played, home.around.settings.felt) == (["d", "d"], "blue")
    assert sorted(result.won for result in home.results) == [False, True]
    assert home.do("switch", "k3").do("resume", traveller.game.id).played == ["AHf", "d"]
    once = dict(home.storage)
    assert take_in(home, export(traveller)) == (0, 0, False, 0, 0)
    assert home.storage == once


def test_an_import_of_ones_own_backup_changes_nothing(traveller):
    old = export(traveller)
    traveller.play("d").set("felt", "wine")
    before = dict(traveller.storage)
    take_in(traveller, old)
    assert traveller.storage == before


def test_the_further_game_wins_and_games_that_part_ways_both_stay(traveller, home):
    take_in(home, export(traveller))
    take_in(home, export(traveller.play("d")))
    assert in_progress(home) == ["AHf d d", "d"]
    home.do("resume", traveller.game.id).play("ADf")
    traveller.play("d")
    for _ in range(2):
        take_in(home, export(traveller))
    assert in_progress(home) == ["AHf d d ADf", "AHf d d d", "d"]


def test_a_game_won_on_the_other_device_is_no_longer_in_progress(home):
    first, *rest = moves_of("py-19")
    traveller = Player.at("py-19", [first])
    early = export(traveller)
    take_in(home, early)
    take_in(home, export(traveller.play(*rest)))
    take_in(home, early)
    assert in_progress(home) == ["d"]


def test_giving_a_game_up_on_one_device_takes_it_from_no_other(traveller, home):
    game_id = traveller.game.id
    take_in(home, export(traveller))
    take_in(home, export(traveller.do("new-game")))
    take_in(traveller, export(home.do("resume", game_id).play("d")))
    assert traveller.do("resume", game_id).played == home.played == ["AHf", "d", "d"]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
        lambda text: text.encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    ],
)
def test_a_file_saved_again_by_an_editor_reads_the_same(traveller, resave):
    text = export(traveller)
    assert read_backup(resave(text)) == read_backup(text.encode())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: b"\x89PNG\xff\xfe", "not a Turn Three backup"),
        (lambda text: text[:-30], "cut short"),
        (lambda text: "Shopping list", "not a Turn Three backup"),
        (lambda text: "[1]", "not a Turn Three backup"),
        (lambda text: " " * 20_000_001, "over 20 MB"),
        (lambda text: "[" * 1_000_000, "nested too deeply"),
        (lambda text: '{"a":' * 500 + "1" + "}" * 500, "nested too deeply"),
        (lambda text: "[" + "9" * 5000 + "]", "number that is too long"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "newer version"),
        (lambda text: text.replace("AHf d", "AHf KSf"), "Saved game 1.*Move 2 is illegal"),
        (lambda text: text.replace("6H7H", "6H7C"), "Result 1.*Move 1 is illegal"),
        (lambda text: text.replace(" ASQD", ""), "Result 1.*50 of its 51 moves"),
        (lambda text: text.replace('"archive": []', '"archive": [7]'), "Archived result 1"),
        (lambda text: text.replace('"blue"', '"<img>"'), "felt"),
    ],
)
def test_a_bad_file_changes_nothing_and_names_the_cause(traveller, home, spoil, cause):
    before = dict(home.storage)
    with pytest.raises(InputError, match=cause):
        take_in(home, spoil(export(traveller)))
    assert home.storage == before


def test_a_backup_of_damaged_storage_can_still_be_imported(traveller, home):
    for key, text in traveller.storage.items():
        traveller.storage[key] = text.replace("AHf d", "AHf KSf").replace("6H7H", "6H7C")
    take_in(home, export(traveller))
    assert in_progress(home) == ["AHf", "d"]
    assert [(result.score, result.line) for result in home.results] == [(1280, "")]


def test_an_import_that_does_not_fit_changes_nothing(traveller, home):
    before, home.storage.quota = dict(home.storage), home.storage.size() + 400
    with pytest.raises(InputError, match="storage is full"):
        take_in(home, export(traveller))
    assert home.storage == before


@pytest.mark.parametrize(
    ("swell", "cause"),
    [
        (lambda text: text.replace("AHf d", "d " * 975_000), "over 200,000 moves"),
        (lambda text: text.replace("AHf d", "KS\\t" * 1_000_000), "over 200,000 moves"),
        (
            lambda text: text.replace("[]", "[" + '"ab",' * 300_000 + "0]", 1),
            "over 200,000 entries",
        ),
        (lambda text: text.replace("[]", "[" + "1.5," * 2_000_000 + "0]", 1), "200,000 entries"),
    ],
)
def test_an_oversized_file_is_refused_before_any_move_is_played(
    traveller, swell, cause, monkeypatch
):
    data = swell(export(traveller)).encode()
    monkeypatch.delattr(History, "replay")
    with pytest.raises(InputError, match=cause):
        read_backup(data)

"""What the first release does not understand is out of its way; what we do not is kept whole."""

import json

import pytest

from support.fakes import Player, Storage
from support.positions import moves_of
from ui.stored import first_release
from ui.stored.archives import pack, unpack
from ui.stored.facts import SEEN, TAKEN_UP
from ui.stored.records import base36
from ui.stored.results import Result, write_row

GAME = {"version": 1, "id": "a", "deal": "k3-3", "moves": "AHf", "cursor": 1, "ms": 0}
GAME |= {"marks": ["moved"], "day": "", "grade": "any", "updated": 1}
RESULT = {"version": 1, "row": "b,k3,L,1,1,1,1,", "deal": "k3-3", "line": "d"}


def stored(records):
    return Storage({key: json.dumps(record) for key, record in records.items()})


def another_device():
    storage = Storage()
    storage.tabs = 100
    return Player("", storage)


def busy(player):
    """Play, tidy and archive."""
    for _ in range(13):
        player.play("d").do("new-game").host.pass_time(5000)
    player.result_log.pack(replays=1)
    return player


def test_a_score_may_be_negative():
    lost = Result("a", "k3", "L", 1, 2, 3, -52)
    assert (base36(-52), unpack(pack([lost])[1]).results) == ("-1g", [lost])


NEWER = {
    "game:a": GAME | {"deal": "zz-3"},
    "game2:c": GAME | {"id": "c", "deal": "zz-3"},
    "game:d": {"version": 2, "anything": [1]},
    "game-facts:a": {"version": 1, "facts": {"wind": "north"}},
    "result:e": RESULT | {"row": "e,zz,L,1,1,1,-1g,", "deal": "zz-3"},
    "result-facts:e": {"version": 1, "facts": {"wind": "south"}},
    "result:f": RESULT | {"row": "f,k3,Z,1,1,1,1,"},
    "result:g": {"version": 2},
    "result:b": RESULT | {"wind": 3},
    "archive:h": {"version": 1, "rows": "h,zz,C,1,1,1,1, i,k3,C,1,1,1,1,,more j,k3,C,1,1,1,1,"},
    "archive:k": {"version": 2, "rows": 7},
    "weather": {"version": 1},
}


def test_what_is_newer_is_kept_whole_through_saving_archiving_export_and_import():
    player, other = busy(Player("", stored(NEWER))), another_device()
    assert not player.storage.under("damaged:")
    other.take_in(player.export())
    for device in (player, busy(other)):
        assert {key: json.loads(device.storage[key]) for key in NEWER} == NEWER
        assert {"b", "j"} <= {result.id for result in device.results}


def test_an_unknown_game_is_said_to_be_newer_and_never_damaged():
    storage = stored({"game:a": NEWER["game:a"]})
    message = Player("", storage).message
    assert "newer version" in message and "damaged" not in message


def test_a_game_with_unknown_marks_grade_fields_and_facts_plays_on_and_keeps_them():
    newer = {"marks": ["moved", "windy"], "grade": "fiendish", "wind": {"from": "north"}}
    facts = {"version": 1, "facts": {"rain": [1, 2]}}
    player, other = (
        Player("", stored({"game:a": GAME | newer, "game-facts:a": facts})),
        another_device(),
    )
    assert (player.play("d").message, player.played) == ("", ["AHf", "d"])
    other.take_in(player.export())
    for device in (player, other):
        assert json.loads(device.storage["game:a"]).items() >= newer.items()
        assert json.loads(device.storage["game-facts:a"]) == facts


def test_newer_entries_in_a_file_are_carried_on_to_the_next():
    player = Player()
    file = json.loads(player.export()) | {"trophies": [1], "archive": ["h,zz,C,1,1,1,-1g,"]}
    player.take_in(json.dumps(file | {"games": [NEWER["game:a"]], "results": [NEWER["result:e"]]}))
    again = json.loads(player.export())
    assert again["trophies"] == [1]
    assert [json.loads(text) for text in again["kept"].values()] == [
        {"version": 1, "rows": "h,zz,C,1,1,1,-1g,"},
        NEWER["game:a"],
        NEWER["result:e"],
    ]


@pytest.mark.parametrize("archiver", ["this release", "the first"])
def test_a_lasting_fact_survives_archiving_and_backups(archiver):
    first, *rest = moves_of("py-19")
    player = Player.at("py-19", [first]).do("new-game").accept("Back to my game").play(*rest)
    (win,) = player.results
    if archiver == "the first":
        del player.storage[f"result:{win.id}"]
        player.storage["archive:x"] = json.dumps({"version": 1, "rows": write_row(win)})
    other = another_device()
    other.take_in(busy(player.do("new-game")).export())
    assert f"result-facts:{win.id}" not in player.storage
    assert [device.results[0].fact(TAKEN_UP) for device in (player, other)] == [1, 1]


def test_a_fact_outlives_a_reload_and_leaves_the_first_releases_record_as_it_was():
    player = Player.at("k3-3", ["d"]).do("undo").play("AHf")
    assert player.reloaded().state.play.seen == player.state.play.seen
    assert player.game.fact(SEEN)
    assert json.loads(player.storage[f"game:{player.game.id}"]).keys() == GAME.keys()


def test_the_first_release_sees_only_settings_that_it_knows_and_its_changes_are_taken_over():
    player = Player().set("felt", "teal").set("fair_coach", True).set("sound", True)
    record = json.loads(player.storage["settings"])
    assert record.keys() == {"version", "changed", *first_release.SETTINGS}
    assert (record["felt"], record["sound"]) == ("green", True)
    record |= {"sound": False, "back": "gold", "changed": record["changed"] + 1}
    player.storage["settings"] = json.dumps(record)
    now = player.catch_up().around.settings
    assert (now.felt, now.fair_coach, now.sound, now.back) == ("teal", True, False, "gold")


def test_each_setting_is_merged_by_itself_and_unknown_ones_are_kept():
    newer = {"wind": [5, {"from": "north"}], "speed": [5, "warp"]}
    here = Player("", stored({"choices": {"version": 1, "chosen": newer}})).set("large_print", True)
    there = another_device()
    there.storage.clock += 1000
    file = json.loads(there.set("felt", "wine").export())
    del file["choices"]  # as the first release writes it
    here.take_in(json.dumps(file))
    there.take_in(here.export())
    for device in (here, there):
        now = device.around.settings
        assert (now.large_print, now.felt, now.speed) == (True, "wine", "normal")
        assert json.loads(device.storage["choices"])["chosen"].items() >= newer.items()


@pytest.mark.parametrize("felt", ['x"]', "a b", "é", "x" * 33, 7])
def test_a_theme_must_be_a_harmless_word(felt):
    assert Player().set("felt", felt).around.settings.felt == "green"

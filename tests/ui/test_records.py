"""The details of stored records that other releases and other devices rely on."""

import json
from datetime import date

import pytest

from engine.errors import InputError
from support.fakes import Player, Storage
from support.positions import link, moves_of
from ui.app.state import State
from ui.host import StorageError
from ui.stored.archives import is_as_written, pack, unpack
from ui.stored.choices import Choice, first_settings, read_choices
from ui.stored.copies import Copy, read_copy, write_copy
from ui.stored.facts import GRADE, PAR
from ui.stored.game import Mark
from ui.stored.records import DamagedError, NewerVersionError, Record, parse_json, read_record
from ui.stored.result_log import ResultLog
from ui.stored.results import Result, deal_key, read_row
from ui.stored.saves import Save, read_save, salvage, write_save
from ui.stored.store import Draft, MemoryStorage, Store

DAY = date(2026, 6, 15)
SAVE = Save("a", "k3-3", "AHf d", 1, 61_000, frozenset({Mark.MOVED, Mark.HINTED}), DAY, "hard", 7)
RESULT = Result("a", "k3", "L", 9, 61, 1, 15, None, "k3-3", "AHf")


def test_salvage_keeps_all_that_can_be_read():
    recovered = SAVE._replace(id="b", grade="any", updated=0).marked(Mark.RECOVERED)
    assert salvage(write_save(SAVE)[:-1], "b") == recovered
    bare = Save("b", "k3-3", "", 0, 0, frozenset({Mark.RECOVERED}), None, "any", 0)
    assert salvage('"deal":"k3-3","day":"soon","cursor":4,', "b") == bare
    assert salvage('"deal":"k3-3","moves":"d d', "b") == bare._replace(
        moves="d d", cursor=2
    ).marked(Mark.MOVED)
    assert salvage(write_save(SAVE), "no id") is None


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("id", "a b"),
        ("id", "a" * 33),
        ("id", "é"),
        ("day", "soon"),
        ("ms", -1),
        ("moves", 7),
        ("marks", "moved"),
        ("version", 0),
    ],
)
def test_a_bad_field_is_named(field, value):
    with pytest.raises(DamagedError) as raised:
        read_save(Record(json.loads(write_save(SAVE)) | {field: value}))
    assert str(raised.value) == f"Its “{field}” is missing or wrong."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[]", "It is not a record."),
        ('{\n"a"', "It is cut short or garbled at line 2."),
        ("[" * 17 + "]" * 17, "It is nested too deeply."),
        ('{"version":2}', "It comes from a newer version of Turn Three."),
    ],
)
def test_what_is_no_record(text, cause):
    with pytest.raises(InputError) as raised:
        read_record(text)
    assert str(raised.value) == cause


@pytest.mark.parametrize(
    "text", ["[" * 15 + "[],[]" + "]" * 15, json.dumps(["[" * 99, *[[]] * 99])]
)
def test_depth_counts_only_brackets_within_brackets(text):
    assert parse_json(text) == json.loads(text)


@pytest.mark.parametrize(
    ("row", "error"),
    [
        ("a,k3,C,1,1,1,1", DamagedError),
        ("a,k3,C,-1,1,1,1,", DamagedError),
        ("a,k3,C,1,-1,1,1,", DamagedError),
        ("a,k3,C,zzzzzzzzzz,1,1,1,", DamagedError),
        ("a,k3,C,1,1,1,-zzzzzzzzzz,", DamagedError),
        ("a,zz,C,1,1,1,1,,b c", DamagedError),
        ("a,zz,C,1,1,1,1,", NewerVersionError),
    ],
)
def test_a_row_that_cannot_be_used(row, error):
    with pytest.raises(error) as raised:
        read_row(row)
    assert error is NewerVersionError or f"“{row[:24]}" in str(raised.value)


def test_names_that_every_release_must_work_out_alike():
    assert pack([RESULT._replace(facts={"par": 3})], ["b,zz,C,1,1,1,1,"]) == (
        "archive:a1h6qcgy",
        '{"version":1,"rows":"a,k3,L,9,1p,1,f, b,zz,C,1,1,1,1,","facts":{"par":[3,null]}}',
    )
    assert (deal_key("k3-999999999999"), deal_key("k3-" + "AC" * 52)) == ("999999999999", "#elcoer")
    player, file = Player("", Storage({"game:a": write_save(SAVE)})), Player().export()
    forked = json.loads(write_save(SAVE._replace(moves="AHf ADf d")))
    player.take_in(json.dumps(json.loads(file) | {"games": [forked]}))
    assert {save.id: save.moves for save in player.saved_games.all()} == {
        "a": "AHf ADf d",
        "a8nnzgj": "AHf d",
    }


def test_an_archive_tells_damage_from_what_is_newer():
    key, text = pack([RESULT])
    assert (is_as_written(key, text), is_as_written(key, text.replace("1p", "1q"))) == (True, False)
    assert unpack(text)[1:] == ([], False, False)
    assert unpack('{"version":2}') == ([], [], True, False)
    assert unpack(text.replace("}", ',"wind":1}'))[1:] == ([], True, False)
    assert unpack(text.replace("1p", "-1"))[1:] == ([], False, True)


def test_a_copy_keeps_the_facts_of_game_and_result():
    copy = Copy(SAVE._replace(facts={"par": 3}), RESULT._replace(facts={"par": 4}))
    assert read_copy(write_copy(copy)) == copy
    assert (read_copy(write_copy(Copy(SAVE))), read_copy("{}")) == (Copy(SAVE), None)


@pytest.mark.parametrize(
    ("fact", "value", "read"),
    [(GRADE, "hard", "hard"), (GRADE, "any", ""), (PAR, 7, 7), (PAR, True, 0), (PAR, 2**53, 0)],
)
def test_a_fact_has_only_values_that_it_can_have(fact, value, read):
    assert repr(fact.among({fact.name: value})) == repr(read)


def test_choices_take_only_later_changes_from_the_first_releases_record():
    chosen = {"sound": [5, True], "felt": [9, "wine"], "bad": [True, 1], "worse": [1]}
    record = first_settings({}) | {"changed": 7, "back": "gold"}
    assert read_choices(chosen, record) == {
        "sound": Choice(7, False),
        "felt": Choice(9, "wine"),
        "back": Choice(7, "gold"),
    }
    assert first_settings({"sound": Choice(3, 1), "back": Choice(4, "gold")}) == record | {
        "changed": 4
    }


def test_a_store_lists_what_it_holds_in_memory_as_if_it_were_stored():
    storage = Storage({"a:1": "one", "a:2": "two", "b:1": "other"})
    store, storage.blocked = Store(storage), True
    store.put("a:3", "three")
    assert (store.trouble, store.texts("a:"), store.names("b:")) == (
        "blocked",
        {"a:3": "three"},
        [],
    )
    storage.blocked = False
    draft = Draft(store)
    draft.put("a:1", None), draft.put("a:4", "four"), draft.put("b:2", "another")
    assert draft.texts("a:") == {"a:2": "two", "a:3": "three", "a:4": "four"}
    assert sorted(draft.names("a:")) == ["a:2", "a:3", "a:4"]
    draft.commit()
    assert (store.trouble, sorted(storage)) == (None, ["a:2", "a:3", "a:4", "b:1", "b:2"])


def test_changes_that_do_not_all_fit_are_all_taken_back():
    storage = Storage({"a": "x" * 10, "b": "y"})
    storage.quota = 11
    Store(storage).put_all({"c": "z" * 10, "a": None})
    with pytest.raises(StorageError):
        Store(storage).put_all({"b": None, "d": "w", "e": "w"})
    assert storage == {"b": "y", "c": "z" * 10}


def test_a_storage_in_memory():
    texts = {"a": "1"}
    memory = MemoryStorage(texts)
    memory.put("a", None), memory.put("b", None), memory.put("ab", "2"), memory.put("c", "3")
    assert (texts, memory.names("a"), memory.get("ab")) == ({"ab": "2", "c": "3"}, ["ab"], "2")


def test_results_keep_their_order_and_a_win_is_never_replaced():
    storage = Storage()
    log = ResultLog(Store(storage))
    win = log.add(RESULT._replace(outcome="C"))
    assert (log.add(RESULT), log.add(RESULT._replace(id="b", ended=3)).order) == (win, 10)
    del storage["latest"]
    assert (log.add(RESULT._replace(id="c", ended=3)).order, win.facts) == (11, {})
    log.withdraw_loss("a"), log.withdraw_loss("b")
    assert sorted(storage) == ["latest", "result-facts:c", "result:a", "result:c"]


def test_saves_are_listed_latest_first_and_only_ten_finished_ones_are_kept():
    over = [Mark.WON, Mark.GIVEN_UP, Mark.WATCHED, Mark.PRACTICE] * 3
    saves = [SAVE._replace(id=f"g{n}", updated=n).marked(mark) for n, mark in enumerate(over)]
    saves += [SAVE._replace(id="unmoved", marks=frozenset(), updated=99), SAVE._replace(updated=0)]
    saved_games = Player().saved_games
    for save in saves:
        saved_games.put(save._replace(facts={"par": 1}))
    saved_games.tidy(keep={"g1"})
    kept = [save.id for save in saved_games.all() if save.facts.get("par")]
    assert kept == ["unmoved", *(f"g{n}" for n in range(11, 3, -1)), "g1", "a"]


def test_a_killed_browser_takes_back_the_loss_of_a_game_that_was_played_on():
    player = Player.at("k3-3", ["d"]).do("new-game")
    written = dict(player.storage)
    player.accept("Back to my game").play("d")
    player.storage.clear()
    player.storage.update(written)
    again = Player("", player.storage).recover()
    assert (again.played, again.storage.under("result:")) == (["d", "d"], {})


def test_a_tab_keeps_its_game_when_the_save_is_spoilt_behind_its_back():
    player = Player.at("k3-3", ["d"])
    old = player.game.id
    player.storage[f"game:{old}"] = '{"version":2}'
    assert (player.catch_up().reloaded().played, player.game.id != old) == (["d"], True)


def test_a_game_that_forks_after_its_win_is_not_won_again():
    *moves, last = moves_of("py-19")
    one = Player.at("py-19", [*moves, last]).do("undo")
    Player("", one.storage).do("undo")
    before = one.game.id
    one.play(last)
    assert (one.game.id != before, len(one.reloaded().do("undo").play(last).results)) == (True, 1)


def test_two_devices_that_gave_one_id_to_different_deals_keep_both():
    player = Player("", Storage({"game:a": write_save(SAVE)})).follow(link("py-19"))
    theirs = json.loads(write_save(SAVE._replace(deal="k3-4", moves="d")))
    for _time in range(2):
        player.take_in(json.dumps(json.loads(Player().export()) | {"games": [theirs]}))
    assert sorted(save.deal for save in player.parked) == ["k3-3", "k3-4"]


@pytest.mark.parametrize("garbled", [{"marks": ["a b"]}, {"grade": "<b>"}])
def test_garbled_marks_or_grade(garbled):
    with pytest.raises(DamagedError) as raised:
        read_save(Record(json.loads(write_save(SAVE)) | garbled))
    assert str(raised.value) == "Its marks or its difficulty are garbled."


def test_damage_that_cannot_be_set_aside_is_told_only_once():
    player = Player("", Storage({"result:a": "{" * 99})).do("dismiss")
    player.storage.quota = player.storage.size()
    player.host.pass_time(3000)
    assert "damaged" in player.message
    assert "damaged" not in player.do("dismiss").intend(State.tidy).message

"""Whatever is stored or imported, the game starts, every dialog opens, and a backup imports."""

import json
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.catalogue import VARIANTS
from engine.errors import InputError
from support.dialogs import open_dialogs
from support.fakes import Player, Screen, Storage
from support.positions import link, moves_of, seeded
from ui.app import backups, commands
from ui.coach.puzzles.own_mistakes import OwnMistake, keep_mistakes
from ui.modes.own_game import OwnGameMode
from ui.progress.medals import Medal
from ui.stored import facts
from ui.stored.game import Mark
from ui.stored.settings import Settings

WIN = moves_of("py-19")
FACTS = [fact.name for fact in vars(facts).values() if isinstance(fact, facts.Fact)]
NESTED = json.loads("[" * 14 + "]" * 14)
WORDS = ["", "any", "random", "tour", "skip", "a 0 d", "a 3", "k3-3", "v3-3", "AHf", "1.2.3", "x y"]
WORDS += ["9999-12-01", "9999-12-31", "0001-01-01", "\ud800", *Mark]
ROWS = st.builds(
    "a,{},{},{},1,0,{},{}".format,
    st.sampled_from(list(VARIANTS)),
    st.sampled_from("CAL"),
    *[st.sampled_from(["0", "1", "1drvlrwutc", "-1"])] * 2,
    st.sampled_from(["", "9999-12-01", "9999-12-31", "0001-01-01"]),
)
SIMPLE = st.sampled_from([None, True, False, 0, 1, -1, 2**53, 10**400, 0.5, NESTED, *WORDS]) | ROWS
VALUES = SIMPLE | st.lists(SIMPLE, max_size=3) | st.text(max_size=4)
# A change goes down a path, whose steps choose among what is there, and may add a field at its end.
CHANGES = st.lists(
    st.tuples(
        st.lists(st.integers(0, 99), min_size=1, max_size=4),
        st.none() | st.sampled_from([*FACTS, *Settings._fields, "wind"]),
        VALUES,
    ),
    min_size=1,
    max_size=4,
)


@cache
def well_used():
    """The storage and the backup of a player who has one of everything."""
    player = Player("#deal=py-19&beat=95.51.1280").set("sound", True).play(*WIN)
    player.do("switch", "v1").play("d").do("new-game").intend(commands.reset_bankroll)
    player.result_log.pack(replays=1)
    player.do("lesson", "tour").play("ADf").do("daily").play("d").do("review").play("d")
    keep_mistakes(player.state.store, [OwnMistake(0, "k3-3", "AHf", "d", "ADf", "7H")])
    player.do("puzzle", "own,k3").do("puzzle", "streak,k3").do("puzzle-answer")
    player.follow(link("py-19")).play(*WIN[:-1]).hide()
    copies = {f"copy:{name}": text for name, text in player.storage.copies.items()}
    return {**player.storage, **copies}, player.export()


def changed(whole, changes):
    whole = deepcopy(whole)
    for path, field, value in changes:
        parent, key, part = None, None, whole
        for step in path:
            if isinstance(part, dict | list) and part:
                keys = list(part) if isinstance(part, dict) else range(len(part))
                parent, key = part, keys[step % len(keys)]
                part = part[key]
        if field and isinstance(part, dict):
            part[field] = deepcopy(value)
        else:
            parent[key] = deepcopy(value)
    return whole


def use_everything(player):
    player.recover().host.pass_time(5000)
    open_dialogs(player)
    for save in player.saved_games.all():
        player.do("resume", save.id).do("puzzle-answer")
        if moves := player.game.history.position.legal_moves():
            player.play(WIN[-1] if WIN[-1] in moves else moves[0])
        open_dialogs(player)
    open_dialogs(player.reloaded().do("puzzle", "own,k3").do("new-game"))
    Player.on_another_device().take_in(player.export())


def storage_of(texts):
    storage = Storage({key: text for key, text in texts.items() if not key.startswith("copy:")})
    storage.copies = {key: text for key, text in texts.items() if key.startswith("copy:")}
    storage.tabs = 50
    return storage


def test_any_stored_record(thorough):
    texts = well_used()[0]
    records = {key: json.loads(text) if text[0] == "{" else text for key, text in texts.items()}

    @settings(seeded, max_examples=1500 if thorough else 40)
    @given(CHANGES)
    def check(changes):
        spoilt = changed(records, changes).items()
        texts = {key: part if isinstance(part, str) else json.dumps(part) for key, part in spoilt}
        use_everything(Player("", storage_of(texts)))

    check()


def test_any_backup(thorough):
    file = json.loads(well_used()[1])

    @settings(seeded, max_examples=1500 if thorough else 40)
    @given(CHANGES)
    def check(changes):
        player = Player.on_another_device()
        before = dict(player.storage)
        try:
            player.take_in(json.dumps(changed(file, changes)))
        except InputError:
            assert player.storage == before
        else:
            use_everything(player.reloaded())

    check()


def test_any_value_of_any_fact_or_setting(thorough):
    texts = well_used()[0]

    @settings(seeded, max_examples=500 if thorough else 10)
    @given(VALUES)
    @example("any")
    @example(10**400)
    @example(1)
    @example(NESTED)
    def check(value):
        record = json.dumps({"version": 1, "facts": dict.fromkeys(FACTS, value)})
        spoilt = {key: record if "-facts:" in key else text for key, text in texts.items()}
        chosen = {name: [2**53, value] for name in Settings._fields}
        spoilt["choices"] = json.dumps({"version": 1, "chosen": chosen})
        use_everything(Player("", storage_of(spoilt)))

    check()


@pytest.mark.parametrize("day", ["9999-12-01", "9999-12-31", "0001-01-01"])
def test_a_win_on_any_date(day):
    player = Player.at("py-19", WIN[:-1]).hide()
    key = f"game:{player.game.id}"
    player.storage[key] = player.storage[key].replace('"day":""', f'"day":"{day}"')
    player = Player("", player.storage).play(WIN[-1])
    assert player.around.win.medal == Medal.SILVER
    open_dialogs(player)


@pytest.fixture
def errors(monkeypatch):
    """Games with the fact "wind" cannot be drawn. Gives the errors that are logged."""
    logged, title = [], OwnGameMode.title.fget
    monkeypatch.setattr(Screen, "log", lambda _screen, error: logged.append(error))
    monkeypatch.setattr(
        OwnGameMode, "title", property(lambda mode: title(mode) + mode.game.facts.get("wind", ""))
    )
    return logged


@pytest.mark.parametrize("way", ["start", "menu"])
def test_a_game_that_cannot_be_drawn_is_set_aside_and_its_moves_are_offered(errors, way):
    player = Player.at("k3-3", ["AHf", "d"])
    game_id, spoilt = player.game.id, '{"version":1,"facts":{"wind":7}}'
    if way == "menu":
        player.follow(link("k1-1")).play("d")
    player.storage[f"game-facts:{game_id}"] = spoilt
    player = Player("", player.storage) if way == "start" else player.do("resume", game_id)
    assert (
        player.message
        == "Your saved game could not be opened. It was damaged, and has been set aside."
    )
    assert spoilt in player.storage.under("damaged:").values()
    player.host.pass_time(5000)
    assert (player.think().view.outlook, len(errors)) == ("winnable", 1)
    assert player.accept("Back to my game").played == ["AHf", "d"]
    assert [save.deal for save in player.parked] == (["k1-1"] if way == "menu" else [])


def test_a_fault_that_is_not_the_games_sets_nothing_aside(errors, monkeypatch):
    player = Player.at("k3-3", ["AHf"])
    save = player.storage[f"game:{player.game.id}"]
    monkeypatch.setattr(OwnGameMode, "title", property(lambda _mode: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        Player("", player.storage)
    assert (player.storage[f"game:{player.game.id}"], player.storage.under("damaged:")) == (
        save,
        {},
    )


@pytest.mark.parametrize("stored", ['{"version":2}', None])
def test_a_fault_after_the_stored_game_has_been_dealt_with_is_not_laid_on_it(
    errors, monkeypatch, stored
):
    storage = Storage({"game:a": stored or game("d")})
    monkeypatch.setattr("ui.app.opening.result_to_beat", lambda _state: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Player(link("k3-3"), storage)
    assert (errors, storage.under("damaged:")) == ([], {})


def with_kept(kept):
    """As the failure screen writes it."""
    empty = {"settings": {}, "games": [], "results": [], "archive": []}
    return json.dumps({"app": "turn-three", "version": 1, **empty, "kept": kept})


def game(moves, game_id="a"):
    fields = {"version": 1, "id": game_id, "deal": "k3-9", "moves": moves, "cursor": 1, "ms": 0}
    return json.dumps(fields | {"marks": ["moved"], "day": "", "grade": "any", "updated": 1})


def test_a_backup_of_raw_records_imports_as_an_ordinary_one():
    texts, file = well_used()
    raw, ordinary = Player.on_another_device(), Player.on_another_device()
    assert raw.take_in(with_kept(dict(storage_of(texts)))) == ordinary.take_in(file)
    assert json.loads(raw.export()) == json.loads(ordinary.export())


@pytest.mark.parametrize("key", ["game:a", "game2:a", "result:a"])
@pytest.mark.parametrize("cut", [None, -3])
def test_records_in_kept_have_the_same_limits(key, cut):
    with pytest.raises(InputError, match="over 200,000 moves"):
        Player().take_in(with_kept({key: game("d d d d d d d d r " * 30_000)[:cut]}))


def test_a_game_in_kept_keeps_only_its_legal_moves():
    player = Player()
    player.take_in(with_kept({"game:a": game("d d KSf d")}))
    assert [save.moves for save in player.parked] == ["d d"]


def test_storage_with_too_many_moves_gives_a_backup_that_imports(monkeypatch):
    for module in ("backup", "backup_reading"):
        monkeypatch.setattr(f"ui.stored.{module}.MOST_MOVES", 60)
    player = Player.at("py-19", WIN).follow(link("k3-3")).play("d")
    player.storage |= {"game:a": game("d d d d d d d d r " * 7), "game:b": game("d d", "b")}
    other = Player.on_another_device()
    other.take_in(player.export())
    assert sorted(save.moves for save in other.parked) == ["d", "d d"]
    assert [result.score for result in other.results] == [1280]


def test_a_stored_game_of_absurd_length_is_cut_short_at_the_start():
    player = Player("", Storage({"game:a": game("d d d d d d d d r " * 30_000)}))
    assert "recover 10,000 moves" in player.message


def test_an_import_reports_a_change_of_language_and_copies_its_games():
    traveller, home = Player.at("k3-3", ["AHf"]), Player.on_another_device()
    traveller.storage["language"], written = "de", dict(home.storage)
    for _time in range(2):
        home.intend(backups.import_file, traveller.export().encode())
    home.intend(backups.import_file, b"[]")
    assert home.screen.reports == [
        (
            "Imported 1 game in progress: find it under Games. "
            "Imported your choice of language. It applies from the next start.",
            False,
        ),
        ("Everything in that file is here already.", False),
        (
            "The file was not imported, and nothing has changed. "
            "The file is not a Turn Three backup.",
            True,
        ),
    ]
    home.storage.clear()
    home.storage.update(written)
    assert Player("", home.storage).recover().played == ["AHf"]

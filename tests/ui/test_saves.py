"""Nothing that the player or the browser does may lose a game."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import InputError
from support.fakes import Player, Storage
from support.positions import histories, link, moves_of, own_moves, seeded
from ui.stored.clock import Clock
from ui.stored.game import Game, Mark
from ui.stored.records import read_record
from ui.stored.saves import game_of, history_of, read_save, salvage, save_of, write_save

OPENING = ["AHf", "ADf", "3D5", "d"]


@pytest.fixture
def player():
    return Player.at("k3-3", OPENING)


def key_of(player):
    return f"game:{player.game.id}"


@seeded
@given(histories, st.integers(0, 5), st.sets(st.sampled_from(Mark)), st.integers(0, 10**9))
def test_save_then_load_is_the_identity(history, undos, marks, ms):
    for _ in range(undos):
        history.undo()
    game = Game("abc", history, Clock(lambda: 0, ms), marks)
    loaded = game_of(read_save(read_record(write_save(save_of(game, 7)))), lambda: 0)
    for part in ("deal", "moves", "positions", "cursor"):
        assert getattr(loaded.history, part) == getattr(history, part)
    assert (loaded.id, loaded.marks, loaded.clock.ms, loaded.score) == (
        "abc",
        marks,
        ms,
        game.score,
    )


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)
GOOD = {"version": 1, "id": "a", "deal": "k3-3", "moves": "AHf d", "cursor": 2, "ms": 0}
GOOD |= {"marks": [], "day": "", "grade": "any", "updated": 0}


@settings(seeded, max_examples=300)
@given(st.sampled_from(list(GOOD)), JSON, st.integers(0, 300))
def test_the_parser_gives_a_game_or_its_own_error(field, value, cut):
    text = json.dumps(GOOD | {field: value})[:cut]
    with suppress(InputError):
        save = read_save(read_record(text))
        assert history_of(save).played == json.loads(text)["moves"].split()[: save.cursor]
    save = salvage(text, "a")
    if '"deal": "k3-3"' in text:
        assert history_of(save).deal.id == "k3-3"
        assert history_of(save).moves == save.moves.split()
        assert save.moves == "AHf d" or '"AHf d"' not in text


@pytest.mark.parametrize("value", [True, float("nan"), 1.0, -1, 3, "1"])
def test_a_cursor_must_be_a_whole_number_within_the_moves(value):
    with pytest.raises(InputError, match="cursor"):
        read_save(read_record(json.dumps(GOOD | {"cursor": value})))


def test_reopening_restores_cards_score_time_and_undo(player):
    player.host.pass_time(61_500)
    player.do("undo")
    again = player.reloaded()
    assert (again.played, again.view.score, again.view.time) == (OPENING[:3], 25, "1:01")
    assert again.do("redo").played == OPENING


def test_a_move_is_saved_with_no_warning_of_closing(player):
    assert Player("", player.storage).played == OPENING


def test_the_clock_runs_from_the_first_move_while_visible_and_until_the_finish():
    player, moves = Player.at("k3-3"), own_moves("k3-3")
    player.host.pass_time(9000)
    player.play(*moves[:-1]).host.pass_time(40_000)
    player.hide()
    player.host.pass_time(500_000)
    player.show()
    player.do("undo").do("redo").host.pass_time(10_999)
    player.play(moves[-1]).host.pass_time(60_000)
    assert (player.view.time, player.view.score) == ("0:50", 480 + 14_000)


def test_each_variant_keeps_its_own_game(player):
    player.do("switch", "k1").play("d").do("switch", "py").play("d", "d")
    player = player.reloaded()
    assert (player.game.variant, player.played) == ("py", ["d", "d"])
    assert player.do("switch", "k1").played == ["d"]
    assert player.do("switch", "k3").played == OPENING
    assert player.results == []


def test_a_link_parks_the_game_and_offers_the_way_back(player):
    player.follow(link("k3-4")).follow(link("k1-5"))
    assert player.accept("Back to my game").played == OPENING
    assert player.results == []


def test_a_link_in_a_new_tab_parks_the_game_and_a_reload_resumes(player):
    other = Player(link("k3-4"), player.storage)
    assert "Back to my game" in other.offers
    other = other.play("d").reloaded()
    assert (other.around.deal, other.played) == ("k3-4", ["d"])
    assert [save.deal for save in other.parked] == ["k3-3"]
    assert player.reloaded().around.deal == "k3-3"


def test_the_same_link_again_carries_on(player):
    assert Player(link("k3-3"), player.storage).played == OPENING
    assert player.follow(link("k3-3")).played == OPENING


def test_no_number_of_links_pushes_a_game_out(player):
    for number in range(100, 130):
        player.follow(link(f"k3-{number}"))
        player.host.pass_time(5000)
    assert len(player.storage.under("game:")) < 15
    (parked,) = player.parked
    assert player.do("resume", parked.id).played == OPENING


def test_a_link_with_moves_undoes_to_the_start():
    player = Player(link("k3-3", OPENING))
    for _ in OPENING:
        player.do("undo")
    assert (player.played, player.around.can_undo) == ([], False)


def test_a_bad_link_leaves_the_game_untouched(player):
    assert "unknown game" in player.follow("#deal=xx-1").message
    assert player.played == OPENING
    fresh = Player("#deal=k3-3&moves=KSf", player.storage)
    assert ("Move 1 is illegal" in fresh.message, fresh.played) == (True, OPENING)


@pytest.mark.parametrize("command", ["new-game", "restart"])
def test_a_slip_onto_new_game_can_be_taken_back(player, command):
    player.do(command).do(command)
    assert (player.played, [result.won for result in player.results]) == ([], [False])
    assert player.accept("Back to my game").played == OPENING
    assert player.results == []


def test_a_second_slip_does_not_push_the_first_game_out_of_the_menu(player):
    parked = player.do("new-game").play("d").do("new-game").parked
    assert player.do("resume", parked[-1].id).played == OPENING


def test_a_game_is_lost_only_if_given_up_after_a_move():
    assert Player().do("new-game").do("restart").results == []


def test_a_second_tab_follows_the_first(player):
    other = Player("", player.storage)
    player.play("d")
    other.catch_up()
    other.play("d")
    player.catch_up()
    assert player.played == other.played == [*OPENING, "d", "d"]
    assert len(player.storage.under("game:")) == 1


def test_two_tabs_that_part_ways_both_keep_their_moves(player):
    other = Player("", player.storage)
    player.play("d", "d")
    other.do("undo").do("undo").play("d")
    assert player.reloaded().played == [*OPENING, "d", "d"]
    assert other.reloaded().played == ["AHf", "ADf", "d"]


def test_closing_a_stale_tab_does_not_wind_the_game_back(player):
    stale = Player("", player.storage)
    player.play("d")
    stale.host.pass_time(5000)
    stale.hide()
    assert Player("", player.storage).played == [*OPENING, "d"]
    assert len(player.storage.under("game:")) == 1


def test_new_game_in_one_tab_does_not_take_the_game_from_another(player):
    Player("", player.storage).do("new-game")
    player.catch_up()
    assert player.play("d").reloaded().played == [*OPENING, "d"]
    assert player.results == []


def test_blocked_storage_is_said_and_play_goes_on():
    storage = Storage()
    storage.blocked = True
    player = Player("", storage, storage)
    assert "not being saved" in player.message and "blocks site data" in player.message
    assert player.play("d").do("switch", "py").do("switch", "k3").played == ["d"]
    assert player.do("dismiss").around.subtitle == "Not saving"


def test_full_storage_is_said_and_saving_resumes_when_there_is_room(player):
    player.storage.quota = player.storage.size()
    assert "storage is full" in player.play("d").message
    player.storage.quota = None
    assert player.play("d").around.saving
    assert player.reloaded().played == [*OPENING, "d", "d"]


@pytest.mark.parametrize(
    ("damage", "kept"),
    [
        (lambda text: text.replace("3D5", "KS1"), 2),
        (lambda text: text[: text.index("3D5") + 5], 4),
        (lambda text: text[: text.index("3D5") + 2], 2),
        (lambda text: text.replace('"cursor":4', '"cursor":NaN'), 4),
        (lambda text: "[" * 100_000 + text, 4),
    ],
)
def test_a_damaged_save_is_set_aside_and_its_legal_start_offered(player, damage, kept):
    damaged = player.storage[key_of(player)] = damage(player.storage[key_of(player)])
    again = Player("", player.storage)
    assert (again.around.deal, again.played) == ("k3-3", OPENING[:kept])
    assert f"recover {kept} moves" in again.message
    assert list(player.storage.under("damaged:").values()) == [damaged]
    assert again.reloaded().message == ""


def test_a_save_with_nothing_left_is_set_aside(player):
    for key in player.storage:
        player.storage[key] = "\0"
    again = Player("", player.storage)
    assert "damaged" in again.message
    assert list(player.storage.under("damaged:").values()) == ["\0"]


def test_nothing_from_a_newer_version_is_overwritten(player):
    newer = dict.fromkeys([key_of(player), "settings", "ready:k3:any"], '{"version":2}')
    player.storage.update(newer)
    player.play("d")
    again = Player("", player.storage)
    player.storage["last"] = next(iter(newer)).removeprefix("game:")
    assert "newer version" in Player("", player.storage).message
    again.set("felt", "blue")
    for _ in range(15):
        again.play("d").do("new-game").host.pass_time(5000)
    assert {key: player.storage[key] for key in newer} == newer


@pytest.mark.parametrize("ms_into_finish", [0, 600, 10_000])
def test_closing_during_the_finish_shows_and_records_one_win(ms_into_finish):
    player = Player.at("k3-3", own_moves("k3-3"))
    player.host.pass_time(ms_into_finish)
    player.resize((800, 400))
    again = Player("", player.storage)
    assert (again.around.win.title, again.view.score) == ("You won!", 480)
    again.do("undo").play(own_moves("k3-3")[-1]).do("new-game")
    assert [result.won for result in again.results] == [True]


def test_someone_elses_win_is_not_counted():
    moves = moves_of("py-19")
    player = Player(link("py-19", moves) + "&replay=1")
    assert player.played == []
    assert player.do("dismiss").accept("Step").played == moves[:1]
    player.accept("Play").host.pass_time(100_000)
    assert (player.played, player.around.win.title) == (moves, "End of the replay")
    player.follow(link("py-19", moves)).do("undo").play(moves[-1]).do("new-game")
    assert player.results == []


def test_a_win_finished_from_a_link_is_assisted():
    moves = own_moves("k3-3")
    (result,) = Player(link("k3-3", moves[:-1])).play(moves[-1]).results
    assert result.outcome == "A"

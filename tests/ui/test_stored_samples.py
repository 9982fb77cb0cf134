"""What each release stored must open whole. No sample is edited; a new format adds its own."""

import json
from datetime import date
from pathlib import Path

import pytest

from support.fakes import Player, Storage
from support.positions import moves_of
from ui.stored.game import Mark

SAMPLES = Path(__file__).parent / "stored"


def from_storage():
    return Player("", Storage(json.loads((SAMPLES / "storage-1.json").read_bytes())))


def from_backup():
    player = Player()
    player.take_in((SAMPLES / "backup-1.json").read_bytes())
    return player


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_version_1(opened):
    player = opened()
    assert player.around.settings[:12] == (*[True] * 8, "wine", "gold", "fast", "hard")
    assert [result[1:3] + result[4:10] for result in player.results] == [
        ("k3", "H", 412, 131, 2179, date(2026, 5, 17), "", ""),
        ("k1", "A", 95, 160, 7868, None, "", ""),
        ("py", "C", 95, 51, 1280, None, "py-19", " ".join(moves_of("py-19"))),
        ("k1", "L", 0, 2, 0, None, "k1-5", "d d"),
    ]
    saves = {save.deal: save for save in player.state.seat.shelf.saves()[::-1]}
    game = player.do("resume", saves["k3-2026061500"].id).game
    assert (game.history.moves, game.history.cursor, game.clock.ms) == (["d"] * 3, 2, 61_000)
    assert (game.marks, game.day) == ({Mark.MOVED, Mark.UNDONE, Mark.HINTED}, date(2026, 6, 15))
    assert (player.do("switch", "k1").around.deal, player.played) == ("k1-5", ["d"])


def test_version_1_reopens_the_last_game_and_deals_what_was_ready():
    player = from_storage()
    ready = json.loads(player.storage["ready:k3:hard"])["numbers"]
    assert (player.around.deal, player.message) == ("k3-2026061500", "")
    assert player.do("new-game").around.deal == f"k3-{ready[0]}"

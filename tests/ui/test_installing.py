"""The offer to install the game."""

import pytest

from support.fakes import Player, Storage


def in_browser(way):
    storage = Storage()
    storage.installing = way
    return Player("", storage)


def offers_over(player, games):
    return [player.play("d").do("new-game").offers[1:] for _ in range(games)]


@pytest.mark.parametrize(
    ("way", "offer"), [("asking", ["Install"]), ("by-hand", ["Show me how"]), (None, [])]
)
def test_it_comes_after_three_games_where_it_can_be_done_and_never_again(way, offer):
    player = in_browser(way)
    assert offers_over(player, 4) == [[], [], offer, []]
    assert offers_over(player.reloaded(), 2) == [[], []]


def test_accepting_it_has_the_browser_ask():
    player = in_browser("asking")
    offers_over(player, 3)
    assert player.accept("Install").host.installer.asked == 1


def test_a_home_screen_app_that_starts_empty_says_so_once():
    player = in_browser("done-apart")
    assert player.accept("Bring my games").screen.opened == ["backup"]
    assert player.reloaded().message == ""

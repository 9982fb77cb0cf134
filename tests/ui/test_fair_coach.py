"""The coach that doesn't peek."""

import pytest

from engine.deals import read_deal
from solver.catalogue import methods_of
from support.fakes import Player
from support.positions import link
from ui.coach.status import chance_in_words


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(methods_of("k3").fair, "BUDGET", 400)


def fair(deal, moves=()):
    return Player().set("fair_coach", True).follow(link(deal)).play(*moves)


def test_two_deals_that_differ_only_in_unseen_cards_get_the_same_words():
    """k3-2 cannot be won, and would be said so by the coach that peeks."""
    deck = list(read_deal("k3-2").deck)
    face_up = (0, 7, 13, 18, 22, 25, 27)
    unseen = [card for n, card in enumerate(deck) if n not in face_up]
    other = [card if n in face_up else unseen.pop() for n, card in enumerate(deck)]

    def told(cards):
        player = fair(f"k3-{''.join(cards)}").set("live_status", True).think().do("hint").think()
        return player.notice, player.around.status, player.view.outlook, player.screen.said[1:]

    notice, status, outlook, _ = told(deck)
    assert told(deck) == told(other)
    assert (notice.proved, bool(notice.move), outlook) == (False, True, "unknown")
    assert " in " in status


def test_the_solver_that_peeks_is_not_even_asked():
    player = fair("k3-2", ["d"]).do("hint").think().do("rewind").think()
    asked = [text for text in player.host.workers[0].posted if "k3-2" in text]
    assert asked
    assert all('"job": "fair"' in text for text in asked)
    assert (player.played, "Rewind" in player.offers) == (["d"], False)


def test_its_hints_lead_to_a_win_or_a_dead_end_without_circling():
    player = fair("k3-6")
    while not player.game.won and player.do("hint").think().notice.move != "none":
        player.play(player.notice.move)
        assert len(player.played) < 400
    assert player.game.won or player.offers == ["Review", "Undo", "Restart", "New game"]


def test_cards_seen_before_an_undo_stay_seen():
    player = fair("k3-3", ["d"])
    drawn = set(player.view.table.position.waste)
    assert drawn <= player.do("undo").play("AHf").state.play.seen


def test_pyramid_has_no_fair_player_and_keeps_its_hints():
    assert fair("py-19").think().do("hint").notice.proved


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0.41, "About 2 in 5"), (0.5, "About 1 in 2"), (0.01, "Under 1 in 10"), (1, "Over 9 in 10")],
)
def test_odds_in_words(chance, words):
    assert chance_in_words(chance) == words

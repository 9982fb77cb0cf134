import pytest

from engine.errors import InputError
from engine.klondike.seen import as_seen, shown
from engine.seen import UNSEEN, read_seen, write_seen
from support.positions import history_of, random_game


@pytest.mark.parametrize("variant", ["k3", "k1"])
def test_the_cards_shown_are_those_dealt_face_up_drawn_or_flipped(variant):
    history = random_game(variant, 5, 60)
    expected = {column[0] for column in history.positions[0].columns}
    for count, move in enumerate(history.moves):
        assert shown(history.positions[: count + 1]) == expected
        events = history.positions[count].play(move)[1]
        expected |= {card for e in events if e.kind in ("drew", "flipped") for card in e.cards}


def test_a_card_stays_seen_after_its_move_is_undone():
    history = history_of("k3-3", ["AHf", "d"])
    later = history.position
    history.go_to(0)
    seen = as_seen(history.position, shown(history.positions))
    assert seen.stock == (UNSEEN,) * 21 + later.waste[::-1]
    [flipped] = {column[0] for column in later.columns} - {c[0] for c in seen.columns}
    assert [card for pile in seen.hidden for card in pile if card != UNSEEN] == [flipped]
    assert seen.columns == history.position.columns


def test_seen_cards_travel_as_text_in_an_order_that_says_nothing():
    assert write_seen(["KS", "TH", "AC"]) == "AC KS TH"
    assert read_seen(" ks 10H\tAC AC") == {"AC", "TH", "KS"}
    assert read_seen("") == frozenset()
    with pytest.raises(InputError, match="“1X” is not a card"):
        read_seen("AC 1X")

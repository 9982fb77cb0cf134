from hypothesis import given

from engine.cards import card_name
from support.fakes import Player
from support.positions import histories, own_moves, seeded
from ui.table.layout import Room
from ui.table.names import LOOSE, names_of
from ui.text.words import sentences
from ui.variants.catalogue import presenter_of


def test_moves_flips_draws_and_undo_are_announced():
    player = Player.at("k3-3")
    player.screen.said.clear()
    player.play("AHf", "d").do("undo")
    assert player.screen.said == [
        "Ace of hearts to its foundation, 1 of 13. Turned up 3 of diamonds.",
        "Drew 9 of clubs, 3 of spades, 9 of diamonds. 9 of diamonds on top. 21 left.",
        "Undone: turning the stock.",
    ]


def test_pyramid_says_which_cards_are_free():
    player = Player.at("py-19", ["6H7H"])
    assert player.screen.said[-1] == (
        "Removed 6 of hearts, 7 of hearts. Free in the pyramid: Ace of clubs, 10 of clubs, "
        "8 of hearts, Queen of spades, 5 of diamonds. Stock: King of diamonds. Waste: empty."
    )


def test_a_win_is_announced_once():
    player = Player.at("k3-3", own_moves("k3-3"))
    player.host.pass_time(10_000)
    assert sum("You won" in words for words in player.screen.said) == 1


@seeded
@given(histories)
def test_face_down_cards_give_nothing_away(history):
    presenter, position = presenter_of(history.deal.variant), history.position
    layout, labels = (
        presenter.layout(position, Room(800, 600), None),
        presenter.narration.labels(position),
    )
    spoken = " ".join([presenter.narration.read_out(position), *labels.values()])
    on_show = {card_name(card) for card, spot in layout.spots.items() if spot.face_up}
    for card, spot in layout.spots.items():
        if not spot.face_up:
            assert card not in labels
            assert card_name(card) in on_show or card_name(card) not in spoken  # Spider has twins
    assert labels.keys() <= {*layout.spots, *layout.slots}
    assert position.won or all(
        stop in labels for row in layout.rows for pile in row for stop in pile
    )


def test_a_pile_holds_its_named_cards():
    table = Player.at("k3-3", ["d", "d"]).view.table
    labels, holds = names_of(table)
    assert (labels["waste"], holds["waste"]) == ("Waste, 6 cards", table.position.waste[3:])
    assert holds["stock"] == holds[LOOSE] == ()


def test_the_pyramid_is_read_row_by_row():
    table = Player.at("py-19").view.table
    assert names_of(table).holds[LOOSE] == table.position.cards


def test_every_new_game_is_announced():
    player = Player.at("k3-3").play("d")
    for _ in range(3):
        player.do("new-game")
        assert player.screen.said[-1] == f"Turn 3, deal {player.around.deal[3:]}"


def test_sending_a_covered_card_says_that_it_is_covered():
    player = Player.at("py-19").do("dismiss")
    player.focus_on(top := player.view.table.position.cards[0])
    player.key("send", "f")
    assert player.message == f"The {card_name(top)} is covered."


def test_japanese_sentences_are_joined_without_a_space():
    assert sentences("One.", "", "Two!") == "One. Two!"
    assert sentences("勝ちです。", "3手。", "OK.") == "勝ちです。3手。OK."

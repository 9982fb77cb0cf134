from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import RANK
from engine.deals import read_deal
from engine.errors import InputError
from support.positions import histories, seeded
from ui.play.links import complaint, read_address, read_typed, write_link

SITE = "https://cards.example/play/"
CARDS = "".join(read_deal("k3-12345").deck)


@pytest.mark.parametrize(
    "ending",
    [
        "#deal=k3-12345",
        "#deal=K3-12345",
        "#DEAL=k3-12345",
        "#deal=%20k3%20-%2012%20345%20",
        "#deal=k3%2D12345",
        "#deal%3Dk3-12345",
        "%23deal%253Dk3-12345",
        "#deal=k3-12345.",
        "#deal=k3-12345).",
        "#deal=k3-12345%5D",
        "?deal=k3-12345",
        "?deal=k3-12345#top",
        "?deal=k3+12345",
        "?utm_source=chat&deal=k3-12345&fbclid=a.b",
        "?deal=k1-1#deal=k3-12345",
        "?ideal=k1-1#deal=k3-12345?utm_source=x",
        "#from=me&deal=k3-12345&moves=",
        "#deal=12345",
        "#deal=k3-12,345",
        "#deal=k3-0012345",
        "#deal=k3\u201312345\u200b",
    ],
)
def test_a_link_as_it_is_passed_on(ending):
    assert read_address(SITE + ending).history.deal.id == "k3-12345"
    assert read_typed(f" <{SITE}{ending}>\n", "py").history.deal.id == "k3-12345"


@pytest.mark.parametrize(
    "text", ["12345", " 12,345 ", "12 345", "12.345", "#12345", "(12345).", "K1-12345", "k1 12345"]
)
def test_a_typed_number_is_a_deal_of_the_game_on_the_table(text):
    assert read_typed(text, "k1").history.deal.id == "k1-12345"


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        ("Deal 12345", "k1-12345"),
        ("Turn 3, deal 100302", "k3-100302"),
        ("deal 7 of Turn 3.", "k3-7"),
        ("pyramid 5", "py-5"),
    ],
)
def test_a_deal_in_the_games_own_words(text, deal):
    assert read_typed(text, "k1").history.deal.id == deal


@pytest.mark.parametrize(
    "cards", [CARDS, CARDS.lower(), CARDS.replace("T", "10"), " ".join(read_deal("k3-12345").deck)]
)
def test_a_deal_by_its_cards(cards):
    assert read_typed(f"k3-{cards}", "py").history.deal.id == f"k3-{CARDS}"


@pytest.mark.parametrize(
    "moves", ["AHf.ADf.3D5.d", "AHf.ADf.3D5.d.", "ahf.adf.3d5.D)", "AHf%2EADf%2E3D5%2Ed&x=1"]
)
def test_moves(moves):
    history = read_address(f"{SITE}#deal=k3-3&moves={moves}").history
    assert history.played == ["AHf", "ADf", "3D5", "d"]


@pytest.mark.parametrize("ending", ["", "#", "#top", "?utm_source=deals", "#moves=d"])
def test_an_address_without_a_deal_is_no_link(ending):
    assert read_address(SITE + ending) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "missing"),
        ("#deal=", "missing"),
        ("-5", "negative"),
        ("1,2", "neither"),
        ("12.5", "neither"),
        (SITE, "names no deal"),
        ("#deal=k2-5", "unknown game"),
        ("#deal=k3-3&moves=AHf.AHf", "Move 2 is illegal"),
        ("#deal=k3-3&moves=" + "d." * 50_000, "over 100,000 characters"),
    ],
    ids=lambda value: value[:24],
)
def test_anything_else_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_typed(text, "k3")


@seeded
@given(histories)
def test_a_written_link_reads_back(history):
    link = read_address(write_link(SITE, history.deal.id, history.moves))
    assert (link.history.deal, link.history.moves) == (history.deal, history.moves)
    assert link.replay == bool(history.moves)


PIECES = st.sampled_from([*"#?&=.-,% 3df", "deal=", "moves=", "k3", "py", "AH", "10", "%ff"])


@settings(seeded, max_examples=500)
@given(st.lists(PIECES | st.text(max_size=3)).map("".join))
def test_the_parsers_give_a_deal_or_their_own_error(text):
    for read in (lambda: read_address(f"#deal={text}"), lambda: read_typed(text, "k3")):
        with suppress(InputError):
            assert len(read().history.deal.deck) == 52


DECK_12345 = read_deal("k3-12345").deck
DIGITS = "".join(f"{RANK[card]:02}{'CDHS'.index(card[1]) + 1}" for card in DECK_12345)


@pytest.mark.parametrize(
    "text",
    [
        ",".join(DECK_12345),
        ", ".join(DECK_12345).replace("T", "10") + ".",
        "k3-" + "; ".join(DECK_12345),
        DIGITS,
        f"k3-{DIGITS}",
        " ".join(DIGITS[i : i + 3] for i in range(0, 156, 3)),
        f"Look: {SITE}#deal=k3-{CARDS} as I said",
        f"{SITE}#deal=k3-{DIGITS}",
    ],
    ids=lambda text: text[:30],
)
def test_cards_as_people_paste_them(text):
    assert read_typed(text, "k3").history.deal.id == f"k3-{CARDS}"


@pytest.mark.parametrize(
    "text",
    [
        f"Try this #1 deal: {SITE}#deal=k3-12345",
        f"{SITE}#deal=k3-12345 good luck, 2 of us won!",
        f"Is this hard? ({SITE}#deal=k3-12345). Tell me",
        f"{SITE}#deal=k3-12345\n2 of us won",
        f"\u3053\u308c{SITE}#deal=k3-12345\u3092\u3069\u3046\u305e",
        "\uff11\uff12\uff13\uff14\uff15",
        "\uff4b\uff13\uff0d\uff11\uff12\uff0c\uff13\uff14\uff15",
    ],
)
def test_a_link_among_words_and_full_width_digits(text):
    assert read_typed(text, "k3").history.deal.id == "k3-12345"


def test_words_may_follow_a_links_moves():
    link = read_typed(f"{SITE}#deal=k3-3&moves=AHf.ADf. What now?", "k3")
    assert link.history.played == ["AHf", "ADf"]
    assert read_typed(f"{SITE}#deal=k3-3&moves=AHf&replay=1 Watch me", "k3").replay


@pytest.mark.parametrize("text", ["hello", DIGITS[:-3], f"{DIGITS[:-3]}145", "#deal=k3-12ab"])
def test_anything_else_is_told_which_forms_are_accepted(text):
    with pytest.raises(InputError) as raised:
        read_typed(text, "k3")
    assert "a number, a link, all 52 cards" in complaint(raised.value)

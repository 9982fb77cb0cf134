from contextlib import suppress
from datetime import date
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import RANK
from engine.catalogue import VARIANTS
from engine.deals import read_deal
from engine.errors import InputError
from support.english import English
from support.positions import histories, seeded
from ui.play.links import complaint, read_address, read_typed, write_link
from ui.text.language import _, use
from ui.text.titles import deal_title, full_title, grade_title, variant_title
from ui.text.words import moves as move_count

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
    assert "a number, a link, or the cards" in complaint(raised.value)


@pytest.mark.parametrize(
    ("moves", "count"),
    [
        ("AHf ADf 3D5 d thanks", 4),
        ("ahf adf 3d5 D, as I said!", 4),
        ("AHf, ADf, 3D5, d. Thanks", 4),
        ("AHf. ADf. 3D5. d. the best", 4),
        ("AHf.ADf.\n3D5.d thanks", 4),
        ("AHf ADf 3D5 dをどうぞ", 4),
        ("AHf.ADf what about 3D5?", 2),
        ("AHf.ADf as I said", 2),
        ("AHf.ADf déjà vu", 2),
        ("AHf.ADf d'accord", 2),
        ("AHf.ADf 2h later", 2),
        ("AHf.ADf😀", 2),
        ("AHf.ADf.ça va", 2),
        ("AHf.ADf :D", 2),
        ("AHf.ADf r u stuck?", 2),
        ("AHf.ADf 4D chess", 2),
        ("AHf what about ADf?", 1),
    ],
)
def test_all_the_moves_before_a_message_are_made(moves, count):
    history = read_address(f"{SITE}#deal=k3-3&moves={moves}").history
    assert history.played == ["AHf", "ADf", "3D5", "d"][:count]


@pytest.mark.parametrize(
    ("moves", "number"),
    [
        *((f"AHf ADf {bad} d thanks", 3) for bad in ("3D6", "3D9", "3D", "xyz", "3D5x", "no no")),
        ("AHf ADf 3X5", 3),
        ("AHf ADf 3D9 thanks", 3),
        ("AHf xyz 3D5", 2),
        ("AHf ADf3D5", 2),
        ("AHf.ADf 3D9.d", 3),
        ("AHf.ADf 3d", 3),
        ("AHf.ADf.xyz thanks", 3),
        ("AHf.ADf 3D5 is next", 4),
    ],
)
def test_a_bad_or_doubtful_move_is_named_and_never_cuts_a_link_short(moves, number):
    with pytest.raises(InputError, match=f"Move {number} is"):
        read_address(f"{SITE}#deal=k3-3&moves={moves}")


@pytest.mark.parametrize(
    "deal",
    [
        "k3-12 345 enjoy",
        "k3-123 45 enjoy",
        "k3-1 234 567, enjoy",
        "k3-12, 345 enjoy",
        "k3-1 2 3 enjoy",
        "12\u202f345をどうぞ",
        "k3-3 AHf ADf",
        "k3-3 moves=AHf",
        "k3-6♥ K♠ 2♦",
    ],
)
def test_a_link_whose_deal_may_go_on_is_refused(deal):
    with pytest.raises(InputError):
        read_address(f"{SITE}#deal={deal}")


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        ("k3-3 2 of us won", "k3-3"),
        ("k3-3 10/10", "k3-3"),
        ("k3-3 1:35 to beat", "k3-3"),
        ("k3-104515 100 points", "k3-104515"),
        ("k1 - 12,345 enjoy", "k1-12345"),
        ("k3-12\u2019345", "k3-12345"),
        (f"k3-3 or {SITE}#deal=k3-6&moves=AHf", "k3-3"),
    ],
)
def test_a_link_whose_deal_plainly_ends_is_opened(text, deal):
    history = read_address(f"{SITE}#deal={text}").history
    assert (history.deal.id, history.played) == (deal, [])


LOCALE = Path(__file__).parents[2] / "locale"
LANGUAGES = ["en", *sorted(path.stem for path in LOCALE.glob("*.po"))]


@cache
def _catalogue(language):
    if language == "en":
        return None
    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO((LOCALE / f"{language}.po").read_bytes())))
    return compiled.getvalue()


@pytest.fixture
def speak():
    yield lambda language: use(_catalogue(language), English())
    use(None, English())


def _as_printed(variant, number):
    """Each text, with the deal that it means when a game of Turn 1 is on the table."""
    deal, game = f"{variant}-{number}", variant_title(variant)
    short, full = deal_title(deal), full_title(deal)
    bar, row = f"{grade_title('medium')} · {short}", f"1:35, {move_count(131)}"
    named = [
        full,
        f"{game}\n{bar}",
        _("Opened deal {number} of {game}.", number=number, game=game),
        _("Carrying on with deal {number} of {game}.", number=number, game=game),
        _("Try this game of solitaire: {deal}", deal=full),
        _("I won at solitaire, unaided: {deal}", deal=full) + f"\n{row}",
        *[f"{full}\n{move_count(12)}, 0:45"] * (len(number) > 4),
    ]
    bare = [short, bar, f"Won, 15 Jun\n{short}\n{row}"]
    return dict.fromkeys(named, deal) | dict.fromkeys(bare, f"k1-{number}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_deal_is_read_as_any_language_prints_it(speak, language):
    speak(language)
    printed = {}
    for variant in VARIANTS:
        printed |= _as_printed(variant, "3") | _as_printed(variant, "104515")
    for page in (language, "en", "ja"):
        speak(page)
        assert {text: read_typed(text, "k1").history.deal.id for text in printed} == printed


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_date_or_a_count_is_never_taken_for_a_deals_number(speak, language):
    speak(language)
    for deal, day in ((f"k3-{CARDS}", None), ("k3-5", date(2026, 6, 15))):
        for title in (deal_title(deal, day), full_title(deal, day)):
            for text in (title, f"{title}\n{move_count(12)}, 0:45", f"{title}\n12 1:35"):
                with pytest.raises(InputError):
                    read_typed(text, "k3")


@pytest.mark.parametrize(
    "text",
    [
        "Spider, deal 5",
        "deal 5 of Turn 2",
        "Vegas, Turn 3, deal 5",
        "Turn 3 or Pyramid, deal 5",
        "Turn 3, deal 5 or deal 6",
        "Turn 3, deal 12 345 enjoy",
        "! " * 40_000 + "x deal 5",
    ],
    ids=lambda text: text[:30],
)
def test_a_typed_deal_whose_game_or_number_is_in_doubt_is_refused(text):
    with pytest.raises(InputError):
        read_typed(text, "k1")

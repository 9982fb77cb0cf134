"""How the page looks and fits, at every size and with every setting."""

from datetime import date

import pytest
from selenium.webdriver import Keys

from engine.tables.daily import daily_deal
from solver.solve import solve
from solver.verdict import completed
from support.browser import PHONE, WINDOW
from support.positions import link, moves_of
from support.table import choose, click, make, played, press, tap, wait_still

SIZES = [(320, 568), (390, 844), (568, 320), (667, 375), (844, 390), (900, 700), (3840, 2160)]
DIALOGS = [
    "menu",
    "more",
    "games",
    "settings",
    "looks",
    "help",
    "keys",
    "statistics",
    "calendar",
    "share",
    "deal",
    "backup",
    "lessons",
]
MISFITS = """
const root = document.querySelector("dialog[open]") ?? document.body;
const scrolls = (node) => node.closest(".sheet");
const misfits = [...root.querySelectorAll("button, input, label, .card, .slot, #score, #message")]
    .filter((node) => node.checkVisibility())
    .filter((node) => {
        const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
        const small = node.matches("button, input, .button") && Math.min(width, height) < 43.5;
        const outside = left < -0.5 || right > innerWidth + 0.5
            || (!scrolls(node) && (top < -0.5 || bottom > innerHeight + 0.5));
        const spills = node.matches("button, label")
            && (node.scrollWidth > width + 1 || node.scrollHeight > height + 3);
        return small || outside || spills;
    });
const { scrollWidth, scrollHeight } = document.documentElement;
return [...misfits.map((node) => node.id || node.outerHTML.slice(0, 90)),
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [])];"""


def open_dialog(page, name):
    page.run(f"document.querySelector('[data-with={name}], [data-do={name}]').click()")


def set_to(page, *labels):
    choose(page, "Settings", *labels)
    page.find("#settings-dialog .heading button").click()


@pytest.fixture
def share(thorough):
    """Two runs of a test take every other case each; a thorough run takes all."""
    return lambda cases, half: cases if thorough else cases[half::2]


@pytest.mark.parametrize(
    ("half", "settings"), [(0, []), (1, ["Large print", "Left-handed", "Stock planner"])]
)
@pytest.mark.without_solver
def test_everything_fits_and_controls_are_large_enough(launch, share, half, settings):
    page = launch(PHONE, touch=True)
    page.emulate_media({"prefers-reduced-motion": "reduce"})
    page.open()
    set_to(page, *settings)
    for game, (deal, moves) in enumerate((("py-19", 5), ("k3-3", 85))):
        page.run("location.hash = arguments[0]", link(deal, moves_of(deal)[:moves]))
        page.wait_data("deal", deal)
        for size in share(SIZES, (half + game) % 2):
            page.resize(size)
            assert page.run(MISFITS) == [], (deal, size)
    for turn, size in enumerate(((320, 568), (568, 320))):
        page.resize(size)
        for name in share(DIALOGS, (half + turn) % 2):
            open_dialog(page, name)
            assert page.run(MISFITS) == [], (name, size)


@pytest.mark.parametrize(("half", "size", "deal"), [(0, PHONE, "py-19"), (1, WINDOW, "k3-3")])
def test_axe_finds_nothing(launch, share, half, size, deal):
    page = launch(size)
    page.open(link(deal))
    make(page, "d")
    choose(page, "Restart")
    set_to(page, "Stock planner", "Four-colour")
    press(page, "d" * 8)  # so that the planner shows every suit
    page.find("#status").click()
    wait_still(page)
    assert page.accessibility_faults() == []
    for name in share(DIALOGS, half):
        open_dialog(page, name)
        assert page.accessibility_faults() == [], name


@pytest.mark.without_solver
@pytest.mark.with_motion
def test_settings_take_effect_and_are_kept(page):
    def colours():
        return page.run(
            """return [..."DHCS"].map((suit) => getComputedStyle(
                document.getElementById(`card-A${suit}`)).color.match(/\\d+/g).map(Number))"""
        )

    page.before_each_page(
        """window.tones = 0; const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (at) { tones++; start.call(this, at); };"""
    )
    page.open(link("k3-3"))
    make(page, "d")
    assert page.run("return tones") == 0
    set_to(page, "Four-colour", "Hide the clock", "Sounds", "Pick a card", "Off")
    choose(page, "Settings", "Cards and table", "Wine")
    page.reload()

    assert not page.find("#time").is_displayed()
    assert page.run("return document.documentElement.dataset.felt") == "wine"
    diamonds, hearts, clubs, spades = (0.3 * r + 0.59 * g + 0.11 * b for r, g, b in colours())
    assert len({diamonds, hearts, clubs, spades}) == 4
    assert min(diamonds, hearts) > 1.8 * max(clubs, spades)  # in greyscale
    tap(page, "AH")
    assert played(page) == ["d"]
    tap(page, "fH")
    assert played(page) == ["d", "AHf"]
    assert page.run("return [tones > 0, document.getAnimations().length]") == [True, 0]


def test_reduced_motion_marks_the_moved_card_and_forced_colours_keep_the_cards(page):
    style = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"
    page.emulate_media({"prefers-reduced-motion": "reduce"})
    page.open(link("k3-3"))
    tap(page, "AH")
    assert page.run("return document.getAnimations().length") == 0
    assert "0px 0px 0px 3px" in page.run(style, "#card-AH .face", "boxShadow")
    assert "0px 0px 0px 3px" not in page.run(style, "#card-AD .face", "boxShadow")

    red = page.run(style, "#card-AH", "color")
    page.emulate_media({"forced-colors": "active"})
    press(page, "h")
    page.wait("document.querySelector('.card.hinted')")
    assert page.run(style, "#card-AH", "color") == red
    ring = "return getComputedStyle(document.querySelector('.hinted'), '::after').outlineStyle"
    assert page.run(ring) == "solid"


@pytest.mark.without_solver
def test_help_shows_the_game_on_the_table_and_leaves_it_alone(page):
    page.open(link("py-19"))
    make(page, "d")
    choose(page, "Help")
    text = page.find("#help-dialog").text
    assert "add up to 13" in text and "sees the face-down cards" in text
    assert "foundations" not in text
    click(page, "Playing by keyboard")
    assert page.find("#keys-dialog").is_displayed()
    assert played(page) == ["d"]


@pytest.mark.without_solver
def test_the_game_keeps_clear_of_notches_and_asks_to_keep_its_storage(launch):
    page = launch((844, 390), touch=True)
    page.cdp("Emulation.setSafeAreaInsetsOverride", insets={"left": 47, "right": 47, "bottom": 21})
    page.before_each_page("navigator.storage.persist = async () => (window.asked = true);")
    page.open(link("k3-3"))
    edges = page.run(
        """const [cards, buttons] = ["table", "toolbar"].map(
            (id) => document.getElementById(id).getBoundingClientRect());
        return [cards.left, cards.bottom, buttons.right, buttons.bottom, window.asked]"""
    )
    assert edges == [47, 369, 797, 369, None]
    tap(page, "stock")
    assert page.wait("window.asked")


@pytest.mark.without_solver
def test_the_planner_fits_the_narrowest_phone(launch):
    page = launch((320, 568), touch=True)
    page.open(link("k3-3", ["d"] * 8))
    choose(page, "Settings", "Stock planner")
    edges = page.run(
        """return [...planner.querySelectorAll("span")]
            .filter((node) => node.offsetWidth)
            .map((node) => node.getBoundingClientRect())
            .flatMap(({ left, right }) => [left, right])"""
    )
    assert min(edges) > 0
    assert max(edges) < 320


def test_the_screens_of_a_won_daily_deal_fit_and_pass_axe(launch):
    page = launch((640, 360), touch=True)
    deal = daily_deal("tp", date(2026, 1, 5))
    *moves, last = completed(solve("tp", deal.start(), 10_000)).line
    page.open(link(deal.id, moves))
    make(page, last)
    page.wait("!win.hidden && !win.getAnimations().length")
    for size in (640, 360), (320, 568):
        page.resize(size)
        assert page.run(MISFITS) == [], size
    assert page.accessibility_faults() == []
    for path in ["Today"], ["Statistics"], ["Statistics", "TriPeaks"]:
        choose(page, *path)
        assert (page.run(MISFITS), page.accessibility_faults()) == ([], []), path
        press(page, Keys.ESCAPE)

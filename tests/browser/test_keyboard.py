"""Playing without a mouse, or without sight."""

import pytest
from selenium.webdriver import ActionChains, Keys

from engine.cards import card_name
from support.positions import GAMES, history_of, link, moves_of
from support.table import assert_shows, choose, make, played, press
from ui.table import focus
from ui.table.layout import Room
from ui.variants.catalogue import presenter_of

ARROWS = {"left": Keys.LEFT, "right": Keys.RIGHT, "up": Keys.UP, "down": Keys.DOWN}
FOCUS = """const { id } = document.activeElement, { clientWidth, clientHeight } = table;
return [id.split("-")[1], getComputedStyle(document.activeElement).outlineStyle,
    clientWidth, clientHeight]"""


def arrows_to(page, history, target):
    """The fewest arrow keys from the page's focus to the target."""
    here, outline, *size = page.run(FOCUS)
    assert outline == "solid"
    layout = presenter_of(history.deal.variant).layout(history.position, Room(*size))
    routes = [(here, [])]
    for stop, keys in routes:
        if stop == layout.top(target):
            return keys
        for direction, key in ARROWS.items():
            step = focus.step(layout, stop, direction)
            if all(step != seen for seen, _ in routes):
                routes.append((step, [*keys, key]))
    raise AssertionError(f"no way to {target}")


@pytest.mark.parametrize("deal", ["k3-9", "py-18"])
@pytest.mark.without_solver
def test_a_game_is_won_by_keyboard_alone(page, ending, deal):
    opening, moves = ending(deal)
    page.open(link(deal, opening))
    press(page, Keys.TAB, Keys.TAB)
    history = history_of(deal, opening)
    for number, move in enumerate(moves):
        if move in "dr":
            press(page, " d"[number % 2])
        elif len(move) == 3 and number % 2:
            press(page, *arrows_to(page, history, move[:2]), move[2])
        else:
            press(page, *arrows_to(page, history, move[:2]), Keys.ENTER)
            if place := {"f": f"f{move[1]}"}.get(move[2:], move[2:]):
                target = f"t{place}" if place.isdigit() else place
                press(page, *arrows_to(page, history, target), Keys.ENTER)
        history.play(move)
    page.wait_data("state", "won")
    history.finish()
    assert history.position.score == GAMES[deal]["score_after"][-1]
    assert_shows(page, deal, history.moves)
    assert "You won" in page.text("#spoken")
    press(page, Keys.TAB if deal.startswith("k3") else Keys.ENTER)
    assert page.run("return document.activeElement.textContent") == "New game"
    press(page, Keys.ENTER)
    assert page.data("state") == "ready"
    assert page.run("return table.contains(document.activeElement)")


@pytest.mark.without_solver
def test_space_turns_the_stock_except_where_it_means_something_else(page):
    page.open(link("k3-3"))
    press(page, "   ")
    page.find("#undo").click()
    press(page, " ")
    assert played(page) == ["d"] * 3

    back = ActionChains(page.driver).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT)
    back.send_keys(Keys.TAB, " ").perform()
    assert played(page) == ["d"] * 2

    choose(page, "Open a deal")
    press(page, "d h1")
    assert (page.find("#deal-text").get_property("value"), played(page)) == ("d h1", ["d"] * 2)
    press(page, Keys.ESCAPE, "?")
    assert page.find("#keys-dialog").is_displayed()
    press(page, Keys.ESCAPE)
    assert page.run("return document.activeElement.id") == "menu"


def test_the_focus_survives_a_switch_of_game_and_a_vanishing_button(page):
    page.open(link("k3-3"))
    page.wait_data("outlook", "winnable")
    press(page, Keys.RIGHT)
    page.run("location.hash = '#deal=py-19'")
    page.wait_data("deal", "py-19")
    assert page.run("return document.activeElement.dataset.pile") == "stock"
    press(page, Keys.TAB)
    assert page.run("return document.activeElement.id") == "dismiss"
    press(page, Keys.ENTER)
    assert page.run("return table.contains(document.activeElement)")


@pytest.mark.without_solver
def test_what_a_screen_reader_is_given(page):
    moves = moves_of("k3-3")[:8]
    page.open(link("k3-3", moves))
    position = history_of("k3-3", moves).position
    press(page, "t")
    nodes = page.cdp("Accessibility.getFullAXTree")["nodes"]
    named = {
        n["name"]["value"]: n["role"]["value"] for n in nodes if n.get("name", {}).get("value")
    }
    assert named["King of clubs, column 1"] == "button"
    assert named["Column 7, 6 face down, 1 face up"] == "group"
    assert named["Stock, 12 cards"] == "button"
    assert "Column 1: King of clubs." in page.text("#spoken")
    for card in (*position.stock, *sum(position.hidden, ())):
        assert card_name(card) not in " ".join(named)

    page.run("document.querySelector('[data-slot=stock]').click()")
    assert played(page) == [*moves, "d"]
    assert page.text("#spoken p:last-child").startswith("Drew")


@pytest.mark.without_solver
def test_names_and_speech_follow_a_move_by_pointer(page):
    page.open(link("k3-3"))
    for move in ("AHf", "d", "d"):
        make(page, move)
    page.wait("spoken.lastChild.textContent.endsWith('18 left.')")
    names = page.run(
        """return Object.fromEntries([...table.querySelectorAll(".card, .slot")]
            .filter((node) => !node.ariaHidden || node.ariaLabel)
            .map((node) => [node.id.split("-")[1], node.ariaLabel]))"""
    )
    assert names == presenter_of("k3").narration.labels(history_of("k3-3", played(page)).position)
    assert page.find("#slot-fH").get_attribute("aria-owns") == "card-AH"


@pytest.mark.without_solver
def test_a_picked_card_says_so_until_it_is_put_back(page):
    pressed = """return [...table.querySelectorAll("[aria-pressed=true]")].map(({ id }) => id)"""
    page.open(link("k3-3"))
    press(page, Keys.TAB, Keys.TAB)
    press(page, *arrows_to(page, history_of("k3-3", []), "AH"), Keys.ENTER)
    assert page.run(pressed) == ["card-AH"]
    press(page, Keys.ESCAPE)
    assert page.run(pressed) == []

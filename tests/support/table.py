"""Playing the built site with real input events, and reading the table through the page hooks."""

import json

from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from engine.cards import SUITS
from engine.catalogue import VARIANTS
from support.positions import history_of

# Where a card is bound, not where it is in flight: a player need not wait, so tests don't.
_POINTS = """
const table = document.getElementById("table").getBoundingClientRect();
return arguments[0].map((target) => {
    const card = document.getElementById(`card-${target}`);
    const { m41, m42 } = new DOMMatrix(card?.style.transform);
    const node = card ?? document.getElementById(`slot-${target}`);
    const left = table.left + node.offsetLeft + m41, top = table.top + node.offsetTop + m42;
    return [left + node.offsetWidth * 0.3, top + node.offsetWidth * 0.15].map(Math.round);
});"""
_PILES = """return Object.fromEntries([...document.querySelectorAll("[data-card]")].map(
    ({ id, dataset }) => [id.slice(5), `${dataset.pile} ${dataset.face}`]))"""
_SAVE = """const { prefix } = turnThree;
const id = sessionStorage.getItem(`${prefix}last`);
return localStorage[`${prefix}game2:${id}`] ?? localStorage[`${prefix}game:${id}`] ?? null"""


def points(page, *targets):
    return page.run(_POINTS, targets)


def pointer(page):
    """Selenium's pointer actions for this page's device. Finish with `perform`."""
    kind = "touch" if page.touch else "mouse"
    builder = ActionBuilder(page.driver, mouse=PointerInput(kind, kind), duration=0)
    builder.pointer_action.perform = builder.perform
    return builder.pointer_action


def tap(page, target):
    pointer(page).move_to_location(*points(page, target)[0]).pointer_down().pointer_up().perform()


def tap_quickly(page, target, times):
    """The events carry their own times, so that a slow machine cannot spread them out."""
    ((x, y),), now = points(page, target), page.run("return Date.now() / 1000")
    for step in range(2 * times):
        event, lifted = {"timestamp": now + step * 0.06}, step % 2
        if page.touch:
            event |= {
                "type": ("touchStart", "touchEnd")[lifted],
                "touchPoints": [{"x": x, "y": y}][lifted:],
            }
            page.cdp("Input.dispatchTouchEvent", **event)
        else:
            event |= {
                "type": ("mousePressed", "mouseReleased")[lifted],
                "clickCount": step // 2 + 1,
            }
            page.cdp("Input.dispatchMouseEvent", x=x, y=y, button="left", **event)


def drag(page, card, target):
    start, end = points(page, card, target)
    finger = pointer(page).move_to_location(*start).pointer_down()
    finger.move_to_location(*end).pointer_up().perform()


def press(page, *keys):
    ActionChains(page.driver, duration=0).send_keys(*keys).perform()


def make(page, move):
    """By dragging, except for a turn, and for a card that has only one place to go."""
    game = VARIANTS[page.data("deal")[:2]].game
    if move in ("d", "r"):
        tap(page, "turn" if game == "pyramid" else "stock")
    elif len(move) == 2:
        tap(page, move)
    elif game == "pyramid":
        drag(page, move[:2], move[2:])
    else:
        position = history_of(page.data("deal"), played(page)).position
        moved = position.play(move)[1][0]
        drag(page, moved.cards[0], page.run(_TOP, moved.target) or moved.target)


_TOP = """return [...document.querySelectorAll(`[data-pile="${arguments[0]}"]`)]
    .sort((a, b) => a.style.zIndex - b.style.zIndex).pop()?.id.slice(5)"""


_IS_UNDER_MORE = """return [...document.querySelectorAll("#more-dialog :is(button, label)")].some(
    (node) => node.textContent.trim().startsWith(arguments[0]))"""


def choose(page, label, *then):
    """Go through the menu, and its second level if need be, to the button with this text."""
    page.find("#menu").click()
    if page.run(_IS_UNDER_MORE, label):
        click(page, "More")
    for text in (label, *then):
        click(page, text)


def pick(page, *labels):
    """Choose a game and its options in the picker, and play it."""
    page.find("#game").click()
    for text in (*labels, "Play "):
        click(page, text)


def click(page, text):
    page.wait(
        """[...document.querySelectorAll("button, label")].findLast((node) =>
            node.checkVisibility() && node.innerText.trim().startsWith(arguments[0]))""",
        text,
    ).click()


def save(page):
    return json.loads(page.run(_SAVE))


def played(page):
    saved = save(page)
    return saved["moves"].split()[: saved["cursor"]]


def wait_still(page):
    page.wait("document.getAnimations().every((each) => each.playState === 'finished')")


def piles_of(deal, position):
    """The pile and face of each card, from the engine alone."""
    piles = dict.fromkeys(VARIANTS[deal[:2]].cards, "removed up")

    def put(cards, place):
        piles.update(dict.fromkeys(filter(None, cards), place))

    put(getattr(position, "stock", ()), "stock down")
    put(getattr(position, "waste", ()), "waste up")
    for kind, face in ("hidden", "down"), ("columns", "up"):
        for number, cards in enumerate(getattr(position, kind, ()), 1):
            put(cards, f"t{number} {face}")
    for key, card in zip("abcd", getattr(position, "cells", ()), strict=False):
        put([card], f"c{key} up")
    for suit in SUITS if hasattr(position, "foundation") else ():
        put(position.foundation(suit), f"f{suit} up")
    if deal.startswith("py"):
        put(position.stock[-1:], "stock up")
        put(position.cards, "pyramid up")
    if deal.startswith("tp"):
        put(position.cards, "peaks down")
        put(position.free_cards(), "peaks up")
    return piles


def assert_shows(page, deal, moves):
    """Page, engine and save agree on this position."""
    position = history_of(deal, moves).position
    assert (page.data("deal"), save(page)["deal"], played(page)) == (deal, deal, list(moves))
    assert page.run(_PILES) == piles_of(deal, position)
    bonus = position.time_bonus(save(page)["ms"] // 1000) if position.won else 0
    assert page.text("#score") == str(position.score + bonus)

"""Playing the built site with real input events, and reading the table through the page hooks."""

import json

from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from engine.cards import DECK
from engine.klondike.position import COLUMNS, Klondike
from support.positions import history_of

# Where a card is bound, not where it is in flight: a player need not wait, so tests don't.
_POINTS = """
const table = document.getElementById("table").getBoundingClientRect();
return arguments[0].map((target) => {
    const card = document.querySelector(`[data-card="${target}"]`);
    const { m41, m42 } = new DOMMatrix(card?.style.transform);
    const node = card ?? document.getElementById(`slot-${target}`);
    const left = table.left + node.offsetLeft + m41, top = table.top + node.offsetTop + m42;
    return [left + node.offsetWidth * 0.3, top + node.offsetWidth * 0.15].map(Math.round);
});"""
_PILES = """return Object.fromEntries([...document.querySelectorAll("[data-card]")].map(
    ({ dataset }) => [dataset.card, `${dataset.pile} ${dataset.face}`]))"""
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
    """Klondike by dragging, Pyramid by dragging a pair or tapping a King."""
    pyramid = page.data("deal").startswith("py")
    if move in ("d", "r"):
        tap(page, "turn" if pyramid else "stock")
    elif len(move) == 2:
        tap(page, move)
    elif pyramid:
        drag(page, move[:2], move[2:])
    else:
        slot = f"f{move[1]}" if move[2] == "f" else f"t{move[2]}"
        drag(page, move[:2], page.run(_TOP, slot) or slot)


_TOP = """return [...document.querySelectorAll(`[data-pile="${arguments[0]}"]`)]
    .sort((a, b) => a.style.zIndex - b.style.zIndex).pop()?.dataset.card"""


def choose(page, label, *then):
    """Go through the menu to the button with this text."""
    page.find("#menu").click()
    for text in (label, *then):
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


def piles_of(position):
    piles = dict.fromkeys(DECK, "removed up")
    piles |= dict.fromkeys(position.stock, "stock down") | dict.fromkeys(position.waste, "waste up")
    if isinstance(position, Klondike):
        for name, hidden, cards in zip(COLUMNS, position.hidden, position.columns, strict=True):
            piles |= dict.fromkeys(hidden, f"{name} down") | dict.fromkeys(cards, f"{name} up")
        return piles | {c: f"f{c[1]} up" for c in DECK if c in position.foundation(c[1])}
    piles |= dict.fromkeys(position.stock[-1:], "stock up")
    return piles | dict.fromkeys(filter(None, position.cards), "pyramid up")


def assert_shows(page, deal, moves):
    """Page, engine and save agree on this position."""
    position = history_of(deal, moves).position
    assert (page.data("deal"), save(page)["deal"], played(page)) == (deal, deal, list(moves))
    assert page.run(_PILES) == piles_of(position)
    bonus = position.time_bonus(save(page)["ms"] // 1000) if position.won else 0
    assert page.text("#score") == str(position.score + bonus)

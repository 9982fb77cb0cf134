"""A seeded run of careless input, after which page, engine and save must still agree."""

import random

import pytest

from support.positions import history_of, link
from support.table import assert_shows, played, save, wait_still
from ui.table.layout import Room
from ui.table.names import LOOSE, names_of
from ui.table.presenter import Table
from ui.variants.catalogue import presenter_of

DEALS = ("k3-3", "k1-3", "py-19", "k3-4")
BATCH = 50
SIZES = [(320, 568), (390, 844), (844, 390), (900, 600)]
KEYS = [*" ddhtf1234567zzZ", "Enter", "Enter", "Escape", "ArrowLeft", "ArrowUp", "ArrowRight"]

# Events are made in the page, since 2,000 real ones would take too long. A batch may end with the
# pointer still down, so that the resize or reload after it falls into a drag.
PERFORM = """
const at = (share) => {
    const nodes = table.querySelectorAll(".card[aria-label], .slot");
    const { left, top, width } = nodes[Math.floor(share * nodes.length)].getBoundingClientRect();
    return { clientX: left + width / 3, clientY: top + width / 6 };
};
const fire = (type, point, pointerId = 7) => table.dispatchEvent(
    new PointerEvent(type, { ...point, pointerId, isPrimary: pointerId === 7, bubbles: true }));
const nextTask = () => new Promise((resolve) => setTimeout(resolve));
for (const [kind, key, from, to] of arguments[0]) {
    if (kind === "key") {
        const [ctrlKey, shiftKey] = [/^z$/i.test(key), key === "Z"];
        const event = new KeyboardEvent("keydown", { key, ctrlKey, shiftKey, bubbles: true });
        document.activeElement.dispatchEvent(event);
    } else {
        const [start, end] = [at(from), at(kind === "tap" ? from : to)];
        fire("pointerdown", start, kind === "second finger" ? 8 : 7);
        if (to < 0.5) await nextTask(); // so that timers can fall between a press and its end
        fire("pointermove", end);
        if (kind !== "hold") fire(kind === "cancel" ? "pointercancel" : "pointerup", end);
    }
}
await nextTask();"""
NAMED = """return ["aria-label", "aria-owns"].map((name) => Object.fromEntries(
    [...table.querySelectorAll(`[${name}]`)].map(
        (node) => [node.id.slice(5), node.getAttribute(name).replaceAll("card-", "")])))"""
ASTRAY = """
const area = table.getBoundingClientRect();
return [...document.querySelectorAll(".card")].filter((card) => {
    const { left, top, right, bottom } = card.getBoundingClientRect();
    const slot = document.querySelector(`[data-slot="${card.dataset.pile}"]`);
    const offColumn = /^t|^f|stock/.test(card.dataset.pile)
        && Math.abs(left - slot.getBoundingClientRect().left) > 0.5;
    return offColumn || left < area.left || top < area.top
        || right > area.right || bottom > area.bottom;
}).map((card) => card.id)"""


def assert_names(page, history):
    presenter, position = presenter_of(history.deal.variant), history.position
    labels, holds = names_of(Table(presenter, position, presenter.layout(position, Room(900, 600))))
    owned = {pile: " ".join(cards) for pile, cards in holds.items() if cards and pile != LOOSE}
    assert page.run(NAMED) == [labels, owned]


@pytest.mark.without_solver
def test_page_engine_and_save_agree_after_random_input(page, thorough):
    deals, batches = (DEALS, 10) if thorough else (DEALS[:3], 2)
    chance = random.Random(3)
    page.resize(SIZES[0])
    kinds = ["tap"] * 6 + ["drag"] * 4 + ["key"] * 8 + ["hold", "cancel", "second finger"]
    for deal in deals:
        page.open(link(deal))
        for batch in range(batches):
            actions = [
                [chance.choice(kinds), chance.choice(KEYS), chance.random(), chance.random()]
                for _ in range(BATCH)
            ]
            page.run(PERFORM, actions)
            if batch == batches // 2:
                page.reload()
            else:
                page.resize(chance.choice(SIZES))
            assert_shows(page, deal, played(page))
            assert_names(page, history_of(deal, played(page)))
        page.run(PERFORM, [["cancel", "", 0, 0], ["key", "Escape", 0, 0]])
        wait_still(page)
        assert page.run(ASTRAY) == []
        assert len(save(page)["moves"].split()) > batches

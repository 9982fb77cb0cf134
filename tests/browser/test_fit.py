"""Messages, cards and buttons keep out of each other's way in a window of any size."""

from itertools import product

import pytest

from support.languages import prefer
from support.positions import IDLE_MOVES, link, moves_of
from support.table import click

SIZES = [(320, 240), (320, 568), (360, 640), (568, 320), (640, 280), (932, 430), (820, 1180)]
SIZES += [(1280, 551), (1440, 900), (390, 430)]
WIDTHS = [320, 390, 479, 520, 600, 640, 768, 860, 1100, 1200, 1920]
HEIGHTS = [240, 256, 300, 360, 430, 520, 521, 600, 720, 1080]
LONGEST = "Это очень длинная подсказка, und sie wird in der Übersetzung noch länger. " * 4
OFFERS = ["Zurückspulen", "Rückgängig", "Начать заново", "Neues Spiel", "Разбор партии"]
LABELS = ["Меню", "Новая", "Neues Spiel", "Fertig", "Kann ich gewinnen?", "Подсказка"]
LABELS += ["Wiederholen", "Rückgängig"]

LENGTHEN = """const [text, offers, labels] = arguments;
const all = (selector) => document.querySelectorAll(selector);
document.getElementById("message").textContent = text;
document.getElementById("notice").dataset.offers = offers.length;
offers.forEach((textContent, i) =>
    Object.assign(all("#offers button")[i], { hidden: false, textContent }));
labels.forEach((label, i) => (all("#toolbar button > span")[i].textContent = label));
document.getElementById("title").textContent = "Vegas, drei Karten";"""
_LOOK = """const box = (node) => node.getBoundingClientRect();
const shown = (query) => [...document.querySelectorAll(query)].filter((n) => n.checkVisibility());
"""
BOXES = f"""{_LOOK}
return shown(arguments[0]).map((node) => Object.values(box(node).toJSON()).map(Math.round))"""
MISFITS = f"""{_LOOK}
const shared = (a, b) => [Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
const meet = (a, b) => a !== b && Math.min(...shared(box(a), box(b))) > 0.5;
const leaves = (outer) => (node) => shared(box(node), box(outer)).some(
    (length, i) => length < [box(node).width, box(node).height][i] - 1);
const [table, notice, dismiss] = shown("#table, #notice, #dismiss");
const pieces = shown("#table > .card:not(.gone), .slot");
const frame = shown("#game, #tally, #toolbar button");
const reached = document.elementFromPoint(box(dismiss).x + 22, box(dismiss).y + 22);
return [
    ["off the table", pieces.filter(leaves(table))],
    ["off the screen", [table, notice, ...frame].filter(leaves(document.body))],
    ["under the message", [...pieces, ...frame].filter((node) => meet(node, notice))],
    ["under a button", frame.filter((a) => frame.some((b) => meet(a, b)))],
    ["out of the message", shown("#notice > *").filter(leaves(notice))],
    ["too small", shown("#game, #toolbar button, #notice button").filter(
        (node) => Math.min(box(node).width, box(node).height) < 43.5)],
    ["covered", dismiss.contains(reached) ? [] : [dismiss]],
].flatMap(([fault, nodes]) => nodes.map((node) => node.id + " " + fault));"""
CUT_OFF = """return [...document.querySelectorAll("#message, #offers")]
    .filter((node) => node.scrollHeight > node.clientHeight + 1).map((node) => node.id)"""


def flip(page, names):
    page.find("#menu").click()
    click(page, "Settings")
    for name in names:
        page.run("document.getElementsByName(arguments[0])[0].click()", name)
    page.find("#settings-dialog .heading button").click()


def ask_for_a_hint(page):
    page.find("#hint").click()
    page.wait("document.querySelector('#message[data-move]')")


def test_the_longest_message_covers_nothing_and_moves_no_card(page, thorough):
    page.emulate_media({"prefers-reduced-motion": "reduce"})
    page.open()
    misfits = []
    for turn, settings in enumerate((["large_print", "low_stock"], ["large_print", "left_handed"])):
        flip(page, settings)
        for game, (deal, moves) in enumerate((("py-19", 5), ("k3-3", 85))):
            page.run("location.hash = arguments[0]", link(deal, moves_of(deal)[:moves]))
            page.wait_data("deal", deal)
            ask_for_a_hint(page)
            every = [*SIZES, *product(WIDTHS, HEIGHTS)]
            for size in every if thorough else SIZES[(turn + game) % 2 :: 2]:
                page.resize(size)
                page.run(LENGTHEN, LONGEST, OFFERS, LABELS)
                misfits += [(deal, turn, size, fault) for fault in page.run(MISFITS)]
            page.next_frame()
            cards = page.run(BOXES, "#table > .card")
            page.find("#dismiss").click()
            page.next_frame()
            assert page.run(BOXES, "#table > .card") == cards
    assert misfits == []


def test_the_buttons_of_show_me_stay_put(page):
    def press_and_look(command, text=""):
        """In one script, so that the solver's next move cannot come between."""
        press = """document.querySelector(`#offers [data-do=${arguments[1]}]`).click();
        document.getElementById("message").append(arguments[2]);"""
        return page.run(press + BOXES, "#notice button", command, text)

    page.emulate_media({"prefers-reduced-motion": "reduce"})
    page.open(link("k3-3"))
    page.wait_data("outlook", "winnable")
    page.find("#menu").click()
    click(page, "Show me")
    page.wait("document.querySelector('#offers [data-do=pause]')")
    press_and_look("pause")
    for size in ((1440, 900), (1280, 551), (320, 568), (568, 320)):
        page.resize(size)
        places = page.run(BOXES, "#notice button")
        assert len(places) == 4
        for command, text in (("play", ""), ("pause", ""), ("step", ""), ("step", LONGEST)):
            assert press_and_look(command, text) == places, (size, command)


@pytest.mark.parametrize("language", ["ru", "de"])
def test_a_dead_end_is_not_cut_off_under_the_tallest_columns(page, language):
    deal, *moves = IDLE_MOVES.split()
    prefer(page, language)
    page.open(link(deal, moves))
    page.find("#hint").click()
    page.wait("document.querySelector('#message[data-move=none]')?.textContent.includes('53')")
    for size in ((360, 700), (390, 664), (320, 568), (844, 390)):
        page.resize(size)
        assert page.run(CUT_OFF) == [], size

"""A tour of the game in a language without Latin letters, looking for any that are left."""

import re
import threading
from functools import partial

import pytest

from support.languages import PSEUDO, prefer, pseudo, pseudo_language
from support.positions import link, own_moves
from support.table import drag, make, press
from tools.host import Fault
from tools.site.assemble import assemble

# All that can be shown or read out, whether or not it is now.
TEXTS = """
const READ = /^(alt|title|placeholder|label|aria-(label|description|roledescription|valuetext))$/;
return [...document.querySelectorAll("title, body *")].flatMap((node) => {
    if (!node.translate || node.closest("script, style, noscript")) return [];
    const own = [...node.childNodes].filter((child) => child instanceof Text);
    const drawn = ["::before", "::after"].map((part) => getComputedStyle(node, part).content);
    const texts = [
        ...own.map(({ data }) => data),
        ...[...node.attributes].filter(({ name }) => READ.test(name)).map(({ value }) => value),
        ...drawn.flatMap((content) => content.replace(/url\\(.*?\\)/g, "").match(/".*?"/g) ?? []),
        node.matches("textarea, [type=text]") ? node.value : "",
    ];
    return texts.map((text) => [node.closest("[id]")?.id ?? node.tagName, text]);
})"""
OPEN = """const button = document.body.appendChild(document.createElement("button"));
Object.assign(button.dataset, { do: "open", with: arguments[0] });
button.click();
button.remove()"""
DIALOGS = "return [...document.querySelectorAll('dialog')].map(({ id }) => id.slice(0, -7))"
ILLEGAL = {"k3-3": ("8S", "6H"), "py-1": ("TH", "TS")}
# The game's name, links and the names of files.
NOT_WORDS = re.compile(r"^Turn Three(?= ·)|https?://\S+|\S+\.(wasm|json)\b")


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    return assemble(languages=[pseudo_language(tmp_path_factory.mktemp("locale"))])


@pytest.fixture
def english(page, host, translated):
    """Looks at the page, and gives all the English that it has seen so far."""
    host.files = translated
    prefer(page, PSEUDO)
    seen = set()

    def look():
        texts = page.run(TEXTS)
        assert any(pseudo("Undo") in text for _, text in texts)
        latin = (each for each in texts if re.search("[A-Za-z]{2}", NOT_WORDS.sub("", each[1])))
        seen.update(f"#{where}: {text.strip()}" for where, text in latin)
        return sorted(seen)

    return look


def visit_dialogs(page, english):
    for name in page.run(DIALOGS):
        page.run(OPEN, name)
        page.wait("document.getElementById(arguments[0]).open", f"{name}-dialog")
    page.run("document.querySelector('dialog[open]').close()")
    english()  # each dialog keeps what it was filled with


def after_message(page, act):
    before = page.text("#message")
    act()
    shown = "document.getElementById('message').textContent"
    page.wait(f"{shown} && {shown} !== arguments[0]", before)


def test_play_and_every_dialog(page, english):
    for deal, cards in ILLEGAL.items():
        page.open(f"#deal={deal}")
        english()
        press(page, "t")
        after_message(page, partial(drag, page, *cards))
        english()
        page.wait_data("outlook", "winnable")
        after_message(page, page.find("#hint").click)
        english()
        page.find("#status").click()
        make(page, "d")
        english()
    visit_dialogs(page, english)

    *start, last = own_moves("k3-3")
    page.open(link("k3-3", start))
    english()
    make(page, last)
    page.wait("!document.getElementById('win').hidden")
    visit_dialogs(page, english)
    assert english() == []

    page.run("document.getElementById('hint').ariaLabel = 'Left in English'")
    assert english() == ["#hint: Left in English"]


@pytest.mark.without_solver
def test_the_painted_table_and_the_loading_and_failure_screens(page, host, english):
    def open_painted(tag):
        prefer(page, tag)
        page.open(state="loading")
        page.wait("document.getElementById('table')?.dataset.painted")
        page.wait("document.getElementById('progress').value > 0")

    host.cache_control = "no-store"
    page.before_each_page("delete Navigator.prototype.serviceWorker")
    for painted_in, title in ((PSEUDO, "Turn 3"), ("en", "Turn Three")):
        host.faults = {}
        prefer(page, painted_in)
        page.open("#deal=k3-3")
        held = host.faults["*.wasm"] = Fault(hold=threading.Event())
        open_painted(PSEUDO)
        assert pseudo(title) in page.text("#title")
        english()
        held.hold.set()

    host.faults["*.wasm"] = Fault(503)
    page.open(state="failed")
    assert english() == []
    page.console()

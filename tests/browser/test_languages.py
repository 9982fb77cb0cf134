"""Choosing a language, and being spared English on the way to it."""

import re
import threading

import pytest

from support.languages import PSEUDO, prefer, pseudo, pseudo_language
from support.releases import table, turn_stock
from support.table import choose
from tools.host import Fault
from tools.site.assemble import assemble
from tools.site.languages import Language

LANGUAGE = "return document.documentElement.lang"
CHOOSE = """const control = document.getElementById("language");
control.value = arguments[0];
control.dispatchEvent(new Event("change", { bubbles: true }))"""


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    language = pseudo_language(tmp_path_factory.mktemp("locale"))
    return assemble(languages=[language, Language("pt-BR", language.compiled)])


@pytest.fixture(autouse=True)
def serve_it(host, translated):
    host.files = translated


def languages_sent(host):
    return {sent.path.split("/")[1] for sent in host.sent if sent.path.startswith("locale-")}


def test_the_first_language_that_we_have_is_taken(page, host):
    host.faults["*.wasm"] = Fault(503)  # Python has no part in this.
    for wishes, expected in {
        ("it-IT", "el-CY", "en"): "el",
        ("pt-PT",): "pt-BR",
        ("pt",): "pt-BR",
        ("en-GB", "el"): "en",
        ("it-IT",): "en",
    }.items():
        prefer(page, *wishes)
        page.open(state="failed")
        assert page.run(LANGUAGE) == expected
    page.console()


@pytest.mark.offline
@pytest.mark.without_solver
def test_nothing_shows_until_the_language_has_come_and_then_it_works_offline(page, host):
    arrive = threading.Event()
    host.faults["locale-*"] = Fault(hold=arrive)
    prefer(page, PSEUDO)
    page.open(state="loading")
    page.wait("document.readyState !== 'loading' && document.styleSheets.length")
    assert page.run("return document.body.innerText") == ""
    arrive.set()
    page.wait_data("offline", "ready")
    assert pseudo("Undo") in page.run("return document.body.innerText")
    assert languages_sent(host) == {f"{PSEUDO}.json"}

    host.stop()
    page.reload()
    assert page.text("#undo") == pseudo("Undo")
    page.run(CHOOSE, "pt-BR")
    page.wait("document.getElementById('language-fault').textContent")
    assert page.find("#language").get_property("value") == PSEUDO
    page.console()


@pytest.mark.without_solver
def test_settings_changes_the_language_and_keeps_the_game(page, host, thorough):
    page.open("#deal=k3-3")
    turn_stock(page)
    game = table(page)
    assert languages_sent(host) == set()
    choose(page, "Settings")
    assert {"English", "Ελληνικά"} == set(page.find("#language").text.split("\n"))
    there_and_back = [(PSEUDO, pseudo("Undo")), ("en", "Undo")]
    for code, undo in there_and_back if thorough else there_and_back[:1]:
        page.mark_page()
        page.run(CHOOSE, code)
        page.wait_new_page()
        assert (page.run(LANGUAGE), page.text("#undo"), table(page)) == (code, undo, game)


@pytest.mark.without_solver
def test_the_calendar_follows_the_region(page, thorough):
    american, others = r"\w+ \d+,", r"\d+ \w+ "
    regions = [
        ("en-US,en", "Sun", american),
        ("tr,en-US,en", "Mon", others),  # Browsers have no English of Turkey.
        ("it-IT,it,en-US,en", "Mon", others),
        ("en-GB", "Mon", others),
    ]
    for wishes, first_day, month in regions if thorough else regions[:2]:
        prefer(page, *wishes.split(","))
        page.open()
        choose(page, "Today")
        assert page.text(".week span") == first_day
        assert re.match(month, page.find("#days button").get_attribute("aria-label"))


@pytest.mark.without_solver
def test_without_its_language_the_game_starts_in_english(page, host, translated):
    host.files = translated | {path: b"<p>Not found" for path in translated if "locale-" in path}
    prefer(page, PSEUDO)
    page.open()
    assert (page.run(LANGUAGE), page.find("#undo").text) == ("en", "Undo")


@pytest.mark.without_solver
def test_with_english_alone_there_is_nothing_to_choose(page, host):
    host.files = assemble(languages=[])
    page.open(state="loading")
    page.wait("document.readyState !== 'loading'")
    assert page.find("#languages").get_property("hidden")

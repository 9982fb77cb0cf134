"""Finding the messages, and checking their translations."""

import json

import pytest
from babel.messages import Catalog

from tools.messages.check import CARD_NAMES, faults
from tools.messages.extract import extract
from tools.messages.markup import parse, written
from tools.messages.passages import passages
from tools.messages.update import begin, read, update, write
from tools.npm import install_packages
from tools.project import ToolError
from tools.site.languages import LOCALE, compile_language, language_options, translate

MOVES = ("{n} move", "{n} moves")


def messages(html):
    return [passage.message for passage in passages(parse(html))]


def test_every_translation_is_whole_and_in_step_with_the_sources():
    template = extract()
    found = {path.name: list(faults(read(path), template)) for path in LOCALE.glob("*.po")}
    assert {name: each for name, each in found.items() if each} == {}, "run build.py messages"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<ul><li>One\n  <b>bold</b> word</li><li>Two</li></ul>", ["One <b>bold</b> word", "Two"]),
        ('<button><svg><use href="#i"/></svg>Undo</button>', ["Undo"]),
        ("<p>Tap <svg></svg> twice</p>", ["Tap <svg/> twice"]),
        ('<p>See <a href="a">this</a>, <a href="b">it</a></p>', ["See <a>this</a>, <a2>it</a2>"]),
        ('<p>See <a title="Terms">this</a></p>', ["See <a>this</a>", "Terms"]),
        ("<li>Rules <ul><li>First</li></ul></li>", ["Rules", "First"]),
        ('<input placeholder="Deal" aria-label="No"><img alt="Ace">', ["No", "Deal", "Ace"]),
        ('<meta name="description" content="A game"><meta name="x" content="no">', ["A game"]),
        ("<p>Q &amp; A &lt; more</p>", ["Q & A < more"]),
        ('<p translate="no">Name</p><td>+5</td><kbd>H</kbd><div>{{part menu}}</div>', []),
    ],
)
def test_html_is_cut_into_whole_texts(html, expected):
    assert messages(html) == expected
    assert written(parse(html)) == html


def test_a_translation_gets_the_markup_back_in_its_own_order():
    (passage,) = passages(parse('<p><svg></svg> <a href="a">One</a> or <a href="b">two</a></p>'))
    html = passage.reworded("<a2>2</a2> & <a>1</a> <i x>")
    assert html == '<svg></svg> <a href="b">2</a> &amp; <a href="a">1</a> &lt;i x&gt;'
    with pytest.raises(ToolError, match="markup"):
        passage.reworded("<a>1<a2></a>2</a2>")


@pytest.mark.parametrize("html", ["<p><b>Open</p>", "<div>"])
def test_html_that_does_not_nest_is_refused(html):
    with pytest.raises(ToolError, match="closes"):
        parse(html)


def test_every_kind_of_source_is_searched(tmp_path):
    sources = {
        "web/parts/a.html": '<!-- Translators: a verb -->\n<p data-context="deal"><b>Open</b></p>',
        "web/js/a.js": 'fail(_("No {file}", { file }));',
        "py/engine/a.py": 'N_("Bad")',
        "py/ui/b/a.py": '# Translators: short\nngettext("a", "b", n)',
        "py/ui/a/a.py": 'pgettext("suit", "c", d=_("e"), f=g("h"))',
    }
    for name, text in sources.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    found = {(each.context, each.id): each.auto_comments for each in extract(tmp_path) if each.id}
    assert found == {
        ("deal", "Open"): ["<b>", "a verb"],
        (None, "No {file}"): [],
        (None, "Bad"): [],
        (None, ("a", "b")): ["short"],
        ("suit", "c"): [],
        (None, "e"): [],
    }


def faults_of(code, translations):
    template, catalogue = Catalog(), begin(code)
    for message, text in translations.items():
        template.add(message, locations=[(CARD_NAMES, 0)])
        catalogue.add(message, text)
    return [fault.rpartition(": ")[0] for fault in faults(catalogue, template)]


@pytest.mark.parametrize(
    ("code", "translations", "expected"),
    [
        ("de", {"Deal {deal}": "Spiel {deal}"}, []),
        ("de", {"Deal {deal}": ""}, ["missing"]),
        ("de", {"Deal {deal}": "Spiel"}, ["mismatched blank {deal}"]),
        ("de", {"Deal": "Spiel {spiel}"}, ["mismatched blank {spiel}"]),
        ("de", {"Deal {deal}": "Spiel {deal"}, ["a stray brace"]),
        ("de", {"Deal {deal}": "Spiel {deal:acc}"}, ["{deal} is not a card, and has no forms"]),
        ("de", {"A <b>deal</b>": "Ein Spiel"}, ["mismatched markup"]),
        ("de", {"A <b>deal</b>": "Ein </b>Spiel<b>"}, ["mismatched markup"]),
        ("de", {MOVES: ("ein Zug", "{n} Züge")}, []),
        ("de", {MOVES: ("ein Zug", "")}, ["missing"]),
        ("ru", {MOVES: ("ход", "{n} хода", "{n} ходов")}, ["mismatched blank {n}"]),  # also 21
        ("ru", {MOVES: ("{n} ход", "{n} хода")}, ["not 3 plural forms"]),
        ("de", {"Ace of {suit}": "{suit}-Ass | acc: das {suit}-Ass", "{card}": "{card:Acc}"}, []),
        (
            "de",
            {"Ace of {suit}": "{suit} | acc: x", "2 of {suit}": "{suit}", "{card}": "{card:acc}"},
            ["the form 'acc' is not declared in every card's name"],
        ),
    ],
)
def test_faults_in_a_translation(code, translations, expected):
    assert faults_of(code, translations) == expected


def test_a_language_is_begun_translated_outdated_and_built(tmp_path):
    path, before, after = tmp_path / "pt-BR.po", Catalog(), Catalog()
    for message in ("Undo 100% of it", "Play this deal", "Gone"):
        before.add(message)
    for message in ("Undo 100% of it", "Play this deal now", "Brand new"):
        after.add(message)
    catalogue = update(path, before)
    for message in filter(lambda message: message.id, catalogue):
        message.string = f"«{message.id}»"
    write(path, catalogue)
    assert list(faults(read(path), before)) == []
    assert "stale: 'Gone'" in faults(read(path), after)

    updated = update(path, after)
    assert list(faults(updated, after)) == ["fuzzy: 'Play this deal now'", "missing: 'Brand new'"]
    text = path.read_bytes()
    update(path, after)
    assert (path.read_bytes(), b"python-format" in text) == (text, False)

    install_packages()
    language = compile_language(path, tmp_path)
    assert ">Português (Brasil)<" in language_options([language])
    html = '<p title="Brand new">Undo 100% of it</p><p>Play this deal now</p>'
    page, files = translate(html, 'fail(_(\n"Undo 100% of it"))', [language])
    assert page.startswith('<p data-words="0" title=')
    words = json.loads(files["pt-BR.json"])
    assert words["scripts"] == {"Undo 100% of it": "«Undo 100% of it»"}
    assert words["page"] == [
        {"title": "Brand new", "#html": "«Undo 100% of it»"},
        {"#html": "Play this deal now"},
    ]

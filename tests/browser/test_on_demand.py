"""Files that are no part of the first load: themes follow it, and a language comes when used."""

import threading

import pytest

from support.releases import LOOK_FOR_UPDATE, accept_update
from tools.host import Fault
from tools.site.assemble import assemble, theme_files
from tools.site.languages import Language, shipped_languages

pytestmark = [pytest.mark.offline, pytest.mark.without_solver]

FETCH = """return fetch(arguments[0], { cache: "no-store" }).then((r) => r.text(), () => null)"""
HELD = "(await Promise.all(arguments[0].map((path) => caches.match(path)))).every(Boolean)"


def with_themes(**themes):
    return assemble(themes=theme_files() | {name: text.encode() for name, text in themes.items()})


def path_of(site, name):
    return next(path for path in site if path.endswith((f"/{name}", f"/{name}.json")))


def themes_of(site):
    return {path: site[path].decode() for path in site if path.startswith("themes-")}


def test_every_theme_follows_the_first_load_and_works_offline_after_an_update(page, host):
    old = with_themes(changed="1", spoilt="2")
    new = with_themes(changed="one", spoilt="2", added="3")
    host.files = old | {path_of(old, "spoilt"): b"Not found"}
    arrive = threading.Event()
    host.faults["themes-*"] = Fault(hold=arrive)
    page.open()
    page.wait_data("offline", "ready")  # with no theme in hand
    arrive.set()
    page.wait(HELD, list(themes_of(old).keys() - {path_of(old, "spoilt")}))

    host.files = new
    assert page.run(LOOK_FOR_UPDATE) == "installed"
    fetched = {sent.path for sent in host.sent} & set(themes_of(new))
    assert fetched == {path_of(new, name) for name in ("changed", "spoilt", "added")}
    host.stop()
    accept_update(page)
    page.wait_data("offline", "ready")
    assert {path: page.run(FETCH, path) for path in themes_of(new)} == themes_of(new)
    page.console()


def test_a_language_that_was_used_works_offline_after_an_update_and_the_rest_never_come(page, host):
    early, same, late, spoilt, unused = codes = ("de", "es", "fr", "ja", "ru")
    before, after, *_ = (language.compiled for language in shipped_languages())
    old = assemble(languages=[Language(code, before) for code in codes])
    new = assemble(
        languages=[Language(code, before if code in (same, spoilt) else after) for code in codes]
    )
    host.files = old | {path_of(old, spoilt): b"Not found"}
    fetch_early = f"fetch({path_of(old, early)!r}).then((response) => response.text())"
    page.before_each_page(f"if (!navigator.serviceWorker.controller) {fetch_early}")
    page.open()
    page.wait_data("offline", "ready")
    assert page.run(FETCH, path_of(old, same)) == old[path_of(old, same)].decode()
    page.run(FETCH, path_of(old, spoilt))

    host.files = old | new
    assert page.run(LOOK_FOR_UPDATE) == "installed"
    assert page.run(FETCH, path_of(old, late)) == old[path_of(old, late)].decode()
    page.wait(HELD, [path_of(new, late)])
    sent = {sent.path for sent in host.sent}
    assert not sent & {path_of(old, unused), path_of(new, unused), path_of(new, same)}

    host.stop()
    accept_update(page)
    page.wait_data("offline", "ready")
    assert len(page.run("return caches.keys()")) == 1
    for path in (path_of(new, code) for code in (early, same, late)):
        assert page.run(FETCH, path) == new[path].decode()
    assert page.run(FETCH, path_of(new, spoilt)) is None
    page.console()

"""Files that are fetched at their first use, and kept from then on."""

import pytest

from support.releases import LOOK_FOR_UPDATE, accept_update
from tools.site.assemble import assemble, theme_files

pytestmark = pytest.mark.offline

FETCH = """return fetch(arguments[0], { cache: "no-store" }).then((r) => r.text(), () => null)"""


def release(**themes):
    return assemble(themes=theme_files() | {name: text.encode() for name, text in themes.items()})


def path_of(site, name):
    return next(path for path in site if path.startswith("themes-") and path.endswith(f"/{name}"))


@pytest.mark.without_solver
def test_what_was_used_works_offline_after_an_update_and_the_rest_never_comes(page, host):
    old = release(early="1", same="2", late="3", spoilt="4", unused="5")
    new = release(early="one", same="2", late="three", spoilt="4", unused="five")
    host.files = old | {path_of(old, "spoilt"): b"Not found"}
    early = f"fetch({path_of(old, 'early')!r}).then((response) => response.text())"
    page.before_each_page(f"if (!navigator.serviceWorker.controller) {early}")
    page.open()
    page.wait_data("offline", "ready")
    assert page.run(FETCH, path_of(old, "same")) == "2"
    page.run(FETCH, path_of(old, "spoilt"))

    host.files = old | new
    assert page.run(LOOK_FOR_UPDATE) == "installed"
    assert page.run(FETCH, path_of(old, "late")) == "3"
    page.wait("caches.match(arguments[0]).then(Boolean)", path_of(new, "late"))
    sent = {sent.path for sent in host.sent}
    assert not sent & {path_of(old, "unused"), path_of(new, "unused"), path_of(new, "same")}

    host.stop()
    accept_update(page)
    page.wait_data("offline", "ready")
    assert len(page.run("return caches.keys()")) == 1
    found = [page.run(FETCH, path_of(new, name)) for name in ("early", "same", "late", "spoilt")]
    assert found == ["one", "2", "three", None]
    page.console()

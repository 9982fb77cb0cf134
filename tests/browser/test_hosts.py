"""Hosts that answer wrongly or move the site, and browsers that are too old for it."""

import pytest

from support.releases import table, turn_stock
from tools.host import Fault
from tools.site.assemble import assemble
from tools.site.page import Publication

NOT_FOUND = b"<!doctype html><title>Not found</title>"


def big_files(host):
    return [sent.path for sent in host.sent if sent.path.endswith((".wasm", ".zip"))]


@pytest.mark.parametrize("names", [(".wasm", ".zip"), ("/start.js", "/style.css")])
@pytest.mark.offline
@pytest.mark.without_solver
def test_a_not_found_page_that_the_browser_has_cached_is_mended_by_reload(page, host, site, names):
    host.files = site | {path: NOT_FOUND for path in site if path.endswith(names)}
    host.faults = {f"*{name}": Fault(content_type="text/html", cached=True) for name in names}
    page.open(state="failed")
    assert "sent a web page in place of" in page.text("#failure-text")
    host.files, host.faults = site, {}
    page.reload()
    page.wait_data("offline", "ready")
    page.console()


def test_half_a_page_says_so(page, host, site):
    whole = site["index.html"]
    host.files = site | {"index.html": whole[: whole.rindex(b"<dialog")]}
    page.open(state="failed")
    assert "Only part of its page arrived" in page.text("#failure-text")


@pytest.mark.offline
@pytest.mark.without_solver
def test_under_a_fixed_storage_name_games_follow_the_site_to_a_new_path(page, host):
    host.files = assemble(publication=Publication(storage_name="my game"))
    page.open("#deal=k3-3")
    turn_stock(page)
    page.wait_data("offline", "ready")
    game = table(page)
    page.run("sessionStorage.clear()")
    host.base = "/upload-2/"
    page.site = host.url
    page.open()
    assert (page.run("return turnThree.prefix"), table(page)) == ("turn-three:my game:", game)
    page.wait_data("offline", "ready")
    assert len(page.run("return caches.keys()")) == 2
    page.console()  # The old path's worker looks for its release in vain.


@pytest.mark.without_solver
def test_an_old_browser_is_told_which_will_do_before_the_download(page, host):
    def assert_turned_away():
        page.open(state="failed")
        assert "Safari 16.4, Chrome 112, Firefox 114 or newer" in page.text("#failure-text")

    for agent in ("Chrome/111.0.0.0 Safari/537.36 Edg/111.0", "Gecko/20100101 Firefox/113.0"):
        page.cdp("Emulation.setUserAgentOverride", userAgent=f"Mozilla/5.0 {agent}")
        assert_turned_away()
    page.cdp("Emulation.setUserAgentOverride", userAgent="Version/16.3 Safari/605.1.15")
    page.before_each_page("if (/Version/.test(navigator.userAgent)) delete CompressionStream")
    assert_turned_away()
    assert big_files(host) == []

    page.cdp("Emulation.setUserAgentOverride", userAgent="Chrome/112.0.0.0 Safari/537.36")
    page.open()

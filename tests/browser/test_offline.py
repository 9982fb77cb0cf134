"""The first load, and life without the network after it."""

from collections import Counter

import pytest

from support.releases import table, turn_stock

pytestmark = pytest.mark.offline

FIRST_LOAD_BYTES = 4_300_000
CACHED = """return caches.keys().then((names) => Promise.all(names.map(async (name) =>
    (await (await caches.open(name)).keys()).map(({ url }) => url)))).then((urls) => urls.flat())"""


def essential(paths):
    return {path for path in paths if not path.startswith(("themes-", "locale-", "preview.jpg"))}


def open_and_settle(page):
    """Wait until both workers have all that they need."""
    page.open("#deal=k3-3")
    page.wait_data("offline", "ready")
    page.wait_data("outlook", "winnable")


def test_after_one_small_load_a_restarted_browser_needs_no_server(page, host, site):
    host.gzip = True
    open_and_settle(page)
    fetched = Counter(sent.path for sent in host.sent)
    fetched["sw.js"] = 1  # The browser looks for a new release whenever a worker starts.
    assert set(fetched.values()) == {1}
    assert essential(fetched) == essential(site)
    assert sum(sent.size for sent in host.sent) <= FIRST_LOAD_BYTES
    assert page.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []
    turn_stock(page)
    left = table(page)

    host.stop()
    page.restart()
    page.open()
    assert table(page) == left
    page.wait_data("offline", "ready")
    page.open("index.html?utm_source=chat&deal=k1-7")
    assert page.data("deal") == "k1-7"
    page.wait_data("outlook", "winnable")


def test_the_big_files_come_once_from_a_host_that_forbids_caching(page, host):
    host.cache_control = "no-store"
    open_and_settle(page)
    big = Counter(sent.path for sent in host.sent if sent.path.endswith((".wasm", ".zip")))
    assert list(big.values()) == [1, 1, 1]


def test_a_return_visit_compiles_from_the_response_or_failing_that_from_its_bytes(page):
    page.before_each_page(
        """const { compileStreaming } = WebAssembly;
        WebAssembly.compileStreaming = async (response) => {
            window.streamed = (await response).url;
            if (sessionStorage.refuse) throw new TypeError("refused");
            return compileStreaming(response);
        };"""
    )
    open_and_settle(page)
    assert page.run("return window.streamed") is None  # a first visit shows its progress
    for refuse in ("", "yes"):
        page.run("sessionStorage.refuse = arguments[0]", refuse)
        page.reload()
        assert page.run("return window.streamed").endswith(".wasm")


@pytest.mark.without_solver
def test_a_cache_that_another_app_deleted_is_filled_again(page, site):
    page.open()
    page.wait_data("offline", "ready")
    page.run("return caches.keys().then((all) => Promise.all(all.map((c) => caches.delete(c))))")
    page.reload()
    page.wait_data("offline", "ready")
    cached = [url.removeprefix(page.site) for url in page.run(CACHED)]
    assert essential(cached) >= essential(site) - {"sw.js"}

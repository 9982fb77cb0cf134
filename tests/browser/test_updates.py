"""A new release arrives: whole, in part, or to replace a broken one."""

import pytest

from support.releases import (
    LOOK_FOR_UPDATE,
    accept_update,
    next_release,
    release_of,
    running_release,
    table,
    turn_stock,
)
from tools.host import Fault

pytestmark = pytest.mark.offline

UPDATE_BYTES = 650_000
OTHER_CACHES = ["another-app", "turn-three:/games/:1", "turn-three:/games/solitaire/beta/:1"]


@pytest.fixture(scope="module")
def newer():
    return next_release()


def install_and_play(page):
    page.open("#deal=k3-3")
    page.wait_data("offline", "ready")
    turn_stock(page)
    return running_release(page), table(page)


@pytest.mark.without_solver
def test_an_update_is_small_is_offered_and_keeps_the_game_in_two_tabs(page, host, newer):
    old, game = install_and_play(page)
    page.run("return Promise.all(arguments[0].map((name) => caches.open(name)))", OTHER_CACHES)
    first = page.new_tab()
    page.open()

    host.files, host.gzip, host.sent = newer, True, []
    assert page.run(LOOK_FOR_UPDATE) == "installed"
    assert running_release(page) == old
    accept_update(page)
    new = running_release(page)
    assert (new != old, table(page)) == (True, game)
    assert not [sent for sent in host.sent if sent.path.startswith(("runtime-", "art-"))]
    assert sum(sent.size for sent in host.sent) < UPDATE_BYTES

    # The other tab is not disturbed, and can still load its own release's files.
    host.stop()
    page.wait_data("offline", "ready")
    page.driver.close()
    page.driver.switch_to.window(first)
    assert running_release(page) == old
    assert page.run("return fetch(document.querySelector('script[src]').src).then((r) => r.ok)")
    turn_stock(page)
    game = table(page)
    accept_update(page)
    assert (running_release(page), table(page)) == (new, game)

    page.wait_data("offline", "ready")
    ours = page.run("return turnThree.prefix") + new
    assert sorted(page.run("return caches.keys()")) == sorted([*OTHER_CACHES, ours])


@pytest.mark.without_solver
def test_a_spoilt_install_leaves_the_old_release_working_offline(page, host, site, newer):
    old, game = install_and_play(page)
    archive = next(path for path in newer if path.endswith("app.zip"))
    spoilt = [
        (newer, {archive: Fault(cut=True)}),
        (newer, {archive: Fault(404)}),
        (newer | {archive: site["index.html"]}, {}),  # A host that answers everything with a page.
        (newer | {"index.html": site["index.html"]}, {}),  # A deployment that is half done.
        (newer | {"index.html": newer["index.html"][:-500]}, {}),  # A page that is half uploaded.
    ]
    for host.files, host.faults in spoilt:
        assert page.run(LOOK_FOR_UPDATE) == "redundant"
        assert len(page.run("return caches.keys()")) == 1
    assert not page.find("#update").is_displayed()

    host.stop()
    page.console()
    page.reload()
    assert (running_release(page), table(page)) == (old, game)

    host.files = newer
    host.start()
    assert page.run(LOOK_FOR_UPDATE) == "installed"
    page.find("#update-later").click()
    assert not page.find("#update").is_displayed()


@pytest.mark.without_solver
def test_a_release_with_broken_python_says_so_and_is_replaced_unasked(page, host, newer):
    _, game = install_and_play(page)
    host.files = release_of("def start(): 1 / 0")
    page.run(LOOK_FOR_UPDATE)
    page.mark_page()
    page.find("#update-now").click()
    page.wait_new_page(state="failed")
    assert "ZeroDivisionError: division by zero" in page.find("#failure-text").text

    host.files = newer
    page.find("#reload").click()
    page.wait_data("state", "ready")
    assert running_release(page).encode() in newer["sw.js"]
    assert table(page) == game
    page.console()

"""A return starts from a snapshot of Python's memory, which is never more than a cache."""

import pytest

from support.releases import LOOK_FOR_UPDATE, accept_update, next_release, table, turn_stock
from support.snapshots import (
    FAULTS,
    FULL,
    has_snapshot,
    in_python,
    resumed,
    snapshot_holds,
    spoil,
    wait_for_snapshot,
    with_way_to_python,
)

pytestmark = pytest.mark.offline

DEAL = "k3-16180339"  # Quickly solved, since the snapshot waits for the solver.
WATCH_WORKERS = """window.started = [];
window.Worker = class extends Worker {
    constructor(url, options) { super(url, options); started.push(String(url)); }
    terminate() { window.ended = true; super.terminate(); }
};"""
AS_A_NEWCOMER = """localStorage.clear();
sessionStorage.clear();
localStorage[`turn-three:${location.pathname}:choices`] =
    '{"version":1,"chosen":{"grade-klondike":[1,"random"]}}'"""
SHORT_OF_ROOM = """const { estimate } = StorageManager.prototype;
StorageManager.prototype.estimate = async function () {
    window.asked = true;
    return { ...(await estimate.call(this)), quota: 30e6 };
}"""


@pytest.fixture
def visited(page, host):
    """A page that has been played on, and has made its snapshot."""
    host.files = with_way_to_python(host.files)
    page.open(f"#deal={DEAL}")
    turn_stock(page)
    wait_for_snapshot(page)
    return page


def test_a_return_resumes_offline_with_nothing_of_the_player_s_and_fresh_chance(visited, host):
    page, left = visited, table(visited)
    assert not resumed(page)
    assert snapshot_holds(page, "Nothing to undo.")
    game_id = page.run("return localStorage[`${turnThree.prefix}last`]")
    assert not snapshot_holds(page, DEAL)
    assert not snapshot_holds(page, game_id)

    host.stop()
    page.reload()
    host.start()
    assert resumed(page)
    assert table(page) == left
    assert not in_python(page, "import sys; 'random' in sys.modules")  # it would have its seed

    page.before_each_page(AS_A_NEWCOMER)
    dealt = set()
    for _start in range(3):
        page.run("indexedDB.deleteDatabase(`${turnThree.prefix}copies`)")
        page.reload()
        assert resumed(page)
        dealt.add(page.data("deal"))
    assert len(dealt) == 3


def test_a_spoilt_snapshot_gives_an_ordinary_start_and_is_made_again(visited):
    page, left = visited, table(visited)
    for fault in FAULTS:
        spoil(page, fault)
        page.reload()
        assert not resumed(page), fault
        assert table(page) == left
        wait_for_snapshot(page)
    page.reload()
    assert resumed(page)


def test_another_release_makes_its_own(visited, host):
    page, left = visited, table(visited)
    host.files = with_way_to_python(next_release())
    assert page.run(LOOK_FOR_UPDATE) == "installed"
    accept_update(page)
    assert not resumed(page)
    assert table(page) == left
    wait_for_snapshot(page)
    assert len(page.run("return caches.keys()")) == 1


def test_it_gives_its_room_to_a_save_that_is_refused(visited):
    visited.run(FULL)
    turn_stock(visited)
    wait_for_snapshot(visited, there=False)


def test_where_room_is_short_it_is_dropped_and_not_made(visited):
    page = visited
    page.before_each_page(SHORT_OF_ROOM + ";" + WATCH_WORKERS)
    page.reload()
    wait_for_snapshot(page, there=False)
    page.reload()
    page.wait("window.asked")
    page.next_frame()
    assert not [url for url in page.run("return started") if "snapshot" in url]


def test_a_disk_that_refuses_it_costs_nothing_else(page, host):
    host.files = with_way_to_python(host.files)
    page.before_each_page(
        """StorageManager.prototype.estimate = () => new Promise((resolve) => {
            window.goOn = () => resolve({}); });"""
        + WATCH_WORKERS
    )
    page.open(f"#deal={DEAL}")
    page.wait("Boolean(window.goOn)")
    used = page.cdp("Storage.getUsageAndQuota", origin=host.origin)["usage"]
    page.cdp("Storage.overrideQuotaForOrigin", origin=host.origin, quotaSize=used + 3e6)
    page.run("goOn()")
    page.wait("window.ended")
    assert not has_snapshot(page)
    turn_stock(page)
    left = table(page)
    page.reload()
    assert not resumed(page)
    assert table(page) == left

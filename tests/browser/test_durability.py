"""A browser that is killed, and a site that goes back and forth between releases."""

import json
import os
import signal
import subprocess
import time
from contextlib import suppress

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from support.browser import PHONE
from support.positions import link, own_moves
from support.releases import LOOK_FOR_UPDATE, accept_update
from support.table import assert_shows, choose, click, make, pick, played, press, save
from tools.site.released import FIRST_RELEASE, released_site
from ui.variants.games import entry_of

COPIED_MOVES = """new Promise((resolve) => {
    indexedDB.open(`${turnThree.prefix}copies`).onsuccess = ({ target: { result } }) => {
        result.transaction("copies").objectStore("copies").getAll().onsuccess = ({ target }) => {
            result.close();
            resolve(target.result.map((copy) => JSON.parse(JSON.parse(copy).game).cursor)[0]);
        };
    };
})"""
STORED = """return Object.fromEntries(Object.entries(localStorage).map(
    ([key, text]) => [key.slice(turnThree.prefix.length), text]))"""
STORE = "localStorage.setItem(turnThree.prefix + arguments[0], arguments[1])"


def kill(page):
    """Every process of the browser that this page's driver started, with no chance to write."""
    listed = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid="], text=True)
    parents = dict(map(int, line.split()) for line in listed.splitlines())
    family = [page.driver.service.process.pid]
    for process in family:
        family += [child for child, parent in parents.items() if parent == process]
    for order in (signal.SIGSTOP, signal.SIGKILL):
        for process in family[1:]:
            with suppress(ProcessLookupError):
                os.kill(process, order)


@pytest.mark.skipif(os.name == "nt", reason="it kills by POSIX signals")
@pytest.mark.without_solver
def test_a_killed_browser_loses_at_most_two_moves(page, thorough):
    moves = own_moves("k3-3")[: 30 if thorough else 6]
    page.open(link("k3-3"))
    for move in moves:
        make(page, move)
        if thorough:
            time.sleep(1)  # the player's pace, which is what is being tried
    if not thorough:
        copied = WebDriverWait(page, 30, poll_frequency=0.05)
        copied.until(lambda page: page.run(f"return {COPIED_MOVES}") == len(moves))
    page.restart(stop=kill)
    if not thorough:  # so early, Chromium may have written it all
        page.before_each_page("localStorage.clear()")
    page.before_each_page(
        """window.found = Math.max(0, ...Object.keys(localStorage).filter((key) =>
            key.includes(":game:")).map((key) => JSON.parse(localStorage[key]).cursor))"""
    )
    page.open()
    page.wait("+document.getElementById('moves').textContent >= arguments[0]", len(moves) - 2)
    print(f"Of {len(moves)}: {page.run('return found')} stored, {len(played(page))} recovered")
    assert_shows(page, "k3-3", moves[: len(played(page))])


@pytest.mark.parametrize(
    "answer", ["({})", "{ throw new DOMException('No', 'SecurityError') }"], ids=["none", "no"]
)
@pytest.mark.without_solver
def test_play_goes_on_whatever_indexeddb_answers(page, answer):
    page.before_each_page(f"IDBFactory.prototype.open = () => {answer}")
    page.open(link("k3-3"))
    make(page, "AHf")
    assert_shows(page, "k3-3", ["AHf"])


# Each spoils the next attempt to write, once.
DROPS = {
    "closed": "this.close()",
    "closed, and will not open": """this.close();
        const { open } = IDBFactory.prototype;
        IDBFactory.prototype.open = function () {
            IDBFactory.prototype.open = open;
            window.refused = open.call(this, "another", 1);
            refused.addEventListener("upgradeneeded", (event) => {
                event.stopImmediatePropagation();
                refused.transaction.abort();
            });
            return refused;
        }""",
    "lost midway": "queueMicrotask(() => made.abort())",
}


@pytest.mark.without_solver
def test_a_copy_outlasts_a_dropped_connection(page):
    def drop_at_next_write(how):
        page.run(
            f"""const {{ transaction }} = IDBDatabase.prototype;
            IDBDatabase.prototype.transaction = function (store, mode) {{
                if (mode) {{ IDBDatabase.prototype.transaction = transaction; {DROPS[how]} }}
                const made = transaction.call(this, store, mode);
                return made;
            }}"""
        )

    def wait_copied(count):
        page.wait(f"await {COPIED_MOVES} === arguments[0]", count)

    moves = iter(own_moves("k3-3"))
    page.open(link("k3-3"))
    page.wait("(await indexedDB.databases()).length")
    for count, how in enumerate(("closed", "lost midway"), 1):
        drop_at_next_write(how)
        make(page, next(moves))
        wait_copied(count)

    drop_at_next_write("closed, and will not open")
    make(page, next(moves))
    page.wait("window.refused?.readyState === 'done' && !refused.transaction && refused.error")
    make(page, next(moves))
    wait_copied(4)


NEWER_GAMES = {"fc-1": "6Sa", "s2-31": "9S95", "tp-541": "8C"}


def publish(page, host, files):
    page.wait_data("offline", "ready")
    host.files = files
    assert page.run(LOOK_FOR_UPDATE) == "installed"
    accept_update(page)


@pytest.mark.offline
@pytest.mark.without_solver
def test_update_two_tabs_rollback_and_update_again(page, host, site):
    if (released := released_site(FIRST_RELEASE)) is None:
        pytest.skip("git does not have the released commit")
    moves = own_moves("k3-3")
    host.files = released
    page.open(link("k3-3"))
    make(page, moves[0])
    old_tab = page.new_tab()
    page.open()

    publish(page, host, site)
    make(page, moves[1])
    game_id = save(page)["id"]
    facts = f"game-facts:{game_id}"
    page.run(STORE, facts, '{"version":1,"facts":{"wind":"north"}}')
    newer = {
        "game2:v": json.dumps(save(page) | {"id": "v", "deal": "v3-3"}),
        "result:w": '{"version":1,"row":"w,v3,L,1,1,1,-1g,","deal":"v3-3","line":"d"}',
        "game2:a": json.dumps(save(page) | {"id": "a", "deal": "zz-1"}),
        "result:b": '{"version":1,"row":"b,zz,L,1,1,1,-1g,","deal":"zz-1","line":"d"}',
        "choices": '{"version":1,"chosen":{"felt":[1,"teal"],"wind":[1,7]}}',
    }
    for key, text in newer.items():
        page.run(STORE, key, text)

    new_tab = page.switch_tab(old_tab)
    page.wait("document.getElementById('moves').textContent === '2'")
    make(page, moves[2])
    choose(page, "Settings", "Large print")
    page.driver.close()
    page.driver.switch_to.window(new_tab)
    page.wait("document.getElementById('moves').textContent === '3'")

    for deal, move in NEWER_GAMES.items():
        page.run("location.hash = arguments[0]", link(deal))
        page.wait_data("deal", deal)
        make(page, move)
    pick(page, "Klondike")

    publish(page, host, released)
    assert_shows(page, "k3-3", moves[:3])
    page.find("#new-game").click()
    click(page, "Back to my game")
    make(page, moves[3])

    publish(page, host, site)
    assert_shows(page, "k3-3", moves[:4])
    assert page.run(STORED).items() >= newer.items()
    assert json.loads(page.run(STORED)[facts])["facts"]["wind"] == "north"
    choose(page, "Settings")
    assert page.find("[name=large_print]").is_selected()
    press(page, Keys.ESCAPE)
    pick(page, "Vegas")
    assert (page.data("deal"), page.text("#moves")) == ("v3-3", "2")
    choose(page, "Statistics", "Vegas Turn 3")
    assert page.text("#bank-total") == "-52 points"
    press(page, Keys.ESCAPE)
    for deal, move in NEWER_GAMES.items():
        pick(page, entry_of(deal[:2]).title)
        assert_shows(page, deal, [move])


@pytest.mark.without_solver
def test_an_iphone_carries_its_games_to_the_home_screen(launch):
    page = launch(PHONE, touch=True)
    page.before_each_page("navigator.standalone = false")
    page.open(link("k3-3"))
    page.cdp(
        "Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"]
    )
    make(page, "AHf")
    choose(page, "Settings", "Backup", "Copy my games")
    page.wait("document.getElementById('backup-report').textContent.startsWith('Copied')")

    page.new_tab()
    page.before_each_page(
        """navigator.standalone = true;
        localStorage.clear();
        IDBFactory.prototype.open = () => ({})"""
    )
    page.open()
    click(page, "Bring my games")
    click(page, "Paste my games")
    page.wait("document.getElementById('backup-report').textContent.includes('1 game in progress')")

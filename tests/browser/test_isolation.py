"""Tests share browsers, so one must leave nothing for the next, even at the same address."""

from support.browser import PHONE, Page
from tools.chromium import DESKTOP

FILES = {
    "index.html": b'<!doctype html><link rel="icon" href="data:,"><body data-state="ready">',
    "sw.js": b"",
    "note.txt": b"old",
}
LITTER = """localStorage.kept = sessionStorage.kept = "yes";
onpagehide = () => (localStorage.late = "yes");
console.error("left behind");
const opened = new Promise((resolve) => (indexedDB.open("kept").onsuccess = resolve));
const registered = navigator.serviceWorker.register("sw.js");
return Promise.all([opened, registered, caches.open("kept")]).then(() => true)"""
TRACES = """return (async () => ({
    local: localStorage.length > 0,
    session: sessionStorage.length > 0,
    databases: (await indexedDB.databases()).length > 0,
    caches: (await caches.keys()).length > 0,
    workers: (await navigator.serviceWorker.getRegistrations()).length > 0,
    downloads: (await (await fetch("note.txt")).text()) === "old",
    scripts: "injected" in window,
    touch: navigator.maxTouchPoints > 0,
    agent: navigator.userAgent.includes("Android"),
    size: screen.width === 390,
    media: matchMedia("(forced-colors: active)").matches,
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone === "Pacific/Chatham",
}))()"""


def test_a_browser_is_lent_again_with_no_trace_of_the_last_test(browsers, host):
    host.files = FILES
    with browsers.borrow(host.origin, None) as used:
        page = Page(used, host.url, PHONE, touch=True)
        page.before_each_page("window.injected = true")
        page.emulate_media({"forced-colors": "active"})
        page.cdp("Emulation.setTimezoneOverride", timezoneId="Pacific/Chatham")
        page.open()
        page.run(LITTER)
        traces = page.run(TRACES)
        assert traces == dict.fromkeys(traces, True)

    host.files = FILES | {"note.txt": b"new"}
    with browsers.borrow(host.origin, None) as browser:
        assert browser is used
        page = Page(browser, host.url, DESKTOP, touch=False)
        page.open()
        assert page.run(TRACES) == dict.fromkeys(traces, False)
        assert page.console() == []

"""Starting: progress, each way of failing, and the solver's worker."""

import json
import threading

import pytest

from support.releases import release_of, table, turn_stock
from tools.host import Fault
from turn_three.export import write_site

READY = "import js\ndef start(): js.document.body.dataset.state = 'ready'"
ASK_SOLVER = """return turnThree.startSolver().then((worker) => new Promise((resolve) => {
    const replies = [];
    worker.onmessage = ({ data }) => replies.push(data) === arguments.length && resolve(replies);
    worker.onerror = (event) => resolve(`error: ${event.message}`);
    for (const request of arguments) worker.postMessage(request);
}))"""


def failure(page):
    """The message on show. Its cause is in the console too, which this empties."""
    page.wait("!document.getElementById('failure').hidden")
    assert page.find("#reload").is_displayed()
    assert not page.find("#loading").is_displayed()
    page.console()
    return page.find("#failure-text").text


@pytest.mark.without_solver
def test_progress_counts_real_bytes_behind_gzip(page, host):
    go_on = threading.Event()
    host.gzip = True
    host.faults["*.wasm"] = Fault(hold=go_on)
    page.open(state="loading")
    page.wait("document.getElementById('progress')?.value > 0.3")
    assert page.find("#progress").get_property("value") < 0.9
    assert "%" in page.find("#loading-text").text
    go_on.set()
    page.wait_data("state", "ready")
    assert page.find("#progress").get_property("value") == 1
    assert not page.find("#loading").is_displayed()


@pytest.mark.parametrize(
    ("pattern", "fault", "cause"),
    [
        ("*.wasm", Fault(content_type="text/plain"), "pyodide.asm.wasm with the wrong MIME type"),
        ("*/start.js", Fault(content_type="text/plain"), "start.js with the wrong MIME type"),
        ("*/python_stdlib.zip", Fault(503), "python_stdlib.zip failed: the server answered 503"),
        ("*/app.zip", Fault(cut=True), "app.zip failed part-way"),
        ("*/core.js", Fault(404), "core.js failed: the server answered 404"),
        ("*/style.css", Fault(404), "style.css failed: the server answered 404"),
    ],
)
def test_a_bad_download_is_named(page, host, pattern, fault, cause):
    host.faults[pattern] = fault
    page.open(state="failed")
    assert cause in page.find("#failure-text").text
    page.console()


@pytest.mark.parametrize("pattern", ["*.wasm", "*/style.css"])
def test_a_stalled_download_is_named(page, host, pattern):
    host.faults[pattern] = Fault(hold=threading.Event())
    page.before_each_page("window.setInterval = (tick) => (window.tick = tick)")
    page.open(state="loading")
    page.run("for (let second = 0; second < 30; second++) tick()")
    page.wait_data("state", "failed")
    assert "The download has stalled" in page.find("body").text
    page.console()


@pytest.mark.without_solver
def test_reload_starts_the_game_once_the_server_is_well(page, host):
    host.faults["*.wasm"] = Fault(503)
    page.open(state="failed")
    failure(page)
    host.faults.clear()
    page.mark_page()
    page.find("#reload").click()
    page.wait_new_page()


def test_damaged_webassembly_is_named(page, host, site):
    wasm = next(path for path in site if path.endswith(".wasm"))
    host.files = site | {wasm: bytes(len(site[wasm]))}
    page.open(state="failed")
    assert "WebAssembly does not compile" in failure(page)


def test_a_browser_that_cannot_run_it_is_told_why(page, host):
    for missing, cause in {
        "WebAssembly.Tag": "too old",
        "WebAssembly": "needs WebAssembly",
    }.items():
        page.before_each_page(f"delete window.{missing}")
        page.open(state="failed")
        assert cause in failure(page)
    assert not [sent for sent in host.sent if sent.path.endswith(".wasm")]


def test_a_site_opened_as_a_file_says_so(page, site, tmp_path):
    write_site(site, tmp_path)
    page.site = (tmp_path / "index.html").as_uri()
    page.open(state="failed")
    assert "needs a web server" in failure(page)


@pytest.mark.offline
def test_the_game_plays_with_site_data_blocked(launch):
    page = launch(preferences={"profile.default_content_setting_values.cookies": 2})
    page.open("#deal=k3-3")
    assert page.run("try { localStorage.length } catch ({ name }) { return name }")
    turn_stock(page)
    assert "blocks site data" in page.text("#message")
    page.wait_data("outlook", "winnable")
    assert page.data("offline") is None


def test_an_unexpected_error_keeps_the_save_and_offers_a_reload(page):
    page.open("#deal=k3-3")
    turn_stock(page)
    saved = table(page)
    page.run("Element.prototype.removeAttribute = () => { throw new Error('out of order') }")
    page.find("#hint").click()
    assert "saved game is safe" in failure(page)
    page.mark_page()
    page.find("#reload").click()
    page.wait_new_page()
    assert table(page) == saved


def test_the_policy_forbids_eval_and_other_origins(page, host):
    host.faults["*.wasm"] = Fault(hold=threading.Event())
    page.open(state="loading")
    policy = page.find("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert policy.startswith("default-src 'self';")
    assert not any(source in policy for source in ("'unsafe-", "*", "http"))
    page.run("setTimeout('window.evaluated = true')")
    page.next_frame()
    assert page.run("return window.evaluated") is None
    assert "Content Security Policy" in " ".join(page.console())


def test_the_worker_answers_what_it_was_asked_while_loading(page):
    page.open("index.html")
    assert page.run("return turnThree.prefix") == "turn-three:/games/solitaire/:"
    requests = [{"id": n, "job": "solve", "position": "k3-3", "positions": 9000} for n in (1, 2)]
    replies = map(json.loads, page.run(ASK_SOLVER, *map(json.dumps, requests)))
    assert {reply["id"]: reply["verdict"] for reply in replies} == {1: "winnable", 2: "winnable"}


@pytest.mark.parametrize(
    "service",
    [
        "1 / 0",
        "class Service:\n busy = True\n def receive(self, text): pass\n def step(self): 1 / 0",
    ],
    ids=["loading", "working"],
)
def test_a_failure_in_the_worker_is_an_error_event_and_no_crash(page, host, service):
    host.files = release_of(READY, service)
    page.open()
    assert "ZeroDivisionError" in page.run(ASK_SOLVER, "{}")
    page.next_frame()
    assert not page.find("#failure").is_displayed()
    page.console()

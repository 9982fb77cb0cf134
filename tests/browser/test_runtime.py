"""Pyodide and PyScript as we ship them: what an upgrade of either must not lose."""

import marshal
import threading
import zipfile

import pytest

from support.browser import AS_ON_PLAIN_HTTP
from support.releases import release_of, turn_stock
from tools.host import Fault
from tools.project import ROOT
from tools.site.archives import app_archive, runtime_archive
from tools.site.assemble import assemble
from tools.site.bytecode import WHOLE
from tools.site.patches import PATCHES, Edit, PatchError, patched
from tools.site.runtime import DROPPED_MODULES

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Version/18.5 Safari/604.1"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.5"
DESKTOP = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36"
# Pyodide's two small modules that use wasm-gc, each known by an export.
WASM_GC = {"trampoline_call", "JsvError_Check"}
NOTE_EXPORTS = """globalThis.exported = [];
const note = (made) => (exported.push(...Object.keys((made.instance ?? made).exports)), made);
const { instantiate, Instance } = WebAssembly;
WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, given) => note(new Instance(...given)) });"""
# The worker tells, when asked, what it has noted and whose user agent it has.
TELL_EXPORTS = """const channel = new BroadcastChannel("exports");
channel.onmessage = () => channel.postMessage([navigator.userAgent, exported]);"""
ASK_THE_WORKER = """return new Promise((resolve) => {
    const channel = new BroadcastChannel("exports");
    channel.onmessage = ({ data }) => resolve(data);
    channel.postMessage("");
})"""

# IndexedDB never answers, and what PyScript would ask of the browser is noted.
NOTE_CALLS = """window.calls = [];
IDBFactory.prototype.open = (name) => (calls.push(`open ${name}`), new EventTarget());
const { observe } = MutationObserver.prototype;
MutationObserver.prototype.observe = function (target, options) {
    calls.push(`observe ${target.nodeName}`);
    observe.call(this, target, options);
};
XPathExpression.prototype.evaluate = Document.prototype.evaluate = () => calls.push("search");
for (const name of ["fetch", "indexedDB", "MutationObserver"]) {
    const fixed = { value: window[name], configurable: false, writable: false };
    Object.defineProperty(window, name, fixed);
}"""
# Takes the place of the game's main module, and is ready only if all of it holds.
PROBE = """
import asyncio, collections, dis, gc, gettext, marshal, os, sys, traceback
from pyodide.ffi import JsException, create_proxy
from pyscript import document, window
from pyscript.ffi import to_js

# These need a character by its name, a line of source, or an address with a host.
NEVER_REACHED = {(name, "unicodedata") for name in ("re._parser", "traceback", "urllib.parse")}

def imported(code):
    yield from (op.argval for op in dis.get_instructions(code) if op.opname == "IMPORT_NAME")
    for inner in code.co_consts:
        yield from imported(inner) if hasattr(inner, "co_code") else ()

def dropped_imports():
    specs = [sys.modules[name].__spec__ for name in SHIPPED]
    packed = [spec for spec in specs if spec.origin.endswith(".pyc")]
    codes = {spec.name: marshal.loads(spec.loader.get_data(spec.origin)[16:]) for spec in packed}
    return {(name, each) for name in codes for each in imported(codes[name]) if each in DROPPED}

def start():
    assert type(asyncio.__loader__).__name__ == "ArchiveImporter"
    assert not {"logging", "pyscript.display", "socket", "zipfile"} & set(sys.modules)
    assert os.listdir() == [], "PyScript wrote out its package"
    for name in SHIPPED:
        __import__(name)
    assert not set(DROPPED) & set(sys.builtin_module_names)
    assert dropped_imports() == NEVER_REACHED, dropped_imports()
    for name in sys.builtin_module_names:
        __import__(name)
    for codec in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-be"):
        assert "♠".encode(codec).decode(codec) == "♠"
    assert gettext.c2py("n==1 ? 0 : n<5 ? 1 : 2")(3) == 1
    pair = collections.namedtuple("Pair", "left right", defaults=[2])
    assert (pair(left=1), pair(right=3, left=4).right) == ((1, 2), 3)
    try:
        traceback.formt_exc()
    except AttributeError:
        assert "Did you mean" in traceback.format_exc()
    asyncio.ensure_future(cross_to_javascript()).then(
        lambda _: document.body.setAttribute("data-state", "ready"),
        lambda error: window.turnThree.crashed("".join(traceback.format_exception(error))),
    )

async def cross_to_javascript():
    values = {"list": [1.5, 2**70, "♠"], "set": {1}, "bytes": b"ab"}
    assert window.structuredClone(to_js(values)).to_py() == values
    assert list(window.Array.from_(create_proxy(iter("ab")))) == ["a", "b"]
    assert (await window.Blob.new(to_js(["♠"])).arrayBuffer()).to_bytes() == "♠".encode()
    refused = window.Promise.reject(window.Error.new("no")).catch(lambda error: error)
    error, _ = await asyncio.wait_for(asyncio.gather(refused, asyncio.sleep(0)), 60)
    assert isinstance(error, JsException)
    assert gc.get_freeze_count()
"""


def game_files():
    with zipfile.ZipFile(app_archive()) as archive:
        return marshal.loads(archive.read(WHOLE))


def library_files():
    with zipfile.ZipFile(runtime_archive()) as archive:
        return archive.namelist()


@pytest.mark.parametrize(
    ("agent", "expected"),
    [(IPHONE, set()), (IPAD, set()), (DESKTOP, WASM_GC)],
    ids=["iPhone", "iPad", "desktop"],
)
def test_the_trampoline_that_crashes_ios_18_is_in_neither_page_nor_worker_there(
    page, host, agent, expected
):
    (worker,) = (path for path in host.files if path.endswith("/worker.js"))
    watched = {worker: b'import "../watch.js";' + host.files[worker]}
    host.files = {**host.files, **watched, "watch.js": (NOTE_EXPORTS + TELL_EXPORTS).encode()}
    page.before_each_page(AS_ON_PLAIN_HTTP)  # the service worker would refuse the changed file
    page.cdp("Emulation.setUserAgentOverride", userAgent=agent)
    page.before_each_page(NOTE_EXPORTS)
    page.open("#deal=k3-3")
    page.wait_data("outlook", "winnable")
    workers_agent, in_worker = page.run(ASK_THE_WORKER)
    assert workers_agent == agent
    assert (WASM_GC & set(page.run("return exported")), WASM_GC & set(in_worker)) == (expected,) * 2


def test_chromium_may_sample_its_memory_without_the_tab_crashing(page, host):
    host.faults["*.wasm"] = Fault(hold=(arrived := threading.Event()))
    page.open("#deal=k3-3", state="loading")
    page.cdp("Memory.startSampling", samplingInterval=256)
    arrived.set()
    page.wait_data("outlook", "winnable")
    page.cdp("Memory.stopSampling")
    turn_stock(page)


def test_pyscript_opens_no_database_watches_nothing_and_hides_nothing(page):
    page.before_each_page(NOTE_CALLS)
    page.open("#deal=k3-3")
    turn_stock(page)
    pyscripts = ("open IDBMap", "observe #document", "search")
    assert not [call for call in page.run("return calls") if call.startswith(pyscripts)]


def test_the_trimmed_runtime_imports_all_that_ships_and_crosses_to_javascript(page, host, tmp_path):
    game = game_files()
    compiled = [name for name in (*library_files(), *game) if name.endswith(".pyc")]
    names = {name[:-4].removesuffix("/__init__").replace("/", ".") for name in compiled}
    del game["ui/browser/main.pyc"]
    dropped = DROPPED_MODULES.read_text(encoding="utf-8").split()
    probe = f"SHIPPED, DROPPED = {sorted(names)}, {dropped}{PROBE}"
    probing = tmp_path / "app.zip"
    with zipfile.ZipFile(probing, "w") as out:
        for name, content in (game | {"ui/browser/main.py": probe}).items():
            out.writestr(name, content)
    host.files = assemble(probing.read_bytes())
    page.open()


def test_an_error_in_the_pages_python_is_named(page, host):
    host.files = release_of("def start(): 1 / 0")
    page.open(state="failed")
    assert "ZeroDivisionError" in page.text("#failure-text")
    page.console()


def test_webassembly_that_cannot_be_set_up_is_named(page):
    page.before_each_page(
        """const { instantiate } = WebAssembly;
        WebAssembly.instantiate = async (module, imports) => {
            if (imports) throw new RangeError("Out of memory");
            return instantiate(module);
        }"""
    )
    page.open(state="failed")
    assert page.text("#failure-text") == "Python could not be started. Out of memory"
    page.console()


def test_a_patch_fits_other_minified_names_and_fails_on_other_code(monkeypatch):
    monkeypatch.setitem(PATCHES, "sample", [Edit("sample.js", "$1=open($2,…);", "$1=$2;")])
    assert patched("sample.js", b"let $a=open(b_,1,2);c();") == b"let $a=b_;c();"
    with pytest.raises(PatchError, match=r'sample\.js no longer fits the patch "sample"'):
        patched("sample.js", b"let a=await open(b,1,2);")


def test_no_script_of_ours_reads_a_stack():
    assert not [path for path in ROOT.glob("web/**/*.js") if b".stack" in path.read_bytes()]

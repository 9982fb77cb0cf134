"""Pyodide and PyScript as we ship them: what an upgrade of either must not lose."""

import pytest

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Version/18.5 Safari/604.1"
DESKTOP = "Mozilla/5.0 (X11; Linux x86_64) Chrome/140.0.0.0 Safari/537.36"
# Pyodide's two small modules that use wasm-gc, each known by an export.
WASM_GC = {"trampoline_call", "JsvError_Check"}
NOTE_EXPORTS = """window.exported = [];
const note = (made) => (exported.push(...Object.keys((made.instance ?? made).exports)), made);
const { instantiate, Instance } = WebAssembly;
WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, given) => note(new Instance(...given)) });"""


@pytest.mark.parametrize(
    ("agent", "expected"), [(IPHONE, set()), (DESKTOP, WASM_GC)], ids=["iPhone", "desktop"]
)
def test_the_trampoline_that_crashes_ios_18_is_not_instantiated_there(page, agent, expected):
    page.cdp("Emulation.setUserAgentOverride", userAgent=agent)
    page.before_each_page(NOTE_EXPORTS)
    page.open("#deal=k3-3")
    assert WASM_GC & set(page.run("return exported")) == expected
    page.wait_data("outlook", "winnable")

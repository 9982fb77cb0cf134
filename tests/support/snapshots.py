"""The snapshot of Python's memory, in any browser: waiting for it, and spoiling it."""

_AT = """const { boot } = turnThree, cache = await caches.open(boot.cache);
const key = new URL("snapshot", document.querySelector("script[src$='/start.js']").src);"""
# Each is given the stored `bytes` and `headers`, and changes them or throws them away.
FAULTS = {
    "missing": "return cache.delete(key)",
    "cut short": "bytes = bytes.slice(0, bytes.length / 2)",
    "damaged": "bytes[bytes.length >> 1] ^= 1",
    "from another browser": "headers.set('Made-In', 'Netscape')",
    "of another Pyodide": """bytes[20] ^= 1;
        const digest = await crypto.subtle.digest("SHA-256", bytes);
        headers.set("Checksum", new Uint8Array(digest).join("."))""",
}
FULL = """Storage.prototype.setItem = () => {
    throw new DOMException("The quota has been exceeded.", "QuotaExceededError"); }"""


def _run(tab, script, *arguments):
    return tab.run(f"return (async () => {{ {_AT} {script} }})()", *arguments)


def has_snapshot(tab):
    return _run(tab, "return Boolean(await cache.match(key))")


def wait_for_snapshot(tab, *, there=True):
    """One that is whole, and fits this browser."""
    found = f"""{_AT} const stored = await cache.match(key);
        return stored?.headers.get("Made-In") === encodeURIComponent(navigator.userAgent)"""
    tab.wait(f"(async () => {{ {found} }})().then((found) => found === arguments[0])", there)


def spoil(tab, fault):
    _run(
        tab,
        f"""const stored = await cache.match(key), headers = new Headers(stored.headers);
        let bytes = new Uint8Array(await stored.arrayBuffer());
        {FAULTS[fault]};
        await cache.put(key, new Response(bytes, {{ headers }}))""",
    )


def snapshot_holds(tab, text):
    script = """const bytes = await (await cache.match(key)).arrayBuffer();
        return new TextDecoder("latin1").decode(bytes).includes(arguments[0])"""
    return _run(tab, script, text)


def with_way_to_python(files):
    """Firefox gives a test's scripts modules of their own, so the page must import this one."""
    (interpreter,) = (path for path in files if path.endswith("/interpreter.js"))
    script = f'import {{ loadPyodide }} from "./{interpreter}"; window.python = await loadPyodide()'
    return files | {"python.js": script.encode()}


def in_python(tab, source):
    """The host's files must be `with_way_to_python`."""
    script = """document.head.append(
        Object.assign(document.createElement("script"), { type: "module", src: "python.js" }))"""
    tab.run(script)
    tab.wait("Boolean(window.python)")
    return tab.run("return window.python.runPython(arguments[0])", source)


def resumed(tab):
    """Whether the page's Python came from the snapshot: nothing else imports this module."""
    return in_python(tab, "import sys; 'ui.app.preload' in sys.modules")

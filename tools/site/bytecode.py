"""Packs Python as zipped bytecode. This file runs inside Pyodide: see bytecode.mjs.

The runtime's archive holds what Pyodide and PyScript import. What only the game imports goes in
the game's archive, so that no change to the game makes a player download the runtime again.
"""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Container, Iterable, Iterator
from importlib.machinery import FrozenImporter
from pathlib import Path

from tools.site.patches import PATCHES, patched

# Where the search for imports starts. C code and the codec registry need no import statement.
RUNTIME_ROOTS = (
    # The game's own needs that do not change with it, and would make each update 60 kB larger.
    *("gettext", "pkgutil", "random", "urllib.parse"),
    *("_pyodide._future_helper", "_pyodide._importhook", "_pyodide.docstring", "_pyodide.jsbind"),
    *("pyodide.code", "pyodide.ffi.wrappers", "pyscript.ffi", "site", "traceback"),
    *(f"encodings.{codec}" for codec in ("ascii", "cp437", "latin_1", "utf_8", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)

# Imported by the library only under conditions that a page never meets, or can do without.
UNREACHED = {
    # Self-tests, command lines and debugging.
    *("_ast_unparse", "_pyrepl", "argparse", "difflib", "doctest", "getopt", "pdb", "py_compile"),
    *("logging", "pydoc", "rlcompleter", "statistics", "tracemalloc", "unittest", "webbrowser"),
    # Networks, threads and processes.
    *("concurrent.futures.interpreter", "concurrent.futures.process", "concurrent.futures.thread"),
    *("ipaddress", "multiprocessing", "pickle", "pyodide._nodesock_transport", "pyodide.http"),
    *("asyncio.unix_events", "socket", "ssl", "subprocess", "urllib"),
    # Archives and installed packages.
    *("bz2", "compression", "gzip", "importlib.metadata", "importlib.readers"),
    *("importlib.resources", "lzma", "tarfile"),
    # gettext looks for no catalogue by the system's language: it is handed one.
    "locale",
    # Other systems, and stand-ins for modules that are built in.
    *("_py_abc", "_pydatetime", "_pydecimal", "_threading_local", "asyncio.windows_events"),
    *("ctypes", "encodings._win_cp_codecs", "hashlib"),
}
# The interpreter has these inside it under other names.
ALIASES = {"importlib._bootstrap", "importlib._bootstrap_external"}

WHOLE = "whole.marshal"  # the one entry of the game's archive: its files, by path
_OURS = ("engine/", "solver/", "ui/")

Files = dict[str, bytes]


def pack_runtime(archive: str) -> None:
    write(archive, runtime_files(RUNTIME_ROOTS))


def runtime_files(roots: Iterable[str]) -> Files:
    return _needed(roots) | {"sitecustomize.py": Path("tools/site/sitecustomize.py").read_bytes()}


def pack_app(archive: str, runtime_archive: str, *paths: str) -> None:
    """Pack the files at `paths` under py/, and the library modules that the runtime lacks."""
    files = {path: Path("py", path).read_bytes() for path in paths}
    with zipfile.ZipFile(runtime_archive) as runtime:
        shipped = {path.removesuffix("c") for path in runtime.namelist()}
    code = [path for path in paths if path.endswith(".py")]
    imported = {name for path in code for name in _imports(path, files[path])}
    if any(b"strptime" in files[path] for path in code):
        imported.add("_strptime")  # C code imports it, on the first call.
    extras = _needed(imported, skip=shipped)
    for path in extras:
        # Python looks for a package's modules in one archive only.
        if f"{path.split('/')[0]}/__init__.py" in shipped:
            raise ImportError(f"add {_module(path)} to RUNTIME_ROOTS in tools/site/bytecode.py")
    # Hundreds of small modules deflate a quarter better together than one by one.
    write(archive, {WHOLE: marshal.dumps(_compiled(files | extras))})


def _library() -> Files:
    """The sources of the standard library, and of PyScript's own, with our patches."""
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        files = {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}
    files |= {f"pyscript/{f.name}": f.read_bytes() for f in Path("/pyscript").iterdir()}
    edited = {edit.file for edits in PATCHES.values() for edit in edits}
    return files | {path: patched(path, files[path]) for path in edited if path.endswith(".py")}


def _needed(roots: Iterable[str], skip: Container[str] = ()) -> Files:
    """The library modules among `roots`, and all that they import, inside functions too."""
    library = _library()
    paths = {_module(path): path for path in library if _module(path) not in ALIASES}
    files: Files = {}
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        path = paths.get(name)
        if path and path not in files and path not in skip:
            files[path] = library[path]
            waiting.append(name.rpartition(".")[0])
            waiting += _imports(path, library[path], UNREACHED)
    # The interpreter has some modules inside it.
    return {path: files[path] for path in files if not FrozenImporter.find_spec(_module(path))}


def _imports(path: str, source: bytes, unreached: Iterable[str] = ()) -> Iterator[str]:
    """Every name in the file's import statements that may be a module's."""
    package = path.rpartition("/")[0].replace("/", ".")
    left_out = tuple(f"{name}." for name in unreached)
    tree = ast.parse(source, path)
    for node in _statements(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            names = [base, *(f"{base}.{alias.name}" for alias in node.names)]
        else:
            continue
        unconditional = node in tree.body
        yield from (name for name in names if unconditional or not f"{name}.".startswith(left_out))


def _statements(parent: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but it skips expressions, which are most of the tree and import nothing."""
    for block in ("body", "orelse", "finalbody", "handlers", "cases"):
        for node in getattr(parent, block, ()):
            yield node
            yield from _statements(node)


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def write(archive: str, files: Files) -> None:
    with zipfile.ZipFile(archive, "w") as out:
        for path, content in _compiled(files).items():
            # A bare ZipInfo has a fixed date.
            out.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)


def _compiled(files: Files) -> Files:
    return dict(
        (f"{path}c", _compile(path, content)) if path.endswith(".py") else (path, content)
        for path, content in sorted(files.items())
    )


def _compile(path: str, source: bytes) -> bytes:
    tree = ast.parse(source, path)
    for node in _statements(tree) if path.startswith(_OURS) else ():
        if isinstance(node, ast.FunctionDef):
            _drop_annotations(node)
    # Level 2 drops docstrings and assertions.
    code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _drop_annotations(function: ast.FunctionDef) -> None:
    """Python 3.14 compiles them into a second function, which the game never calls."""
    given = function.args
    function.returns = None
    for argument in (*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg):
        if argument:
            argument.annotation = None

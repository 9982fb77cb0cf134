"""Every change that we make to the text of Pyodide, its library and PyScript.

They are made when the site is built, so the page replaces nothing of the browser's. If an upgrade
changes the text that a patch looks for, the build fails and names it. docs/runtime.md lists
them. This file also runs inside Pyodide: see bytecode.py.
"""

import re
from typing import NamedTuple


class Edit(NamedTuple):
    """Replaces each `old` in a file. There $1 to $9 stand for any name, and … for any text."""

    file: str
    old: str
    new: str = ""


class PatchError(Exception):
    """The text that a patch looks for is gone."""


LOADER, PYODIDE, PYSCRIPT = "pyodide.js", "pyodide.asm.js", "core.js"

PATCHES = {
    # Pyodide would fetch both files again, and if it could not set up its WebAssembly it would
    # only log a warning and wait for ever. python.js gives it these two new options.
    "files in hand": [
        Edit(LOADER, "instantiateWasm:$1($2.indexURL)", "instantiateWasm:$1($2.instantiate)"),
        Edit(LOADER, 'let{binary:$1,response:$2}=$3($4+"pyodide.asm.wasm")', "let $1=$4,$2"),
        Edit(LOADER, "await WebAssembly.instantiate(await $1,$2)", "await $1($2)"),
        Edit(LOADER, '$1.indexURL+"python_stdlib.zip"', "$1.library"),
        Edit(LOADER, "let $1=$2($3);return async $4=>{", "let $1=$3;return async $4=>{"),
    ],
    # Pyodide spares iOS the wasm-gc that crashes iOS 18. But an iPad sends a Mac's user agent, and
    # a worker cannot ask for touch points, so the guard must hold for all of Apple's WebKit.
    # The page must choose as the worker does, since it starts from a worker's snapshot.
    "guard an iPad's worker": [
        Edit(
            file,
            "/iPad|iPhone|iPod/.test(navigator.userAgent)||…navigator.maxTouchPoints>1",
            "/iPad|iPhone|iPod|AppleWebKit.605/.test(navigator.userAgent)",
        )
        for file in (LOADER, PYODIDE)
    ],
    # Pyodide would run callbacks on stacks of their own (JSPI), so that they could block. None of
    # ours does, and Chromium crashes if it samples its memory while on such a stack.
    "no stack switching": [
        Edit(PYODIDE, f'"{feature}"in WebAssembly', "false")
        for feature in ("Suspending", "Suspender")
    ],
    # Pyodide would restore a snapshot by writing all 31 MB. snapshot.js gives it this new option.
    "used pages": [
        Edit(
            PYODIDE, "return Module.HEAP8.set($1),", "return API.config.fillMemory(Module.HEAPU8),"
        ),
    ],
    # Emscripten indexes all 8,700 function pointers, so that extensions would share them.
    "no index of functions": [Edit(PYODIDE, ";updateTableMap(0,wasmTable.length)}", "}")],
    # The installer of packages brings in zipfile, shutil, tempfile and pathlib.
    "no installer": [
        Edit(PYODIDE, 'API.package_loader=$1("pyodide._package_loader"),'),
        Edit(PYODIDE, 'API.sitepackages=API.package_loader.…Path.join(":")),'),
        Edit(PYODIDE, ",API.package_loader.init_loaded_packages()"),
        # A snapshot lists the JavaScript values that Python holds. The last was the installer's.
        Edit(PYODIDE, "API.public_api,API,$1,API,{}]", "API.public_api,API,$1,API]"),
    ],
    # A promise becomes a future, so asyncio stays. Its sockets, processes and log can go.
    "small asyncio": [
        Edit(
            "asyncio/__init__.py",
            'from .base_events import *…has no attribute {name!r}")',
            "\n".join(
                f"from .{part} import *"
                for part in (
                    *("coroutines", "events", "exceptions", "futures", "locks", "queues"),
                    *("runners", "taskgroups", "tasks", "timeouts"),
                )
            ),
        ),
        Edit("asyncio/events.py", "import socket\nimport subprocess\n"),
        Edit("asyncio/events.py", "=socket.$1", "=None"),
        Edit("asyncio/events.py", "=subprocess.PIPE", "=None"),
        Edit("asyncio/futures.py", "import logging\n"),
        Edit("asyncio/futures.py", "STACK_DEBUG = logging.DEBUG - 1"),
        Edit("concurrent/futures/_base.py", "import logging\n"),
        Edit("concurrent/futures/_base.py", 'LOGGER = logging.getLogger("concurrent.futures")'),
        Edit(
            "pyodide/webloop.py",
            "asyncio.DefaultEventLoopPolicy",
            "asyncio.events._BaseDefaultEventLoopPolicy",
        ),
    ],
    # The game takes `document`, `window` and `pyscript.ffi`. The rest brings in html and base64.
    "small pyscript": [
        Edit("pyscript/__init__.py", "from pyscript.display…create_named_worker,workers"),
    ],
    # Links need only unquote. Splitting an address would check its host.
    "small urllib": [Edit("urllib/parse.py", "import ipaddress\n")],
    # namedtuple compiles a constructor for each class, and a start makes about eighty. Those with
    # as many fields differ only in the names of their arguments.
    "shared constructors": [
        Edit("collections/__init__.py", "def namedtuple(", "_constructors = {}\ndef namedtuple("),
        Edit(
            "collections/__init__.py",
            "__new__ = eval(code, namespace)",
            "if num_fields not in _constructors:\n"
            "        _constructors[num_fields] = eval(code).__code__\n"
            "    renamed = _constructors[num_fields].replace(co_varnames=('_cls', *field_names))\n"
            "    __new__ = type(namedtuple)(renamed, namespace)",
        ),
    ],
    # PyScript would write out its Python package and compile it, though our archive has it as
    # bytecode.
    "pyscript as bytecode": [
        Edit(PYSCRIPT, '$1(".",{pyscript:{…}}),$2.push("import pyscript as _pyscript"),'),
        Edit(PYSCRIPT, ',"codeBeforeRun",$1)', ',"codeBeforeRun")'),
    ],
    # The source of PyScript's own workers. The solver's worker runs on Pyodide alone.
    "no pyscript worker": [
        Edit(PYSCRIPT, '["/*@*/"+…],{type:"text/javascript"}', "[]"),
    ],
    # PyScript opens IndexedDB for a cache of packages and for mounted folders. We have neither,
    # and where site data is blocked or IndexedDB never answers, it would wait for ever.
    "no database": [
        Edit(PYSCRIPT, "new $1(`${$2}@${$3}`)", "{sync(){},close(){}}"),
        Edit(PYSCRIPT, 'not granted",$1=new $2($3)', 'not granted",$1=null'),
    ],
    # PyScript would search the page for attributes such as py-click, and then every change to
    # the page, and so every move, for more Python to run.
    "no watching": [
        Edit(PYSCRIPT, "$1.observe($2,{childList:!0,subtree:!0,attributes:!0}),"),
        Edit(PYSCRIPT, "if($1.length)for(let{name:$2,", "if(!1)for(let{name:$2,"),
    ],
    # PyScript would only log an error in the page's script. boot.js explains it to the player.
    "errors are thrown": [
        Edit(
            PYSCRIPT,
            "try{return $1.runPython($2($3),...$4)}catch…}",
            "return $1.runPython($2($3),...$4)",
        ),
    ],
}


def patched(file: str, content: bytes) -> bytes:
    """The file with all of its edits made."""
    for name, edits in PATCHES.items():
        for edit in edits:
            if edit.file == file:
                content, count = _replace(edit, content)
                if not count:
                    raise PatchError(f'{file} no longer fits the patch "{name}": {edit.old}')
    return content


def _replace(edit: Edit, content: bytes) -> tuple[bytes, int]:
    old = re.escape(edit.old).replace("…", ".*?")
    old = re.sub(r"\\\$(\d)", r"(?P<n\1>(?<![\\w$])[\\w$]+)", old)
    new = re.sub(r"\$(\d)", r"\\g<n\1>", edit.new)
    return re.subn(old.encode(), new.encode(), content, flags=re.DOTALL)

"""The files of Pyodide and PyScript that the site ships."""

import json
from pathlib import Path

from tools.npm import LOCK_FILE, NODE_MODULES
from tools.project import ToolError, cached, run
from tools.site.archives import runtime_archive
from tools.site.patches import LOADER, PYODIDE, PYSCRIPT, PatchError, patched

DROPPED_MODULES = Path(__file__).with_name("dropped-modules.txt")
_SLIMMER = Path(__file__).with_name("slim.mjs")
_SLIMMER_INPUTS = (_SLIMMER, _SLIMMER.with_name("builtins.mjs"), DROPPED_MODULES, LOCK_FILE)


def pyodide_and_pyscript() -> dict[str, bytes]:
    pyodide, pyscript = NODE_MODULES / "pyodide", NODE_MODULES / "@pyscript/core/dist"
    slim = cached("slim", _SLIMMER_INPUTS, lambda folder: run("node", _SLIMMER, folder))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    [core] = pyscript.glob("core-*.js")
    # PyScript loads its error plugin even to turn it off.
    unchanged = [pyscript / "core.js", *pyscript.glob("error-*.js"), slim / "pyodide.asm.wasm"]
    return {
        # Many hosts have no type for .mjs, and a browser refuses a module without one.
        "pyodide.js": _patched(LOADER, pyodide / "pyodide.mjs"),
        "pyodide.asm.js": _patched(PYODIDE, slim / "pyodide.asm.mjs"),
        "pyodide-lock.js": f"export default {json.dumps(lock)};\n".encode(),
        "python_stdlib.zip": runtime_archive().read_bytes(),
        core.name: _patched(PYSCRIPT, core),
        **{path.name: path.read_bytes() for path in unchanged},
    }


def _patched(file: str, source: Path) -> bytes:
    try:
        return patched(file, source.read_bytes())
    except PatchError as error:
        raise ToolError(error) from None

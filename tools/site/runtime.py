"""The files of Pyodide and PyScript that the site ships."""

import json

from tools.npm import NODE_MODULES
from tools.site.archives import runtime_archive


def pyodide_and_pyscript() -> dict[str, bytes]:
    pyodide, pyscript = NODE_MODULES / "pyodide", NODE_MODULES / "@pyscript/core/dist"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    chunks = [pyscript / "core.js", *pyscript.glob("core-*.js"), *pyscript.glob("error-*.js")]
    return {
        # Many hosts have no type for .mjs, and a browser refuses a module without one.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.js": f"export default {json.dumps(lock)};\n".encode(),
        "python_stdlib.zip": runtime_archive().read_bytes(),
        **{chunk.name: chunk.read_bytes() for chunk in chunks},
    }

"""Packs the runtime's archive with one saving undone. This file runs inside Pyodide."""

from tools.site.bytecode import RUNTIME_ROOTS, runtime_files, write
from tools.site.patches import PATCHES

_PYSCRIPT_PARTS = ("display", "events", "fetch", "storage", "websocket", "workers")
# What the library would import again, where no plain import statement shows it.
ROOTS = {
    "no installer": ["pyodide._package_loader"],
    "small asyncio": ["asyncio.unix_events"],
    # PyScript would write out its package with pathlib, and whole.
    "pyscript as bytecode": ["pathlib", *(f"pyscript.{part}" for part in _PYSCRIPT_PARTS)],
}


def changes_archive(name: str) -> bool:
    edits = PATCHES.get(name, [])
    return name in ROOTS or any(edit.file.endswith(".py") for edit in edits)


def pack_without(folder: str, *names: str) -> None:
    for name in names:
        edits = PATCHES.pop(name, [])
        files = runtime_files([*RUNTIME_ROOTS, *ROOTS.get(name, [])])
        PATCHES[name] = edits
        write(f"{folder}/{name}.zip", files)

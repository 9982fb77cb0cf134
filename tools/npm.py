"""The pinned npm packages: Pyodide, PyScript, the card art, the font and axe-core."""

import subprocess
from pathlib import Path

from tools.project import ROOT, ToolError, find_program, fingerprint_files, locked, run

LOCK_FILE = ROOT / "package-lock.json"
NODE_MODULES = ROOT / "node_modules"
OLDEST_NODE = 20


def install_packages() -> Path:
    """Make node_modules match the lock file, and return it."""
    stamp = NODE_MODULES / ".installed"
    wanted = fingerprint_files([LOCK_FILE])
    with locked("npm"):
        if not stamp.exists() or stamp.read_text() != wanted:
            _require_node()
            run("npm", "ci", "--include=dev")
            stamp.write_text(wanted)
    return NODE_MODULES


def _require_node() -> None:
    node = find_program("node")
    found = subprocess.check_output([node, "--version"], text=True).strip() if node else None
    if found is None or int(found.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise ToolError(f"building needs Node {OLDEST_NODE} or newer, and found {found or 'none'}")

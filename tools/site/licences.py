"""licences.txt: the terms of everything that the site ships."""

import json
from pathlib import Path

from tools.npm import LOCK_FILE
from tools.project import ROOT

# Pyodide's package carries no licence: not its own, nor those of what is compiled into it.
_TEXTS = Path(__file__).with_name("licences")
_CARD_ART = "The court figures are from Adrian Kennard's playing cards, released under CC0 1.0."
_CHANGES = (
    "Pyodide, Python's library and PyScript ship with parts removed and a few lines changed.\n"
    "In the source of Turn Three, tools/site/patches.py and tools/site/slim.mjs make every change."
)
# This font has its copyright line in its files, and not in its package's licence.
_COPYRIGHTS = {
    "source-sans-3": "Copyright © 2023 Adobe (http://www.adobe.com/), "
    "with Reserved Font Name 'Source'.\n\n"
}


def licences() -> str:
    notices = {
        "Turn Three": _read(ROOT / "LICENSE"),
        "Pyodide (source: https://github.com/pyodide/pyodide)": _read(_TEXTS / "pyodide.txt"),
        "Python": _read(_TEXTS / "python.txt"),
        "Within Pyodide and Python": _read(_TEXTS / "within-pyodide.txt"),
        "Changes": _CHANGES,
        "Card art": _CARD_ART,
    }
    for folder, package in json.loads(_read(LOCK_FILE))["packages"].items():
        if folder not in ("", "node_modules/pyodide") and not package.get("dev"):
            title = f"{folder.rpartition('node_modules/')[2]} {package['version']}"
            notices[title] = _terms(ROOT / folder)
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text}\n" for title, text in notices.items()
    )


def _terms(package: Path) -> str:
    if files := sorted(package.glob("LICENSE*")):
        return _COPYRIGHTS.get(package.name, "") + "\n\n".join(map(_read, files))
    # Some packages only name their licence and their author.
    about = json.loads(_read(package / "package.json"))
    return _read(_TEXTS / f"{about['license']}.txt").format(author=about["author"])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()

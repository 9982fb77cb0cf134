"""Writes the site into a folder that may hold an earlier release, or other people's files."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path

_OUR_FOLDER = re.compile(r"(runtime|art|app|themes|locale)-[0-9a-f]{10}")
_OUR_PAGE = b'<meta name="turn-three-release"'
_ENTRY_POINTS = ("index.html", "sw.js")


def read_site(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_site(site: Mapping[str, bytes], folder: Path) -> None:
    """Replace the release in `folder`, and leave all else there alone (a CNAME, say)."""
    if folder.is_file():
        raise FileExistsError(f"{folder} is a file; choose a folder")
    page = folder / "index.html"
    if page.exists() and _OUR_PAGE not in page.read_bytes():
        raise FileExistsError(f"{page} belongs to another site; choose an empty folder")
    # Entry points go last, so that a folder being served never names a file that it lacks.
    for name in sorted(site, key=lambda name: name in _ENTRY_POINTS):
        path = folder / name
        if not path.exists() or path.read_bytes() != site[name]:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(site[name])
    current = {name.split("/")[0] for name in site}
    for entry in folder.iterdir():
        if _OUR_FOLDER.fullmatch(entry.name) and entry.name not in current:
            shutil.rmtree(entry)

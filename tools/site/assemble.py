"""Puts the site together in memory, as paths and their bytes.

Most folders are named after their contents, so a cached copy of one of their files is never stale,
and a release shares whole folders with the one before. Files in themes-* are fetched on demand.
"""

import base64
import hashlib
import json
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tools.cards import card_markup, write_art
from tools.npm import NODE_MODULES, install_packages
from tools.project import ROOT, ToolError, fingerprint
from tools.site.archives import app_archive
from tools.site.licences import licences
from tools.site.runtime import pyodide_and_pyscript

Files = dict[str, bytes]

WEB = ROOT / "web"
_PLACEHOLDER = re.compile(r"\{\{([a-z][\w -]*)\}\}")
_BOOT_SCRIPTS = ("boot.js", "download.js")
_INLINE_SCRIPTS = (*_BOOT_SCRIPTS, "paint.js")


def assemble(app_zip: bytes | None = None, *, themes: Files | None = None) -> Files:
    """The whole site. What is given takes the place of the game's own archive or themes."""
    install_packages()
    runtime, runtime_files = _named_folder("runtime", pyodide_and_pyscript())
    art, art_files = _named_folder("art", _art())
    looks, looks_files = _named_folder("themes", themes or theme_files())
    archive = app_zip or app_archive().read_bytes()
    app, app_files = _named_folder("app", _app(runtime, art, looks, archive))
    site = runtime_files | art_files | looks_files | app_files
    site |= {f"icons/{name}": content for name, content in _read_folder(WEB / "icons").items()}
    site["manifest.webmanifest"] = _read(WEB / "manifest.webmanifest").encode()
    site["licences.txt"] = licences().encode()

    page, worker = _page(site, art, app), _read(WEB / "sw.js")
    release = fingerprint([page.encode(), worker.encode(), *site.values()])
    digests = {path: hashlib.sha256(content).hexdigest() for path, content in site.items()}
    site["index.html"] = _fill(page, {"release": release, "themes": f"{looks}/"}).encode()
    site["sw.js"] = _fill(worker, {"release": release, "digests": json.dumps(digests)}).encode()
    return site


def _art() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        write_art(NODE_MODULES, Path(folder))
        return _read_folder(Path(folder))


def theme_files() -> Files:
    return _read_folder(WEB / "themes")


def _app(runtime: str, art: str, themes: str, app_zip: bytes) -> Files:
    styles = "\n".join(_read(path) for path in sorted(WEB.glob("css/*.css")))
    folders = {"art": f"../{art}/", "themes": f"../{themes}/"}
    files = {"app.zip": app_zip, "style.css": _fill(styles, folders).encode()}
    for script in WEB.glob("js/*.js"):
        if script.name not in _INLINE_SCRIPTS:
            files[script.name] = _fill(_read(script), {"runtime": f"../{runtime}"}).encode()
    return files


def _page(site: Files, art: str, app: str) -> str:
    """index.html, with the names of the release and the themes' folder left to fill in."""
    boot = "".join(_read(WEB / "js" / name) for name in _BOOT_SCRIPTS)
    paint = _read(WEB / "js" / "paint.js")
    modules = [path for path in site if path.endswith(".js") and not path.endswith("worker.js")]
    downloads = {path: len(site[path]) for path in site if path.endswith((".wasm", ".zip"))}
    head = {
        "app": app,
        "release": "{{release}}",
        "boot": boot,
        "boot-digest": _digest(boot),
        "paint-digest": _digest(paint),
        "downloads": json.dumps(downloads),
        "preloads": "\n".join(f'<link rel="modulepreload" href="{path}">' for path in modules),
    }
    parts = {f"part {path.stem}": _read(path) for path in WEB.glob("parts/*.html")}
    return _fill(
        _read(WEB / "index.html"),
        {
            "head": _fill(_read(WEB / "head.html"), head),
            "paint": f"<script>{paint}</script>",
            "cards": card_markup(f"{art}/"),
            **parts,
        },
    )


def _digest(script: str) -> str:
    return base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()


def _named_folder(kind: str, files: Files) -> tuple[str, Files]:
    entries = sorted(files.items())
    contents = (part for name, content in entries for part in (name.encode(), content))
    folder = f"{kind}-{fingerprint(contents)}"
    return folder, {f"{folder}/{name}": content for name, content in entries}


def _fill(template: str, values: Mapping[str, str]) -> str:
    def value(placeholder: re.Match[str]) -> str:
        if placeholder[1] not in values:
            raise ToolError(f"a file under web/ has the unknown placeholder {placeholder[0]}")
        return values[placeholder[1]]

    return _PLACEHOLDER.sub(value, template)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

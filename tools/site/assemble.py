"""Puts the site together in memory, as paths and their bytes.

Most folders are named after their contents, so a cached copy of one of their files is never stale,
and a release shares whole folders with the one before. Languages come on demand.
"""

import hashlib
import json
import tempfile
from pathlib import Path

from tools.cards import write_art
from tools.npm import NODE_MODULES, install_packages
from tools.project import fingerprint
from tools.site.archives import app_archive
from tools.site.languages import Language, shipped_languages, translate
from tools.site.licences import licences
from tools.site.page import INLINE_SCRIPTS, Publication, whole_page, worded_page
from tools.site.runtime import pyodide_and_pyscript
from tools.site.templates import WEB, Files, fill, read


def assemble(
    app_zip: bytes | None = None,
    *,
    themes: Files | None = None,
    languages: list[Language] | None = None,
    publication: Publication | None = None,
) -> Files:
    """The whole site. An archive, themes or languages take the place of the game's own."""
    install_packages()
    site: Files = {}
    folders: dict[str, str] = {}

    def add_folder(kind: str, files: Files) -> None:
        entries = sorted(files.items())
        contents = (part for name, content in entries for part in (name.encode(), content))
        folders[kind] = f"{kind}-{fingerprint(contents)}"
        site.update({f"{folders[kind]}/{name}": content for name, content in entries})

    add_folder("runtime", pyodide_and_pyscript())
    add_folder("art", _art())
    add_folder("themes", themes or theme_files())
    add_folder("puzzles", _read_folder(WEB / "puzzles"))
    add_folder("app", _app(folders, app_zip or app_archive().read_bytes()))
    languages = shipped_languages() if languages is None else languages
    scripts = "".join(read(f"js/{path.name}") for path in sorted(WEB.glob("js/*.js")))
    page, language_files = translate(worded_page(folders["themes"], languages), scripts, languages)
    add_folder("locale", language_files)
    site |= {f"icons/{name}": content for name, content in _read_folder(WEB / "icons").items()}
    site["manifest.webmanifest"] = read("manifest.webmanifest").encode()
    site["licences.txt"] = licences().encode()

    page = whole_page(page, site, folders, languages, publication or Publication())
    worker = read("sw.js")
    release = fingerprint([page.encode(), worker.encode(), *site.values()])
    digests = {path: hashlib.sha256(content).hexdigest() for path, content in site.items()}
    site["index.html"] = fill(page, {"release": release}).encode()
    site["sw.js"] = fill(worker, {"release": release, "digests": json.dumps(digests)}).encode()
    # Only other sites' previews of a link want this, so the service worker is not told of it.
    site["preview.jpg"] = (WEB / "preview.jpg").read_bytes()
    return site


def _art() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        write_art(NODE_MODULES, Path(folder))
        return _read_folder(Path(folder))


def theme_files() -> Files:
    return _read_folder(WEB / "themes")


def _app(folders: dict[str, str], app_zip: bytes) -> Files:
    styles = "\n".join(read(f"css/{path.name}") for path in sorted(WEB.glob("css/*.css")))
    pictures = {kind: f"../{folders[kind]}/" for kind in ("art", "themes")}
    files = {"app.zip": app_zip, "style.css": fill(styles, pictures).encode()}
    runtime = {"runtime": f"../{folders['runtime']}"}
    for script in WEB.glob("js/*.js"):
        if script.name not in INLINE_SCRIPTS:
            files[script.name] = fill(read(f"js/{script.name}"), runtime).encode()
    return files


def _read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

"""Makes index.html."""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape

from tools.cards import card_markup
from tools.site.languages import Language, language_options
from tools.site.templates import WEB, Files, fill, read

BOOT_SCRIPTS = ("boot.js", "language.js", "requirements.js", "download.js")
TABLE_SCRIPTS = ("bridge.js", "waking.js", "paint.js")
INLINE_SCRIPTS = (*BOOT_SCRIPTS, *TABLE_SCRIPTS)
# The oldest that Pyodide and our module worker run on.
OLDEST_BROWSERS = {"safari": 16.4, "chrome": 112, "firefox": 114}
# A page without this was cut short.
_END_MARK = '<template data-release="{{release}}-ends"></template>\n'


@dataclass(frozen=True)
class Publication:
    """What a publisher may fix at build time."""

    storage_name: str = ""
    """Saves are kept under this, and by default under the site's path."""
    address: str = ""
    """Where the site will be. Most link previews need a picture's whole address."""


def worded_page(themes: str, languages: list[Language]) -> str:
    """All that has words, with placeholders still standing for what has none."""
    parts = {f"part {path.stem}": read(f"parts/{path.name}") for path in WEB.glob("parts/*.html")}
    later = ("head", "paint", "cards", "release")
    page = fill(read("index.html"), parts, later=(*later, "themes"))
    page = page.replace("</body>", f"{_END_MARK}</body>")
    values = {"themes": f"{themes}/", "languages": language_options(languages)}
    return fill(page, values, later=later)


def whole_page(
    page: str,
    site: Files,
    folders: Mapping[str, str],
    languages: list[Language],
    publication: Publication,
) -> str:
    """Leaves only the release's name to fill in."""
    boot, paint = (
        "".join(read(f"js/{name}") for name in names) for names in (BOOT_SCRIPTS, TABLE_SCRIPTS)
    )
    modules = [path for path in site if path.endswith(".js") and not path.endswith("worker.js")]
    downloads = {path: len(site[path]) for path in site if path.endswith((".wasm", ".zip"))}
    head = {
        **folders,
        "address": escape(publication.address),
        "boot": boot,
        "boot-digest": _digest(boot),
        "browsers": json.dumps(OLDEST_BROWSERS),
        "codes": " ".join(["en", *(language.code for language in languages)]),
        "downloads": json.dumps(downloads),
        "paint-digest": _digest(paint),
        "preloads": "\n".join(f'<link rel="modulepreload" href="{path}">' for path in modules),
        "storage": escape(publication.storage_name),
    }
    rest = {
        "head": fill(read("head.html"), head, later=("release",)),
        "paint": f"<script>{paint}</script>",
        "cards": card_markup(f"{folders['art']}/"),
    }
    return fill(page, rest, later=("release",))


def _digest(script: str) -> str:
    return base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()

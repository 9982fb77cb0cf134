"""One file for each language, with all that the page, its scripts and Python need of it."""

import json
import re
from dataclasses import dataclass
from gettext import GNUTranslations
from html import escape
from io import BytesIO
from pathlib import Path

from tools.messages.markup import parse, written
from tools.messages.passages import Passage, passages
from tools.npm import LOCK_FILE
from tools.project import ROOT, cached, run

LOCALE = ROOT / "locale"
_COMPILER = Path(__file__).with_name("catalogue.mjs")
_SCRIPT_MESSAGE = re.compile(r'\b_\(\s*("(?:[^"\\]|\\.)*")')


@dataclass(frozen=True)
class Language:
    code: str
    compiled: bytes
    """As a .mo file."""

    def translations(self) -> GNUTranslations:
        return GNUTranslations(BytesIO(self.compiled))


def shipped_languages() -> list[Language]:
    sources = sorted(LOCALE.glob("*.po"))

    def compile_all(folder: Path) -> None:
        for source in sources:
            compile_language(source, folder)

    folder = cached("locale", [LOCK_FILE, _COMPILER, *sources], compile_all)
    return [Language(path.stem, path.read_bytes()) for path in sorted(folder.glob("*.mo"))]


def compile_language(source: Path, folder: Path) -> Language:
    """Messages that are untranslated or fuzzy are left out, and so stay English."""
    target = folder / f"{source.stem}.mo"
    run("node", _COMPILER, source, target)
    return Language(source.stem, target.read_bytes())


def language_options(languages: list[Language]) -> str:
    """The choices in Settings, each in its own name."""
    names = {each.code: each.translations().info()["language-team"] for each in languages}
    return "".join(
        f'<option value="{code}" lang="{code}" translate="no">{escape(name)}</option>'
        for code, name in sorted((names | {"en": "English"}).items(), key=lambda pair: pair[1])
    )


def translate(page: str, scripts: str, languages: list[Language]) -> tuple[str, dict[str, bytes]]:
    """The page with a number on each element that has words, and the languages' files."""
    tree = parse(page)
    numbered: list[list[Passage]] = []
    for passage in passages(tree):
        if not numbered or numbered[-1][0].element is not passage.element:
            passage.element.add_attribute("data-words", len(numbered))
            numbered.append([])
        numbered[-1].append(passage)
    messages = [json.loads(literal) for literal in _SCRIPT_MESSAGE.findall(scripts)]
    files = {f"{each.code}.json": _file(each, numbered, messages) for each in languages}
    return written(tree), files


def _file(language: Language, numbered: list[list[Passage]], messages: list[str]) -> bytes:
    words = language.translations()

    def reworded(passage: Passage) -> str:
        context, message = passage.context, passage.message
        return passage.reworded(
            words.pgettext(context, message) if context else words.gettext(message)
        )

    content = {
        "page": [{each.attribute or "#html": reworded(each) for each in own} for own in numbered],
        "scripts": {message: words.gettext(message) for message in messages},
        "python": language.compiled.decode("latin-1"),
    }
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()

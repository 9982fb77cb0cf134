"""Gathers every message from Python, the boot scripts and HTML."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from tools.messages.markup import parse
from tools.messages.passages import passages
from tools.project import ROOT

_MARKERS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_CODE = {"py/engine/**/*.py": "python", "py/ui/**/*.py": "python", "web/js/*.js": "javascript"}
_HTML = ("web/index.html", "web/parts/*.html")


def extract(root: Path = ROOT) -> Catalog:
    """A message's place is its file alone: line numbers would change with every edit."""
    template = Catalog()
    for pattern in _HTML:
        for path in sorted(root.glob(pattern)):
            for passage in passages(parse(path.read_text(encoding="utf-8"))):
                where = " ".join(filter(None, [f"<{passage.element.tag}>", passage.attribute]))
                template.add(
                    passage.message,
                    locations=[(path.relative_to(root).as_posix(), 0)],
                    auto_comments=list(filter(None, [where, passage.note])),
                    context=passage.context,
                )
    for pattern, method in _CODE.items():
        for path in sorted(root.glob(pattern)):
            found = extract_from_file(
                method, path, _MARKERS, ["Translators:"], strip_comment_tags=True
            )
            for _line, message, notes, context in found:
                place = (path.relative_to(root).as_posix(), 0)
                template.add(message, locations=[place], auto_comments=notes, context=context)
    return template

"""Reads HTML as a tree, and writes it back. The build uses this, so it needs no library."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser

from tools.project import ToolError

_VOID = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_NOTE = "Translators:"


@dataclass
class Element:
    tag: str
    attributes: dict[str, str | None] = field(default_factory=dict)
    start: str = ""
    end: str = ""
    line: int = 0
    note: str = ""
    """What a comment just before it tells translators."""
    children: list["Element | str"] = field(default_factory=list)

    def elements(self) -> Iterator["Element"]:
        return (child for child in self.children if isinstance(child, Element))

    def add_attribute(self, name: str, value: object) -> None:
        after_tag = len(self.tag) + 1
        self.start = f'{self.start[:after_tag]} {name}="{value}"{self.start[after_tag:]}'


def parse(html: str) -> Element:
    """A nameless element that holds all of it, but for comments."""
    parser = _Parser()
    parser.feed(html)
    parser.close()
    root, *unclosed = parser.open
    if unclosed:
        raise ToolError(f"a file under web/ never closes {unclosed[-1].start}")
    return root


def written(node: Element | str) -> str:
    if isinstance(node, str):
        return escape(node, quote=False)
    write = str if node.tag in ("script", "style") else written
    return node.start + "".join(map(write, node.children)) + node.end


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("")]
        self._note = ""

    def handle_decl(self, decl: str) -> None:
        self.open[0].start = f"<!{decl}>"

    def handle_comment(self, data: str) -> None:
        if data.strip().startswith(_NOTE):
            self._note = " ".join(data.split()[1:])

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add(tag, attrs)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = self._add(tag, attrs)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        element = self.open.pop()
        if element.tag != tag:
            raise ToolError(f"a file under web/ closes {element.start or 'nothing'} with </{tag}>")
        element.end = f"</{tag}>"

    def _add(self, tag: str, attrs: list[tuple[str, str | None]]) -> Element:
        start, (line, _column) = self.get_starttag_text() or "", self.getpos()
        element = Element(tag, dict(attrs), start, line=line, note=self._note)
        self._note = ""
        self.open[-1].children.append(element)
        return element

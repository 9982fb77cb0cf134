"""The texts in HTML: each block of words with its inline markup, and each attribute that is read.

A translator sees bare tags, as in "See the <a>licences</a>", and a thing without words, such as
an icon, as <svg/>. A tag that differs from an earlier one of its name gets a number: <a2>.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tools.messages.markup import Element, written
from tools.project import ToolError

_TAG = re.compile(r"(</?[a-z]+\d*/?>)")
_WORD = re.compile(r"[^\W\d_]{2}")
_PLACEHOLDER = re.compile(r"\{\{.*?\}\}")
_INLINE = {"a", "abbr", "b", "button", "code", "em", "i", "kbd", "mark", "small", "span", "strong"}
_NOT_WORDS = {"noscript", "script", "style"}  # It takes a script to translate the page.
_READ_OUT = (
    *("alt", "aria-description", "aria-label", "aria-roledescription", "aria-valuetext"),
    *("label", "placeholder", "title"),
)


@dataclass(frozen=True)
class Passage:
    element: Element
    attribute: str | None
    """None for what the element contains."""
    context: str | None
    note: str

    @property
    def message(self) -> str:
        if self.attribute:
            return _tidy(self.element.attributes[self.attribute] or "")
        return _Block(self.element).message

    def reworded(self, translation: str) -> str:
        """The attribute's value, or the element's inner HTML, in the words of `translation`."""
        if outline(translation) != outline(self.message):
            raise ToolError(f"{translation!r} does not have the markup of {self.message!r}")
        return translation if self.attribute else _Block(self.element).html(translation)


def passages(parent: Element, context: str | None = None, note: str = "") -> Iterator[Passage]:
    """In the order of the page. A context or a note holds for all that is inside its element."""
    for element in filter(_is_translated, parent.elements()):
        passage = Passage(
            element, None, element.attributes.get("data-context", context), element.note or note
        )
        yield from _attributes(passage)
        if any(isinstance(child, str) and _has_words(child) for child in element.children):
            yield passage
            yield from _within_block(passage)
        else:
            yield from passages(element, passage.context, passage.note)


def outline(text: str) -> list[str] | None:
    """The tags of a message, in no particular order. None if they do not nest."""
    tags = _TAG.findall(text)
    unclosed: list[str] = []
    for tag in tags:
        if tag.startswith("</"):
            if not unclosed or unclosed.pop() != tag.replace("/", ""):
                return None
        elif not tag.endswith("/>"):
            unclosed.append(tag)
    return None if unclosed else sorted(tags)


def _attributes(passage: Passage) -> Iterator[Passage]:
    attributes = passage.element.attributes
    for name in ("content",) if attributes.get("name") == "description" else _READ_OUT:
        if _has_words(attributes.get(name) or ""):
            yield replace(passage, attribute=name)


def _within_block(block: Passage) -> Iterator[Passage]:
    """What the block's own message leaves out."""
    for element in block.element.elements():
        if _is_phrase(element):
            phrase = replace(block, element=element)
            yield from _attributes(phrase)
            yield from _within_block(phrase)
        else:
            yield from passages(Element("", children=[element]), block.context, block.note)


class _Block:
    def __init__(self, element: Element) -> None:
        self._children = element.children
        worded = [index for index, child in enumerate(self._children) if _is_phrase(child)]
        # An icon or a control at either end is no part of the sentence.
        self._first, self._last = worded[0], worded[-1] + 1
        self._markup: dict[str, str] = {}
        self._text = "".join(map(self._simplified, self._children[self._first : self._last]))
        self.message = _tidy(self._text)

    def html(self, translation: str) -> str:
        words = (self._markup.get(part) or written(part) for part in _TAG.split(translation))
        return "".join(
            [
                *map(written, self._children[: self._first]),
                " " * self._text[0].isspace(),
                *words,
                " " * self._text[-1].isspace(),
                *map(written, self._children[self._last :]),
            ]
        )

    def _simplified(self, node: Element | str) -> str:
        if isinstance(node, str):
            return node
        if not _is_phrase(node):
            return self._bare_tag(node.tag, "/>", written(node))
        start = self._bare_tag(node.tag, ">", node.start)
        end = start.replace("<", "</")
        self._markup[end] = node.end
        return start + "".join(map(self._simplified, node.children)) + end

    def _bare_tag(self, name: str, ending: str, html: str) -> str:
        tag, number = f"<{name}{ending}", 1
        while self._markup.setdefault(tag, html) != html:
            number += 1
            tag = f"<{name}{number}{ending}"
        return tag


def _is_phrase(node: Element | str) -> bool:
    if isinstance(node, str):
        return bool(node.strip())
    return node.tag in _INLINE and _is_translated(node) and any(map(_is_phrase, node.children))


def _is_translated(element: Element) -> bool:
    return element.tag not in _NOT_WORDS and element.attributes.get("translate") != "no"


def _has_words(text: str) -> bool:
    return bool(_WORD.search(_PLACEHOLDER.sub("", text)))


def _tidy(text: str) -> str:
    return re.sub(r"[ \t\n]+", " ", text).strip(" ")

"""The few things that every adapter does with the page."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none, to_js

Element: TypeAlias = Any
Event: TypeAlias = Any

bridge: Any = window.turnThree.bridge
# Looked up once, since each look-up crosses into JavaScript.
set_timeout, clear_timeout = window.setTimeout, window.clearTimeout
_set_attribute, _set_text, _set_style = bridge.setAttribute, bridge.setText, bridge.setStyle

_UNKNOWN = object()  # the markup, or the picture painted at boot, may have set any attribute


class _Fuse:
    """After an unexpected error nothing runs, so that a confused state is never saved."""

    blown = False


def guarded(handler: Callable[..., object]) -> Any:
    """A JavaScript function for this handler. It lives as long as the page, so make each once."""

    def call(*arguments: object) -> bool:
        if _Fuse.blown:
            return False
        try:
            return handler(*arguments) is True
        except Exception:
            import traceback

            _Fuse.blown = True
            window.turnThree.crashed(traceback.format_exc())
            return False

    return create_proxy(call)


def on(target: Element, event: str, handler: Callable[[Event], object]) -> None:
    target.addEventListener(event, guarded(handler), to_js({"passive": False}))


def listener(handler: Callable[..., bool | None], fields: str = "", within: str = "") -> Any:
    """For the events of every move: the handler gets their fields, and returns True to cancel one.

    With a selector it hears only events `within` that, and first gets its id, command and argument.
    """
    return bridge.listener(guarded(handler), fields, within)


def by_id(name: str) -> Element:
    return document.getElementById(name)


def closest(element: Element, selector: str) -> Element | None:
    found = element.closest(selector) if hasattr(element, "closest") else None
    return None if is_none(found) else found


def make(tag: str, *children: Element | str, **attributes: str) -> Element:
    """Strings become text nodes, never markup. `data_do` is data-do, and `class_` is class."""
    return _filled(document.createElement(tag), children, attributes)


def svg(tag: str, *children: Element | str, **attributes: str) -> Element:
    element = document.createElementNS("http://www.w3.org/2000/svg", tag)
    return _filled(element, children, attributes)


def _filled(element: Element, children: Iterable[Element], attributes: dict[str, str]) -> Element:
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), value)
    element.append(*children)
    return element


def button(label: str, command: str, argument: str = "", **attributes: str) -> Element:
    return make("button", label, type="button", data_do=command, data_with=argument, **attributes)


class Node:
    """An element that is written to only where it would change: calls into JavaScript are dear."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self.written: dict[str, str | None] = {}  # by attribute, and "#text" and "#style"

    def attribute(self, name: str, value: str | None) -> None:
        if self.written.get(name, _UNKNOWN) != value:
            self.written[name] = value
            _set_attribute(self.element, name, value)

    def flag(self, name: str, on: bool) -> None:
        self.attribute(name, "" if on else None)

    def text(self, text: str) -> None:
        if self.written.get("#text") != text:
            self.written["#text"] = text
            _set_text(self.element, text)

    def style(self, css: str) -> None:
        if self.written.get("#style") != css:
            self.written["#style"] = css
            _set_style(self.element, css)


def node(name: str) -> Node:
    return Node(by_id(name))

"""The drawings in web/parts: games, medals, badges and icons."""

from ui.browser.dom import Element, svg
from ui.progress.medals import Medal


def drawing(name: str, classes: str) -> Element:
    return svg("svg", svg("use", href=f"#{name}"), class_=classes, aria_hidden="true")


def picture(game: str) -> Element:
    return drawing(f"picture-{game}", "picture")


def medal_drawing(medal: Medal) -> Element:
    return drawing(f"medal-{medal.name.lower()}", "medal")

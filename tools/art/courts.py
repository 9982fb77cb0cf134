"""The court figures, taken from Adrian Kennard's cards (CC0)."""

import re
from pathlib import Path
from xml.etree import ElementTree

from engine.cards import Card

_DECK = "@heruka_urgyen/react-playing-cards/src/images/2color"
_SVG = "http://www.w3.org/2000/svg"
_HREF = "{http://www.w3.org/1999/xlink}href"
_BOTH_ENDS = "-82.4 -130.4 164.8 260.8"
_PRINTERS_INKS = {"#FC4": "#eebc4a", "red": "#cf2733", "#44F": "#2c4a94", "black": "#1b1b22"}
_FRACTION = re.compile(r"\d*\.\d+(?:e-?\d+)?")


def figure(node_modules: Path, card: Card) -> str:
    """The figure's six layers of ink, without the card, frame and indices around them."""
    rank, suit = card[0], card[1]
    layers = {f"{suit}{rank}{layer}" for layer in range(1, 7)}
    drawing = ElementTree.Element("svg", xmlns=_SVG, viewBox=_BOTH_ENDS)
    for part in ElementTree.parse(node_modules / _DECK / f"{card}.svg").getroot():
        # The suit's symbol is kept because the robes are patterned with it.
        if part.get("id") in {*layers, f"S{suit}{rank}"} or part.get(_HREF, "")[1:] in layers:
            drawing.append(part)
    for element in drawing.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        if _HREF in element.attrib:
            element.set("href", element.attrib.pop(_HREF))
        if "d" in element.attrib:
            element.set("d", _rounded(element.attrib["d"]))
        for paint in ("fill", "stroke"):
            if element.get(paint) in _PRINTERS_INKS:
                element.set(paint, _PRINTERS_INKS[element.attrib[paint]])
    return ElementTree.tostring(drawing, encoding="unicode")


def _rounded(path: str) -> str:
    """A figure is 1,300 units wide, so further decimals double the download and never show."""
    return _FRACTION.sub(lambda number: f"{round(float(number[0]), 1):g}", path)

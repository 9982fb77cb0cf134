"""A theme is a file, a rule and a label, which must agree."""

import re

import pytest

from tools.project import ROOT

WEB = ROOT / "web"
TEXT_ON_THE_BAR, TEXT_ON_THE_TABLE = "d3dcd5", "f6f3e8"


def read(path):
    return (WEB / path).read_text(encoding="utf-8")


def luminance(colour):
    shares = (byte / 255 for byte in bytes.fromhex(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(
    ("setting", "folder", "default", "released"),
    [
        ("back", "backs", "red", {"blue", "gold", "dark"}),
        ("felt", "tables", "green", {"blue", "wine", "dark"}),
    ],
)
def test_every_theme_is_offered_styled_and_drawn(setting, folder, default, released):
    choice = rf'name="{setting}" value="(\w+)"><span class="\w+" data-{setting}="\1"'
    offered = set(re.findall(choice, read("parts/looks.html"))) - {default, "own"}
    rule = rf'data-{setting}="(\w+)"[^\n]*\{{\{{themes\}}\}}{folder}/\1\.'
    styled = set(re.findall(rule, read(f"css/3-{folder}.css")))
    drawn = {path.stem for path in (WEB / "themes" / folder).iterdir()}
    assert offered == styled == drawn >= released


@pytest.mark.parametrize(
    ("ground", "text"), [("bar", TEXT_ON_THE_BAR), ("felt", TEXT_ON_THE_TABLE)]
)
def test_text_can_be_read_on_every_table(ground, text):
    colours = re.findall(rf"--{ground}: #(\w{{6}})", read("css/3-tables.css"))
    assert len(colours) >= 7
    for colour in colours:
        assert (luminance(text) + 0.05) / (luminance(colour) + 0.05) >= 4.5, colour

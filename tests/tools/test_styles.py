"""The styles use nothing that the oldest browsers lack, or that slows a move."""

import re

import pytest

from support.styles import unsupported
from tools.site.templates import WEB, fill, read

# Niceties: where one is dropped, nothing is harder to see or to use.
DISPENSABLE = (
    *("cursor:", "forced-color-adjust:", "overscroll-behavior:", "resize:", "text-size-adjust:"),
    *("accent-color:", "tap-highlight-color:", "text-wrap:", "touch-callout:", "zoom:"),
)


def test_the_oldest_browsers_understand_the_styles():
    lacking = [
        f"{path.name}: {found}"
        for path in sorted(WEB.glob("css/*.css"))
        for found in unsupported(fill(read(f"css/{path.name}"), {"art": "", "themes": ""}))
        if not found.startswith(DISPENSABLE)
    ]
    assert lacking == []


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        ("a { mask: url(a.svg) }", ["mask: url(a.svg) "]),
        ("a { -webkit-mask: url(a.svg); mask: url(a.svg) }", []),
        ("@media print { a:not(:has(b)) { color: red } }", [":has"]),
        ("@supports selector(:has(b)) { a:has(b) { color: red } }", []),
        ("a { & b { color: red } }", ["nesting"]),
        ("a { color:light-dark(red, blue)}", ["color:light-dark(red, blue)"]),
        ("a { color: red; color: light-dark(red, blue) }", []),
        ("a { color: color-mix(in srgb, red, blue); height: 100dvh }", []),
        ("a { height:2lh}", ["height:2lh"]),
        ('a { content:"K" / ""}', ['content:"K" / ""']),
        ("a { grid-template-rows:subgrid}", ["grid-template-rows:subgrid"]),
        ("@starting-style { a { opacity: 0 } }", ["@starting-style"]),
    ],
)
def test_what_they_lack_is_found(css, expected):
    assert list(unsupported(css)) == expected


def test_no_rule_looks_for_the_sibling_of_any_div():
    """Even in a dialog's styles, such a rule restyles the whole table when one card moves."""
    rule = re.compile(r"(?m)^[^{}\n]*(?:\*|\bdiv) [+~] [^{}\n]*\{")
    assert rule.search("#list > div + div { margin: 0; }")
    assert [
        hit for path in WEB.glob("css/*.css") for hit in rule.findall(read(f"css/{path.name}"))
    ] == []

"""Holds a style sheet against MDN's record of what the oldest browsers that we name can do."""

import itertools
import json
from functools import cache

import tinycss2

from tools.npm import install_packages
from tools.site.page import OLDEST_BROWSERS

_BROWSERS = OLDEST_BROWSERS | {"safari_ios": OLDEST_BROWSERS["safari"]}
_PREFIX = "-webkit-"
_READING = {"skip_comments": True, "skip_whitespace": True}
# MDN files these under other names.
_NAMES = {"dvh": "viewport_percentage_units_dynamic"}
_NAMES |= {"svh": "viewport_percentage_units_small", "lvh": "viewport_percentage_units_large"}


@cache
def _record():
    data = install_packages() / "@mdn/browser-compat-data/data.json"
    css = json.loads(data.read_bytes())["css"]
    functions, waiting = {}, [css["types"]]
    for group in waiting:
        for name, feature in group.items():
            if name != "__compat":
                functions.setdefault(name, feature)
                waiting.append(feature)
    return css | {"functions": functions}


def _has(browser, feature, prefix=None):
    """What MDN does not list by itself is as old as its surroundings."""
    if "__compat" not in feature:
        return True
    found = feature["__compat"]["support"][browser]
    return any(
        str(each["version_added"]).lstrip("≤")[0].isdigit()
        and float(each["version_added"].lstrip("≤")) <= _BROWSERS[browser]
        and "version_removed" not in each  # such a stretch of versions had a stub, or a fault
        and each.get("prefix") == prefix
        and not {"flags", "alternative_name"} & each.keys()
        for each in (found if isinstance(found, list) else [found])
    )


def _tokens(tokens):
    for token in tokens:
        yield token
        yield from _tokens(getattr(token, "arguments", None) or getattr(token, "content", ()))


def _understands(browser, declaration):
    name, record = declaration.lower_name, _record()
    prefix = _PREFIX if name.startswith(_PREFIX) and name not in record["properties"] else None
    feature = record["properties"].get(name.removeprefix(prefix or ""), {})
    parts = []
    for token in _tokens(declaration.value):
        if token.type == "ident":
            parts.append(feature.get(token.lower_value, {}))
        elif token.type == "function":
            parts.append(record["functions"].get(token.lower_name, {}))
        elif token.type == "dimension":
            unit = _NAMES.get(token.lower_unit, token.lower_unit)
            parts.append(record["types"]["length"].get(unit, {}))
        elif token == "/" and name == "content":
            parts.append(feature["alt_text"])
    return _has(browser, feature, prefix) and all(
        _has(browser, part) or _has(browser, part, prefix) for part in parts
    )


def _declarations(content):
    by_property = {}
    for node in tinycss2.parse_blocks_contents(content, **_READING):
        if node.type == "declaration":
            by_property.setdefault(node.lower_name.removeprefix(_PREFIX), []).append(node)
        else:
            yield "nesting"
    for name, declarations in by_property.items():
        # A custom property takes any value, so a later one hides the fallback.
        candidates = declarations[-1:] if name.startswith("--") else declarations
        if not all(any(_understands(each, one) for one in candidates) for each in _BROWSERS):
            yield f"{name}:{tinycss2.serialize(declarations[-1].value)}"


def _selectors(prelude):
    tokens = list(_tokens(prelude))
    for colon, token in itertools.pairwise(tokens):
        if colon == ":" and token.type in ("ident", "function"):
            name = token.lower_name if token.type == "function" else token.lower_value
            feature = _record()["selectors"].get(name, {})
            # A rule for one engine's own parts is meant to be dropped by the others.
            if not name.startswith("-") and not all(_has(each, feature) for each in _BROWSERS):
                yield f":{name}"


def unsupported(css):
    """What some browser would drop, with no fallback beside it and no @supports around it."""
    for rule in tinycss2.parse_blocks_contents(css, **_READING):
        if rule.type == "qualified-rule":
            yield from _selectors(rule.prelude)
            yield from _declarations(rule.content)
        elif rule.type == "at-rule" and rule.lower_at_keyword != "supports":
            feature = _record()["at-rules"].get(rule.lower_at_keyword, {})
            if not all(_has(each, feature) for each in _BROWSERS):
                yield f"@{rule.lower_at_keyword}"
            yield from unsupported(rule.content or [])

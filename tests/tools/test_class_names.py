"""A class's name is enough to find it."""

import ast
from collections import defaultdict

from tools.project import ROOT


def test_no_two_classes_share_a_name():
    places = defaultdict(list)
    for path in sorted([*ROOT.glob("py/**/*.py"), *ROOT.glob("tools/**/*.py")]):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(f"{path.relative_to(ROOT)}:{node.lineno}")
    assert places
    assert {name: found for name, found in places.items() if len(found) > 1} == {}

"""The tables are text files beside this module: on each line a variant code, a space and a row."""

import pkgutil


def read_rows(name: str) -> dict[str, str]:
    # This reads from a folder or a zip alike, and costs start-up far less than importlib.resources.
    content = pkgutil.get_data("engine.tables", name)
    assert content is not None
    return parse_rows(content.decode())


def parse_rows(text: str) -> dict[str, str]:
    return {key: row for key, _, row in (line.partition(" ") for line in text.splitlines())}

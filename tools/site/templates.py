"""The files under web/, and their {{placeholders}}."""

import re
from collections.abc import Mapping

from tools.project import ROOT, ToolError

Files = dict[str, bytes]

WEB = ROOT / "web"
_PLACEHOLDER = re.compile(r"\{\{([a-z][\w -]*)\}\}")


def read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def fill(template: str, values: Mapping[str, str], *, later: tuple[str, ...] = ()) -> str:
    def value(placeholder: re.Match[str]) -> str:
        if placeholder[1] in later:
            return placeholder[0]
        if placeholder[1] not in values:
            raise ToolError(f"a file under web/ has the unknown placeholder {placeholder[0]}")
        return values[placeholder[1]]

    return _PLACEHOLDER.sub(value, template)

"""Links to deals, read in the shapes that people and chat apps give them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.catalogue import DEFAULT_VARIANT, VARIANTS
from engine.deals import read_deal
from engine.errors import BadDealError, InputError
from engine.history import History
from engine.position import TURNS, Move
from ui.text.language import _

LONGEST = 100_000

# Patterns are left to `re`'s cache, so that a start without a link compiles none.
_PARAMETER = r"(?i)(?:^|[#?&;])\s*(deal|moves|replay)\s*=([^&#?]*)"
_GROUPED_NUMBER = r"(?<![\w.,'])\d{1,3}(?:[.,']\d{3})+$"
_WRAPPING = " .,;:!?/#*()[]{}<>\"'\u2018\u2019“”«»…"
_LOOKALIKES = {
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], ""),
    ord("+"): " ",
}


class Link(NamedTuple):
    history: History
    replay: bool  # to be stepped through from the start


def write_link(site: str, deal_id: str, replay: Sequence[Move] = ()) -> str:
    link = f"{site}#deal={deal_id}"
    return f"{link}&moves={'.'.join(replay)}&replay=1" if replay else link


def has_link(address: str) -> bool:
    """Whether the address names a deal, or tries to."""
    return "deal" in address.lower() and (
        len(address) > LONGEST or "deal" in _parameters(_decoded(address))
    )


def read_address(address: str) -> Link | None:
    """The link in the page's address, if it has one."""
    return _link(_parameters(_decoded(address)), DEFAULT_VARIANT) if has_link(address) else None


def read_typed(text: str, variant: str) -> Link:
    """What was typed or pasted into the deal box; a bare number is a deal of this variant."""
    text = _decoded(text)
    parameters = _parameters(text)
    if "deal" in parameters:
        return _link(parameters, DEFAULT_VARIANT)
    if "://" in text:
        raise BadDealError(_("That link names no deal. A deal's link ends like #deal=k3-246."))
    # The game's own wording: "Turn 3, deal 12345" and "deal 12345 of Turn 3".
    for code, known in VARIANTS.items():
        text, named = re.subn(rf"(?i)(\bof )?\b{known.name}\b", "", text)
        variant = code if named else variant
    return _link({"deal": re.sub(r"(?i)\bdeal\b", "", text)}, variant)


def _decoded(text: str) -> str:
    if len(text) > LONGEST:
        raise InputError(_("That is too long for a deal: over {limit} characters.", limit=LONGEST))
    if "%" in text:
        from urllib.parse import unquote

        text = unquote(unquote(text))  # redirects encode a link again
    return " ".join(text.translate(_LOOKALIKES).split())


def _parameters(text: str) -> dict[str, str]:
    for part in (text.partition("#")[2], text):
        found = {name.lower(): value for name, value in reversed(re.findall(_PARAMETER, part))}
        if "deal" in found:
            return found
    return {}


def _link(parameters: dict[str, str], variant: str) -> Link:
    history = History(read_deal(_deal_id(parameters["deal"], variant)))
    moves = re.findall(r"[^. ]+", parameters.get("moves", "").strip(_WRAPPING))
    history.replay(map(_move, moves))
    history.finish()
    return Link(history, bool(moves) and parameters.get("replay", "").strip(_WRAPPING) == "1")


def _deal_id(text: str, variant: str) -> str:
    text = text.strip(_WRAPPING)
    if not text:
        raise BadDealError(_("The deal is missing. Give a number, such as 246, or a link."))
    if text.startswith("-"):
        raise BadDealError(_("A deal number cannot be negative."))
    text = re.sub(_GROUPED_NUMBER, lambda number: re.sub(r"\D", "", number[0]), text)
    if "-" in text:
        return text
    code, _space, rest = text.partition(" ")
    return f"{code}-{rest}" if code.lower() in VARIANTS else f"{variant}-{text}"


def _move(text: str) -> Move:
    if text.lower() in TURNS:
        return text.lower()
    return text.upper().replace("10", "T").replace("F", "f")

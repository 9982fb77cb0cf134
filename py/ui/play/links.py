"""Links to deals, read in the shapes that people and chat apps give them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.catalogue import DEFAULT_VARIANT, VARIANTS
from engine.deals import Deal, read_deal
from engine.errors import BadDealError, InputError
from engine.history import History
from engine.position import TURNS, Move
from ui.text.errors import worded
from ui.text.language import _
from ui.text.words import sentences

LONGEST = 100_000

# Patterns are left to `re`'s cache, so that a start without a link compiles none.
_PARAMETER = r"(?i)(?:^|[#?&;])\s*(deal|moves|replay|beat)\s*=([^&#?]*)"
_GROUPED_NUMBER = r"(?<![\w.,'])\d{1,3}(?:[.,']\d{3})+$"
_CARD = r"(?:10|[2-9atjqk])[cdhs]"
_MOVES = rf"(?i)(?:(?:[dr]|{_CARD}(?:[1-7f]|{_CARD})?)(?:[. ]+|$))*"
# A deal as a link holds it, where the words of a message follow: after a space, or in a script
# that has none.
_BEFORE_WORDS = (
    rf"(?i)\s*(?:[a-z]\w-)?(?:[0-9]{{1,3}}(?:[.,'][0-9]{{3}})+|[0-9]+"
    rf"|(?:{_CARD}[ ,]*){{51}}{_CARD})"
    r"(?=[^\w\s]*(?:\s|[^\x00-\x7f]))"
)
_PUNCTUATION = " .,;:!?/#*()[]{}<>\"'\u2018\u2019“”«»…"
_LOOKALIKES: dict[int, str | int] = {
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], ""),
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width letters and digits
    0x3001: ",",
    ord("+"): " ",
}


class Rival(NamedTuple):
    """The result of the friend who sent a link."""

    seconds: int
    moves: int
    score: int

    def __str__(self) -> str:
        return f"{self.seconds}.{self.moves}.{self.score}"


class Link(NamedTuple):
    history: History
    replay: bool  # to be stepped through from the start
    rival: Rival | None = None


def write_link(
    site: str, deal_id: str, replay: Sequence[Move] = (), rival: Rival | None = None
) -> str:
    link = f"{site}#deal={deal_id}" + (f"&beat={rival}" if rival else "")
    return f"{link}&moves={'.'.join(replay)}&replay=1" if replay else link


def read_rival(text: str) -> Rival | None:
    """It is only an extra, so one that is garbled does not spoil its link."""
    found = re.match(r"\s*([0-9]{1,7})\.([0-9]{1,6})\.(-?[0-9]{1,7})(?![0-9])", text)
    return Rival(*map(int, found.groups())) if found else None


def has_link(address: str) -> bool:
    """Whether the address names a deal, or tries to."""
    return "deal" in address.lower() and (
        len(address) > LONGEST or "deal" in _parameters(_decoded(address))
    )


def read_address(address: str) -> Link | None:
    """The link in the page's address, if it has one."""
    return _link(_parameters(_decoded(address))) if has_link(address) else None


def read_typed(text: str, variant: str) -> Link:
    """What was typed or pasted into the deal box; a bare number is a deal of this variant."""
    text = _decoded(text)
    parameters = _parameters(text)
    if "deal" in parameters:
        return _link(parameters)
    if "://" in text:
        raise BadDealError(_("That link names no deal. A deal's link ends like #deal=k3-246."))
    # The game's own wording: "Turn 3, deal 12345" and "deal 12345 of Turn 3".
    names = [(name, code) for code, v in VARIANTS.items() for name in (v.name, _(v.name))]
    for name, code in sorted(names, key=lambda entry: -len(entry[0])):
        text, named = re.subn(rf"(?i)(\bof )?\b{re.escape(name)}\b", "", text)
        variant = code if named else variant
    return Link(History(read_deal(_deal_id(re.sub(r"(?i)\bdeal\b", "", text), variant))), False)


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


def _link(parameters: dict[str, str]) -> Link:
    history = History(_linked_deal(parameters["deal"]))
    moves = parameters.get("moves", "").strip(_PUNCTUATION)
    if not re.fullmatch(_MOVES, moves):
        moves = re.split(r"\s|(?<=[!-~])[^!-~]", moves)[0].strip(_PUNCTUATION)  # words may follow
    history.replay(map(_move, re.findall(r"[^. ]+", moves)))
    history.finish()
    replay = bool(moves and re.match(r"\s*1(?![0-9])", parameters.get("replay", "")))
    return Link(history, replay, read_rival(parameters.get("beat", "")))


def _linked_deal(text: str) -> Deal:
    try:
        return read_deal(_deal_id(text, DEFAULT_VARIANT))
    except BadDealError:
        if alone := re.match(_BEFORE_WORDS, text):
            return read_deal(_deal_id(alone[0], DEFAULT_VARIANT))
        raise


def _deal_id(text: str, variant: str) -> str:
    text = text.strip(_PUNCTUATION)
    if not text:
        raise BadDealError(_("The deal is missing."))
    if text.startswith("-"):
        raise BadDealError(_("A deal number cannot be negative."))
    text = re.sub(_GROUPED_NUMBER, lambda number: re.sub(r"\D", "", number[0]), text)
    if re.search(rf"(?i){_CARD}\s*[,;]", text):
        text = re.sub("[,;]", " ", text)
    if "-" in text:
        return text
    code, _space, rest = text.partition(" ")
    return f"{code}-{rest}" if code.lower() in VARIANTS else f"{variant}-{text}"


def _move(text: str) -> Move:
    if text.lower() in TURNS:
        return text.lower()
    return text.upper().replace("10", "T").replace("F", "f")


def complaint(error: InputError) -> str:
    """What is wrong with a link or a typed deal, and what would do."""
    forms = _(
        "A deal can be a number, a link, all 52 cards (AH, 10S, 7D…) or the 156 digits that "
        "other solvers use."
    )
    return sentences(worded(error), forms if isinstance(error, BadDealError) else "")

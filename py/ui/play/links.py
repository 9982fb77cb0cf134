"""Links to deals and typed deals, in the forms that people and chat apps pass on."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from engine.catalogue import DEFAULT_VARIANT, PUZZLE_GAMES, VARIANTS
from engine.deals import Deal, read_deal
from engine.errors import BadDealError, InputError, quoted
from engine.history import History
from engine.position import TURNS, TYPED_CARD, Move, Position
from ui.text.errors import worded
from ui.text.language import _
from ui.text.words import sentences

LONGEST = 100_000
_KINDS = ("deal", "puzzle")  # a link has one of these parameters

# Patterns are left to `re`'s cache, so that a start without a link compiles none.
_PARAMETER = r"(?i)(?:^|[#?&;])\s*(deal|moves|replay|beat|puzzle)\s*=([^&#?]*)"
_GROUPED_NUMBER = r"(?<![\w.,'])\d{1,3}(?:[.,']\d{3})+$"
_MOVE = rf"(?:[dr]|{TYPED_CARD}(?:{TYPED_CARD}|[0-9a-dft]{{0,4}}))"  # roughly, in any game
# Not a word, but a move with a slip in it, or several: 3D9, ADx, ADf3D5, xyz.3D5.
_GARBLED_MOVE = (
    rf"[2-9ATJQK][CDHS][a-z]$|(?i:{TYPED_CARD}[0-9f]|.*[.,]{TYPED_CARD}(?:[0-9f]|{TYPED_CARD}))"
)
# The same, judged more strictly where spaces are known to separate moves.
_GARBLED_SPACED_MOVE = r"(?=.*[0-9])\w{1,5}$|[A-Z]{2}f$|[2-9ATJQK][CDHS]\w{0,2}$|[dr]+$"
# Chat that looks like a turn of the stock.
_CHAT = r"(?i) (?:[:;]-?d|d:|r u)(?!\w)"
# A script without spaces may follow a move directly, but the d of "déjà" is no move.
_BETWEEN_WORDS = r"(?i)\s|(?<=[!-~])(?=[^!-~])(?!(?<= [dr])[\xc0-\u024f])"
# A deal that the words of a message follow, after a space or in a script that has no spaces.
_BEFORE_WORDS = (
    rf"(?i)\s*(?:[a-z]\w\s*[- ]\s*)?(?:(?P<number>[0-9]{{1,3}}(?:[.,'][0-9]{{3}})+|[0-9]+)"
    rf"|(?:{TYPED_CARD}[ ,]*){{51}}(?:(?:{TYPED_CARD}[ ,]*){{52}})?{TYPED_CARD})"
    r"(?=[^\w\s]*(?:\s|[^\x00-\x7f]))"
)
# Digits that may be the rest of a number. A time or a share is not, nor one digit before a word.
_MORE_DIGITS = r"\W+(?:[0-9]{2,}|[0-9](?!\s*[^\W\d]))(?![0-9%]|[:/][0-9])"
_LONGEST_GROUP = 4  # nobody puts a space after more digits than this inside a number
# What follows is more of the position: its moves, or cards written with suit signs.
_MORE_POSITION = rf"(?i).*\bmoves\s*=|\W+{_MOVE}[., ]+{_MOVE}\b(?!')|[♠-♧]\W*\w\w?[♠-♧]"

# The game's own words in its other languages, since a page loads only one. A test compares them
# with the translations.
_GAME_NAMES = {
    "k3": ("3 Karten", "Robar 3", "3 cartes", "3枚めくり", "Virar 3", "По три"),
    "k1": ("1 Karte", "Robar 1", "1 carte", "1枚めくり", "Virar 1", "По одной"),
    "py": ("Pyramide", "Pirámide", "ピラミッド", "Pirâmide", "Пирамида"),
    "v3": ("Vegas 3", "ベガス3枚", "Вегас по 3"),  # noqa: RUF001 (it is Russian)
    "v1": ("Vegas 1", "ベガス1枚", "Вегас по 1"),  # noqa: RUF001 (it is Russian)
    "fc": ("フリーセル", "Фриселл"),
    "s1": ("Spider 1", "スパイダー1", "Паук 1"),
    "s2": ("Spider 2", "スパイダー2", "Паук 2"),
    "s4": ("Spider 4", "スパイダー4", "Паук 4"),
    "tp": ("トライピークス", "Три пика"),
}
_DEAL_WORDS = ("deal", "Spiel", "reparto", "donne", "配札", "jogo", "расклад №", "№")
# With these, a number after the word for a deal is not the deal's, or the game is in doubt.
_MISLEADING = r"(?i)custom|daily|eigene|カスタム|vegas|ベガス|вегас"
_PUNCTUATION = " .,;:!?/#*()[]{}<>\"'\u2018\u2019“”«»…"
_LOOKALIKES: dict[int, str | int] = {
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], ""),
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width letters and digits
    0x2019: "'",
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


class PuzzleLink(NamedTuple):
    game: str
    number: int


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
    """Whether the address names a deal or a puzzle, or tries to."""
    named = any(kind in address.lower() for kind in _KINDS)
    return named and (len(address) > LONGEST or bool(_parameters(_decoded(address))))


def read_address(address: str) -> Link | PuzzleLink | None:
    """The link in the page's address, if it has one."""
    return _link(_parameters(_decoded(address))) if has_link(address) else None


def puzzle_game(address: str) -> str | None:
    """The game whose puzzles the address needs."""
    with suppress(InputError):
        if "puzzle" in address.lower() and isinstance(link := read_address(address), PuzzleLink):
            return link.game
    return None


def read_typed(text: str, variant: str) -> Link | PuzzleLink:
    """What was typed or pasted into the deal box; a bare number is a deal of this variant."""
    text = _decoded(text)
    if parameters := _parameters(text):
        return _link(parameters)
    if "://" in text:
        raise BadDealError(_("That link names no deal. A deal's link ends like #deal=k3-246."))
    text, named = _take_game_name(text)
    return Link(History(_typed_deal(text, named or variant, bool(named))), False)


def _take_game_name(text: str) -> tuple[str, str | None]:
    """The text without the name of a game, and that game's code if it names exactly one."""
    codes = {
        " ".join(name.lower().split()): code
        for code, variant in VARIANTS.items()
        for name in (variant.name, _(variant.name), *_GAME_NAMES.get(code, ()))
    }
    names = "|".join(map(re.escape, sorted(codes, key=len, reverse=True)))
    pattern = rf"(?i)(?:\bof )?(?<![a-z0-9])({names})(?!(?<=[0-9])[0-9])"
    found = {codes.get(name.lower()) for name in re.findall(pattern, text)}
    return (re.sub(pattern, ";", text), found.pop()) if len(found) == 1 else (text, None)


def _typed_deal(text: str, variant: str, game_named: bool) -> Deal:
    """A deal alone, or as the game prints it: in a title, a row of a list or a sentence."""
    own_word = _("Deal {number}", number="").strip()
    words = "|".join(map(re.escape, filter(None, (*_DEAL_WORDS, own_word))))
    word = rf"(?i)(?<![a-z])(?:{words})(?![a-z])"
    try:
        return read_deal(_deal_id(re.sub(word, "", text), variant))
    except BadDealError:
        before, *numbered = re.split(rf"{word} ?(?=[0-9])", text)
        if len(numbered) != 1 or re.search(_MISLEADING, text):
            raise
        # Other words may be the name of a game that is not known here. So without a known name,
        # only the title bar's grade and the figures of a row in the statistics may be added.
        nothing_before = not re.search(r"\w", before) or re.fullmatch(r"[^\d·]+· ?", before)
        titled = nothing_before and re.fullmatch(r"\d+\W*", numbered[0])
        if not (game_named or titled or re.match(r"\d+ \d+:\d\d", numbered[0])):
            raise
        if deal := _deal_before_words(f"{numbered[0]} ", variant):
            return deal
        raise


def _decoded(text: str) -> str:
    if len(text) > LONGEST:
        raise InputError(_("That is too long for a deal: over {limit} characters.", limit=LONGEST))
    if "%" in text:
        from urllib.parse import unquote

        text = unquote(unquote(text))  # redirects encode a link again
    return " ".join(text.translate(_LOOKALIKES).split())


def _parameters(text: str) -> dict[str, str]:
    for part in (text.partition("#")[2], text):
        found: dict[str, str] = {}
        for name, value in re.findall(_PARAMETER, part):
            first = found.setdefault(name.lower(), value)
            if name.lower() == "deal" and value != first:
                break  # what follows belongs to another link
        if not found.keys().isdisjoint(_KINDS):
            return found
    return {}


def _link(parameters: dict[str, str]) -> Link | PuzzleLink:
    if "deal" not in parameters:
        return _linked_puzzle(parameters["puzzle"])
    history = History(_linked_deal(parameters["deal"]))
    start = history.position
    moves = _linked_moves(parameters.get("moves", ""), start.typed_move)
    history.replay(_tidied(move, start) for move in moves)
    history.finish()
    replay = bool(moves and re.match(r"\s*1(?![0-9])", parameters.get("replay", "")))
    return Link(history, replay, read_rival(parameters.get("beat", "")))


def _linked_puzzle(text: str) -> PuzzleLink:
    """A puzzle is named as a numbered deal is, and so is read with the same leniency."""
    with suppress(BadDealError):
        game, _hyphen, number = _linked_deal(text).id.partition("-")
        if game in PUZZLE_GAMES and number.isdecimal():
            return PuzzleLink(game, int(number))
    raise InputError(
        _("{text} is no puzzle. A puzzle's link ends like #puzzle=k3-17.", text=quoted(text))
    )


def _linked_moves(text: str, typed_move: str) -> list[str]:
    """The moves, without the words of a message after them.

    A word that may be a garbled move is kept, so that the link is refused and not cut short.
    """
    pieces = re.split(_BETWEEN_WORDS, re.split(_CHAT, text)[0])
    words = [word for piece in pieces if (word := piece.strip(_PUNCTUATION))]
    move = f"(?:[dr]|{typed_move})"
    is_moves = re.compile(rf"(?i){move}(?:[.,]+{move})*").fullmatch
    moves = [*takewhile(is_moves, words)]
    rest = words[len(moves) :]
    if rest and not _is_message(rest, moves, is_moves):
        moves.append(rest[0])
    return re.findall(r"[^.,]+", ".".join(moves))


def _is_message(words: list[str], moves: list[str], is_moves: Callable[[str], object]) -> bool:
    """Whether these words, which follow the moves, are surely no part of them."""
    cut_off = len(words) == 1 and re.fullmatch(rf"(?i){TYPED_CARD}", words[0])
    if not moves or cut_off or re.match(_GARBLED_MOVE, words[0]):
        return False
    dotted = [bool(re.search("[.,]", word)) for word in moves]
    if any(dotted):
        return dotted[-1]  # in "AHf.ADf 3D5 is next", 3D5 may belong to either
    if len(moves) == 1:
        return not any(map(is_moves, words[1:2]))
    return not (re.match(_GARBLED_SPACED_MOVE, words[0]) or any(map(is_moves, words)))


def _linked_deal(text: str) -> Deal:
    try:
        return read_deal(_deal_id(text, DEFAULT_VARIANT))
    except BadDealError:
        if deal := _deal_before_words(text, DEFAULT_VARIANT):
            return deal
        raise


def _deal_before_words(text: str, variant: str) -> Deal | None:
    """None unless it is clear where the deal ends: "12 345 enjoy" may be deal 12 or 12345."""
    found = re.match(_BEFORE_WORDS, text)
    if not found:
        return None
    rest, short = text[found.end() :], 0 < len(found["number"] or "") <= _LONGEST_GROUP
    if re.match(_MORE_POSITION, rest) or (short and re.match(_MORE_DIGITS, rest)):
        return None
    return read_deal(_deal_id(found[0], variant))


def _deal_id(text: str, variant: str) -> str:
    text = text.strip(_PUNCTUATION)
    if not text:
        raise BadDealError(_("The deal is missing."))
    if text.startswith("-"):
        raise BadDealError(_("A deal number cannot be negative."))
    text = re.sub(_GROUPED_NUMBER, lambda number: re.sub(r"\D", "", number[0]), text)
    if re.search(rf"(?i){TYPED_CARD}\s*[,;]", text):
        text = re.sub("[,;]", " ", text)
    if "-" in text:
        return text
    code, _space, rest = text.partition(" ")
    return f"{code}-{rest}" if code.lower() in VARIANTS else f"{variant}-{text}"


def _tidied(move: str, start: Position) -> Move:
    return move.lower() if move.lower() in TURNS else start.tidied(move)


def complaint(error: InputError) -> str:
    """What is wrong with a link or a typed deal, and which forms are accepted."""
    forms = _("Give a number, a link, or the cards (AH, 10S, 7D…).")
    return sentences(worded(error), forms if isinstance(error, BadDealError) else "")

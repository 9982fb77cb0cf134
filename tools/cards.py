"""The cards' markup, and the art that every player downloads."""

import shutil
from pathlib import Path

from engine.cards import DECK, RANK, SUITS, Card, rank_label
from tools.art.courts import figure
from tools.art.nap import nap_png
from tools.art.suits import suit_path
from tools.project import ROOT

_FONTS = {
    "index": ("roboto-slab", "latin-700"),
    "index-cyrillic": ("roboto-slab", "cyrillic-700"),
    "text": ("source-sans-3", "latin-400"),
    "text-bold": ("source-sans-3", "latin-600"),
    "text-cyrillic": ("source-sans-3", "cyrillic-400"),
    "text-bold-cyrillic": ("source-sans-3", "cyrillic-600"),
}

# The classic face is 1000 by 1400, measured from its centre.
_FACE = "-500 -700 1000 1400"
_COLUMN, _END = 176, 420
_PIP, _ACE, _ACE_OF_SPADES = 204, 440, 560
# A suit under the rank shows in a fan, and one in the other corner shows in a column.
_INDEX_SUITS = ((-380, -372, 128), (398, -596, 122))
# It steps around the indices. 3-faces.css clips the figure to the same shape.
_FRAME = "M-238-540H340V281H238V540H-340V-281H-238z"


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(x, round(y * _END)) for y in rows for x in (-_COLUMN, _COLUMN)]


def _middle(*rows: float) -> list[tuple[float, float]]:
    return [(0, round(y * _END)) for y in rows]


_PIPS = {
    2: _middle(-1, 1),
    3: _middle(-1, 0, 1),
    4: _pairs(-1, 1),
    5: _pairs(-1, 1) + _middle(0),
    6: _pairs(-1, 0, 1),
    7: _pairs(-1, 0, 1) + _middle(-1 / 2),
    8: _pairs(-1, 0, 1) + _middle(-1 / 2, 1 / 2),
    9: _pairs(-1.08, -0.36, 0.36, 1.08) + _middle(0),
    10: _pairs(-1.08, -0.36, 0.36, 1.08) + _middle(-0.72, 0.72),
}


def card_markup(art_url: str) -> str:
    symbols = "".join(
        f'<symbol id="suit-{suit}" viewBox="0 0 100 100">'
        f'<path d="{suit_path(suit, 50, 50, 100)}"/></symbol>'
        for suit in SUITS
    )
    cards = "\n".join(_card(card, art_url) for card in DECK)
    return f'<svg class="unseen" aria-hidden="true">{symbols}</svg>\n{cards}'


def write_art(node_modules: Path, out: Path) -> None:
    shutil.copytree(ROOT / "web" / "art", out, dirs_exist_ok=True)
    for name, (family, cut) in _FONTS.items():
        file = node_modules / "@fontsource" / family / "files" / f"{family}-{cut}-normal.woff2"
        shutil.copyfile(file, out / f"{name}.woff2")
    (out / "nap.png").write_bytes(nap_png())
    for card in filter(_is_court, DECK):
        (out / f"{card}.svg").write_text(figure(node_modules, card), encoding="utf-8")


def _is_court(card: Card) -> bool:
    return RANK[card] > 10


def _card(card: Card, art_url: str) -> str:
    """Holds the parts of every deck; the style sheet shows those of one."""
    suit = f'<use href="#suit-{card[1]}"/>'
    art = f'<svg class="suit">{suit}</svg><svg class="emblem">{suit}</svg>'
    if _is_court(card):
        art += f'<img class="figure" src="{art_url}{card}.svg" alt="" loading="lazy">'
    return (
        f'<div id="card-{card}" class="card" data-card="{card}" data-suit="{card[1]}" '
        'role="button" aria-hidden="true">'
        f'<div class="face{" court" * _is_court(card)}" aria-hidden="true" '
        f'data-rank="{rank_label(card)}">'
        f'{art}<svg class="classic" viewBox="{_FACE}">{_classic(card)}</svg></div></div>'
    )


def _classic(card: Card) -> str:
    """All of a card's pips are one path, which keeps the page small and quick to start."""
    suit = card[1]
    corners = "".join(
        suit_path(suit, end * x, end * y, end * size)
        for x, y, size in _INDEX_SUITS
        for end in (1, -1)
    )
    if _is_court(card):
        middle = f'<path class="frame" d="{_FRAME}"/>'
    else:
        middle = f'<path class="pips" d="{_pips(card)}"/>'
    return f'<path class="corners" d="{corners}"/>{middle}'


def _pips(card: Card) -> str:
    if RANK[card] == 1:
        return suit_path(card[1], 0, 0, _ACE_OF_SPADES if card == "AS" else _ACE)
    return "".join(suit_path(card[1], x, y, -_PIP if y > 0 else _PIP) for x, y in _PIPS[RANK[card]])

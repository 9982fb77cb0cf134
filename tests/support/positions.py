"""Games and positions for tests."""

import json
import random
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st

from engine.cards import DECK, RANK, SUITS
from engine.catalogue import VARIANTS
from engine.deals import LAST_NUMBER, numbered_deal, read_deal
from engine.history import History
from engine.klondike.position import Klondike
from engine.klondike.rules import TURN_1, TURN_3

# Whole games, with move counts and scores from a separate, plain implementation of the rules.
_LINES = (Path(__file__).parent / "games.jsonl").read_text(encoding="utf-8").splitlines()
GAMES = {game["deal"]: game for game in map(json.loads, _LINES)}

# The last move of each loses a game that could be won before it.
LOST = {
    "k3-4": "6H1 d JH4 d d d 5C1 d TC4",
    "k3-52": "9S5 d QC6 d d d d d d ASf 8D4 7S4 KH1 AHf QD6 d r d 6H4",
    "k1-6": "AHf ADf 3C7 9H4 KS1 d QD1 JS1 2Df KH2 d d ACf d QS2",
    "py-5": "KC d d 5S8C ACQD KD 3HTH d d d 6S7C d AHQS d 5H8D d d 5C8H",
}

# Lost, with nothing to do but turn the stock; and lost, with only idle moves left.
DEAD_STOCK = "k3-100108 AHf 2Hf QD4 KC2 6D4 5C4 d d d d d 8C1 7D1 6C1 5H1"
IDLE_MOVES = (
    "k3-100058 ACf JC1 6S5 d d d 5H5 4C5 ASf 2Sf 5S7 KD2 3H5 d 4D7 4S6 ADf d 7S4 6D4 7D7 3Sf 4Sf "
    "TD1 8D5 9C1 TC3 d 9H3 8C3 d d 3C1 2H1 r d KH4 2Cf d 9D7 d d d 8S7 QS2 JH2 d r d 7H7 "
    "KC5 QH5 JS3"
)

UNLIMITED = {1: TURN_1, 3: TURN_3}  # by the cards drawn

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def moves_of(deal):
    return GAMES[deal]["moves"].split()


def history_of(deal, moves):
    history = History(read_deal(deal))
    history.replay(moves)
    return history


def own_moves(deal):
    """The moves of a recorded win, up to where the automatic finish takes over."""
    history = history_of(deal, moves_of(deal))
    history.undo()
    return history.moves[: history.cursor + 1]


def link(deal, moves=()):
    return f"#deal={deal}&moves={'.'.join(moves)}" if moves else f"#deal={deal}"


def random_game(variant, number, length):
    history, choose = History(numbered_deal(variant, number)), random.Random(number).choice
    while history.cursor < length and (moves := history.position.legal_moves()):
        history.play(choose(moves))
        history.finish()
    return history


histories = st.builds(
    random_game, st.sampled_from(list(VARIANTS)), st.integers(0, LAST_NUMBER), st.integers(0, 150)
)


def klondike(*columns, stock="", waste="", home="", draw=3, score=0, rules=None, recycled=0):
    """Columns like "5C 9D | 8S 7H", face-down cards before the bar; `home` has the top cards."""
    piles = [text.rpartition("|") for text in (*columns, *[""] * (7 - len(columns)))]
    heights = {card[1]: RANK[card] for card in home.split()}
    return Klondike(
        rules or UNLIMITED[draw],
        tuple(stock.split()),
        tuple(waste.split()),
        tuple(heights.get(suit, 0) for suit in SUITS),
        tuple(tuple(hidden.split()) for hidden, _, _ in piles),
        tuple(tuple(cards.split()) for _, _, cards in piles),
        score,
        recycled,
    )


def tallest_column():
    """Six face-down cards under a run from King to Ace."""
    run = [rank + "SH"[i % 2] for i, rank in enumerate("KQJT98765432A")]
    rest = [card for card in DECK if card not in run]
    column = f"{' '.join(rest[:6])} | {' '.join(run)}"
    return klondike(*[""] * 6, column, stock=" ".join(rest[6:-3]), waste=" ".join(rest[-3:]))

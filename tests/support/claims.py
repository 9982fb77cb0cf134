"""What each sentence about a mistake claims, checked by playing moves on the engine."""

import re
from dataclasses import replace
from typing import ClassVar, NamedTuple

from engine.cards import DECK, RANK, card_name, is_red
from engine.position import TURNS
from engine.pyramid.position import COVERS, cards_of

CARDS = {card_name(card): card for card in DECK}
NAME = "|".join(CARDS)


def read(text):
    """Each sentence with "X" for its cards, and those cards."""
    return [
        (re.sub(NAME, "X", sentence), [CARDS[name] for name in re.findall(NAME, sentence)])
        for sentence in re.findall(r"\S[^.]*\.", text)
    ]


class Play(NamedTuple):
    card: str
    to: str  # "home", "empty" or the card that it lands on
    before: object
    flips: bool


def play_of(position, move):
    column = ("home",) if move[2] == "f" else position.columns[int(move[2]) - 1] or ("empty",)
    return Play(move[:2], column[-1], position, position.after(move).hidden != position.hidden)


def can_take(position, cards, turns=20):
    for card in cards:
        for _ in range(turns):
            if position.waste[-1:] != (card,) and position.turn():
                position = position.after(position.turn())
        if position.waste[-1:] != (card,):
            return False
        position = replace(position, waste=position.waste[:-1])
    return True


def fits(card, place):
    if place in ("empty", "home"):
        return place == "empty" and card[0] == "K"
    return RANK[card] + 1 == RANK[place] and is_red(card) != is_red(place)


def tops(position):
    return [cards[-1] if cards else "empty" for cards in position.columns]


def depth(position, card):
    piles = zip(position.hidden, position.columns, strict=True)
    return sum(len(hidden) for hidden, cards in piles if cards[:1] == (card,))


class KlondikeClaims:
    def __init__(self, position, move, better, seen):
        self.start, self.after, self.seen = position, position.after(move), seen
        self.made = None if move in TURNS else play_of(position, move)
        self.plays = []
        for each in better:
            if each not in TURNS:
                self.plays.append(play_of(position, each))
            position = position.after(each)
            self.new = {*position.waste, *sum(position.columns, ())} - seen
            if self.new:
                break
        self.end = position
        self.takes = [play.card for play in self.plays if play.card in play.before.waste]
        self.unseen = [card for card in DECK if card not in seen]

    def hold(self, text):
        (loss, lost), (gain, gained) = read(text)
        return bool(self.losses[loss](self, *lost) and self.gains[gain](self, lost[-1], *gained))

    def moved(self, card, to=None):
        return self.made and self.made.card == card and to in (None, self.made.to)

    def buries(self, other, card):
        needed = self.takes[: self.takes.index(card)] if card in self.takes else self.takes
        return (
            self.moved(other)
            and self.start.waste[-1:] == (other,)
            and can_take(self.start, [*needed, card])
            and not can_take(self.after, [*(each for each in needed if each != other), card])
        )

    def passed(self, card):
        return not self.made and self.start.waste[-1] == card

    def last_places(self, card):
        """Its place, whenever it has only one as the line puts it in a column, or ends."""
        moments = [play.before for play in self.plays if play.card == card and play.to != "home"]
        for position in (*moments, self.end):
            places = [top for top in tops(position) if top not in self.new and fits(card, top)]
            if len(places) == 1:
                yield places[0]

    def takes_place(self, other, card):
        rivals = self.moved(other) and other != card and fits(card, self.made.to)
        return rivals and any(self.last_places(card))

    def strands(self, other, card):
        return self.moved(other, "home") and other in self.last_places(card)

    def covers(self, other, card):
        goes_home = (card, "home") in [play[:2] for play in self.plays]
        return self.moved(other) and self.made.to != "home" and fits(other, card) and goes_home

    def comes_down(self, card):
        return any(
            play.card == card and card in play.before.foundation(card[1]) for play in self.plays
        )

    def later(self, card):
        """The line from this card's first move."""
        cards = [play.card for play in self.plays]
        return self.plays[cards.index(card) :] if card in cards else []

    def does(self, card, to=None, flips=None):
        return any(
            play.card == card and to in (None, play.to) and flips in (None, play.flips)
            for play in self.plays
        )

    losses: ClassVar = {
        "Taking the X buries the X.": buries,
        "After this turn, the X no longer comes up.": lambda s, card: (
            s.passed(card) and not can_take(s.after, [card])
        ),
        "Turning past the X costs a pass through the stock.": lambda s, card: (
            s.passed(card) and s.takes[0] == card and not can_take(s.after, s.takes)
        ),
        "The X takes the place that the X needs.": takes_place,
        "The X takes the column that the X needs.": lambda s, other, card: (
            s.moved(other, "empty") and s.takes_place(other, card)
        ),
        "The X keeps the X from going home.": covers,
        "With the X home, the X loses its place.": strands,
        "The X keeps the X from coming back down.": lambda s, other, card: (
            s.moved(other, "home") and card in s.start.foundation(other[1]) and s.comes_down(card)
        ),
        "The X can wait: taking it uses up a shift of the stock.": lambda s, other: (
            s.moved(other)
            and can_take(s.end, [other])
            and (s.end.fits_foundation(other) or any(fits(other, top) for top in tops(s.end)))
        ),
        "Taking the X shifts cards that you have not seen yet.": lambda s, other: (
            s.moved(other) and other in s.start.waste and set(s.start.stock) - s.seen
        ),
        "The X covers the X, which an unseen card may need.": lambda s, other, card: (
            s.moved(other, card) and any(s.takes_place(other, each) for each in s.unseen)
        ),
        "The X takes a column that an unseen King may need.": lambda s, other: (
            s.moved(other, "empty") and any(s.takes_place(other, each) for each in s.unseen)
        ),
        "The X goes home, but an unseen card may need it.": lambda s, other: any(
            s.strands(other, each) for each in s.unseen
        ),
    }
    gains: ClassVar = {
        "Moving that card would turn one up.": lambda s, lost: s.does(lost, flips=True),
        "Moving that card digs into a deeper pile.": lambda s, lost: (
            s.does(lost, flips=True) and depth(s.start, lost) > depth(s.start, s.made.card)
        ),
        "That card would hold the X.": lambda s, lost, card: s.does(card, lost),
        "That card would hold the X, turning one up.": lambda s, lost, card: s.does(
            card, lost, flips=True
        ),
        "With that card, you could dig under the X.": lambda s, lost, card: any(
            play.card == card and play.flips for play in s.later(lost)
        ),
        "With that card, you could win.": lambda s, lost: s.does(lost) and s.end.won,
        "That card could fill an empty column.": lambda s, lost: s.does(lost, "empty"),
        "That card could go onto the X.": lambda s, lost, card: s.does(lost, card),
        "That card could go home.": lambda s, lost: s.does(lost, "home"),
        "Bring the X back down to hold the X.": lambda s, _, card, other: (
            s.comes_down(card) and s.does(other, card)
        ),
        "First turn up the card under the X.": lambda s, _, card: s.does(card, flips=True),
        "See more of the stock first, and then choose.": lambda s, _: s.new & set(s.start.stock),
    }


def lies_over(position, upper, lower):
    if lower not in position.cards:
        return False
    covers = filter(None, (position.cards[place] for place in COVERS[position.cards.index(lower)]))
    return any(cover == upper or lies_over(position, upper, cover) for cover in covers)


def pyramid_claims_hold(text, position, move, better):
    (loss, pair), (gain, gained) = read(text)
    other, card = pair[0], pair[-1]
    index = next((i for i, each in enumerate(better) if set(cards_of(each)) == set(pair)), None)
    if index is None:
        return False
    positions = [position]
    for each in better:
        positions.append(positions[-1].after(each))
    after = position.after(move)
    used = other in cards_of(move) and card not in cards_of(move)
    covered = position.waste[-1:] == (other,) and other not in after.free_cards()
    buried = covered and move in TURNS and not set(better[:index]) & set(TURNS)
    left = (*filter(None, after.cards), *after.stock, *after.waste)
    partners = [each for each in left if RANK[each] + RANK[card] == 13]
    lost = {
        "The X was the last partner that the X could reach.": used
        and all(lies_over(after, each, card) or lies_over(after, card, each) for each in partners),
        "A win would pair the X with the X.": used and card in position.cards,
        "The X was needed to clear away the X.": used and card not in position.cards,
        "Turning buries the X, which a win would pair with the X.": buried,
        "Turning leaves the X in the way.": buried,
    }
    freed = set(positions[index + 1].free_cards()) - set(positions[index].free_cards())
    won = {
        "That pair frees the X.": freed & set(gained) & set(position.cards),
        "With that pair, you could win.": positions[-1].won and len(pair) == 2,
        "Remove it first, and you could win.": positions[-1].won and len(pair) == 1,
    }
    return bool(lost[loss] and won[gain])

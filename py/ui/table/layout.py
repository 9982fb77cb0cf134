"""Where things lie on the table, in pixels. A target is the name of a card or of a slot."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import dist
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card, Cards

CARD_SHAPE = 1.4  # height over width
_SMALL_CARD = 80  # narrower than this, the pips of a classic face are too small to read
_NARROW_CARD = 42
_NEAR_MISS = 8  # a tap this close to a card or slot was meant for it
_AT_THE_MIDDLE = 0.1  # card widths
_LEVELS = 26  # a squared pile's spots are made so many at a time
_NARROW = 640  # under this, a message's buttons go below its text, as in 4-messages.css

# How much of a card shows. Each is also a CSS class.
#   ""                all of it, or enough of its top for the usual index
#   crowded, packed   so little of its top that it needs the bold index, or the smaller classic one
#   fanned, tucked    its left edge, or its top edge, in the waste's fan
#   buried            nothing, deep in a squared pile
#   gone              nothing, since it has left the game
Look: TypeAlias = Literal["", "crowded", "packed", "fanned", "tucked", "buried", "gone"]
# A button and a label are no piles.
Role: TypeAlias = Literal["stock", "waste", "foundation", "column", "cell", "button", "label"]
Size: TypeAlias = tuple[float, float, bool]  # the first fields of a Room, which the page measures


class Room(NamedTuple):
    """The space that the table has, and the settings that affect its layout."""

    width: float
    height: float
    messages_aside: bool = False  # the page has a place for them beside the table
    left_handed: bool = False
    large_print: bool = False
    deck: str = "auto"  # or "classic" or "bold", if the player has chosen one
    low_stock: bool = False

    @property
    def upright(self) -> bool:
        return self.height > self.width

    def band(self, spare: float = 0) -> int:
        """The height kept clear for messages. It grows into `spare`, which no card needs."""
        if self.messages_aside:
            return 0
        if self.width < _NARROW:
            least, easy = min(104, self.height / 4), 176.0
        else:
            least = max(72, 0.075 * self.height)
            easy = 116 if self.upright else least
        return int(max(least, min(spare, easy)))


class Print(NamedTuple):
    """A style of card face, and how much of a covered card's top it needs, in card widths."""

    name: str
    least_strip: float
    easy_strip: float


CLASSIC = Print("classic", 0.26, 0.44)
BOLD = Print("bold", 0.39, 0.58)
LARGE = Print("large", 0.6, 0.72)


def print_for(room: Room, classic_width: float) -> Print:
    """Large print is one step up from the deck, and always the largest on a small card."""
    small = classic_width < _SMALL_CARD
    if room.large_print:
        return LARGE if small or room.deck == "bold" else BOLD
    return {"classic": CLASSIC, "bold": BOLD}.get(room.deck, BOLD if small else CLASSIC)


def print_for_many(room: Room, width: float) -> Print:
    """Ten cards across an upright phone are narrow, but there is height for the largest index."""
    narrow = room.upright and width < _NARROW_CARD and room.deck == "auto"
    return LARGE if narrow else print_for(room, width)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def holds(self, x: float, y: float, margin: float = 0) -> bool:
        across = -margin <= x - self.x <= self.width + margin
        return across and -margin <= y - self.y <= self.height + margin

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        bottom = max(self.y + self.height, other.y + other.height)
        return Box(x, y, right - x, bottom - y)


class Spot(NamedTuple):
    x: float
    y: float
    z: int
    pile: str
    face_up: bool = True
    look: Look = ""
    dimmed: bool = False  # since it cannot move


Spots: TypeAlias = dict[Card, Spot]


class Pile(NamedTuple):
    content: object  # the cards as the position has them, to tell whether the pile has changed
    spots: Spots  # from the bottom up


class Slot(NamedTuple):
    box: Box
    role: Role
    sign: str = ""  # CSS classes for what it shows when empty
    caption: str = ""
    turns: bool = False  # whether a tap on it turns the stock
    key: str = ""  # sends the card in hand here; several slots may share one
    figure: str = ""  # of a label, over its caption


class Layout(NamedTuple):
    card_width: float
    card_height: float
    print: Print
    piles: dict[str, Pile]  # one that a move has left alone is the same object as before
    spots: Spots
    slots: dict[str, Slot]
    # What the arrow keys visit: rows of piles, each with its targets from the bottom up.
    rows: list[list[list[str]]]
    caption: Box  # kept clear for the words under the stock
    band: Box  # kept clear for messages, whatever the position

    def message_place(self) -> Box:
        """The band, and the bare felt above it that a long message may use for now."""
        foot = self.band.y + self.band.height
        tops = (spot.y for spot in self.spots.values() if spot.y < foot)
        others = (self.caption, *(slot.box for slot in self.slots.values()))
        feet = [box.y + box.height for box in others if box.y < foot]
        top = min(max([*feet, max(tops, default=0) + self.card_height]), self.band.y)
        return self.band._replace(y=top, height=foot - top)

    def box(self, target: str) -> Box:
        if target in self.slots:
            return self.slots[target].box
        spot = self.spots[target]
        return Box(spot.x, spot.y, self.card_width, self.card_height)

    @property
    def dealt_from(self) -> str:
        """The stock, or in a game that has none the first slot."""
        return self.slot_of("stock") or next(iter(self.slots))

    def slots_of(self, role: Role) -> list[str]:
        return [name for name, slot in self.slots.items() if slot.role == role]

    def slot_of(self, role: Role) -> str | None:
        return next((name for name, slot in self.slots.items() if slot.role == role), None)

    def role_of(self, name: str) -> Role | None:
        """None for a card, and for a pile that has no slot."""
        return self.slots[name].role if name in self.slots else None

    def pile_of(self, target: str) -> str:
        return self.spots[target].pile if target in self.spots else target

    def top(self, target: str) -> str:
        """What shows in this place: a slot's top card, or else the target itself."""
        return next(reversed(self.piles[target].spots), target) if target in self.piles else target

    def zone(self, target: str) -> Box:
        """A card, or a slot with all that lies on it."""
        return self.box(target).joined(self.box(self.top(target)))

    def turns(self, target: str | None) -> bool:
        """Whether a tap on this turns the stock."""
        return target in self.slots and self.slots[target].turns

    def hides_middle_of(self, target: str, x: float, y: float) -> bool:
        """Whether the point is the middle of a target that shows in part, but not there."""
        if not (target in self.slots or (target in self.spots and self.spots[target].face_up)):
            return False
        box = self.box(target)
        middle = box.x + box.width / 2, box.y + box.height / 2
        if dist((x, y), middle) > _AT_THE_MIDDLE * self.card_width:
            return False
        cover = self.at(x, y)
        return cover is not None and self.box(cover) != box

    def at(self, x: float, y: float) -> str | None:
        """What a finger here means. A face-down card stands for its pile."""
        for margin in (0, _NEAR_MISS):
            wide, high = self.card_width + margin, self.card_height + margin
            under = [
                (z, card)
                for card, (left, top, z, _, _, look, _) in self.spots.items()
                if look not in ("buried", "gone")
                and -margin <= x - left <= wide
                and -margin <= y - top <= high
            ]
            if under:
                card = max(under)[1]
                return card if self.spots[card].face_up else self.spots[card].pile
            for name, slot in self.slots.items():
                if slot.box.holds(x, y, margin):
                    return name
        return None


def card_box(x: float, y: float, width: int) -> Box:
    return Box(round(x), round(y), width, round(width * CARD_SHAPE))


def lay_piles(
    contents: Iterable[tuple[str, object]], lay: Callable[[str], Spots], before: Layout | None
) -> tuple[dict[str, Pile], Spots]:
    """Calls `lay` for the piles whose content has changed, since a move touches only a few."""
    piles, spots = (before.piles.copy(), before.spots.copy()) if before else ({}, {})
    for name, content in contents:
        if not before or piles[name].content != content:
            piles[name] = pile = Pile(content, lay(name))
            spots.update(pile.spots)
    return piles, spots


def stacked(cards: Cards, box: Box, pile: str, z: int, up: bool) -> Spots:
    """A squared pile. The second card shows too, for when the top one is lifted."""
    buried, shown = _levels(box, pile, z, up, _LEVELS * (len(cards) // _LEVELS + 1))
    depth = max(len(cards) - 2, 0)
    return dict(zip(cards, buried[:depth] + shown[depth : depth + 2], strict=False))


@lru_cache(maxsize=8)
def _levels(box: Box, pile: str, z: int, up: bool, count: int) -> tuple[list[Spot], list[Spot]]:
    shown = [Spot(box.x, box.y, z + i, pile, up) for i in range(count)]
    return [spot._replace(look="buried") for spot in shown], shown

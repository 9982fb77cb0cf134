"""What games with columns and foundations say alike. Piles go by their names, such as "t3"."""

from engine.cards import KING, RANK, SUITS, Card, Cards, is_red
from engine.events import Event
from engine.piles import FOUNDATIONS, foundation_cards
from ui.text.cards import all_named, named, rank_name
from ui.text.language import N_, _, ngettext

_FOUNDATIONS = (
    N_("Clubs foundation"),
    N_("Diamonds foundation"),
    N_("Hearts foundation"),
    N_("Spades foundation"),
)


def instruction(card: Card, pile: str, beneath: Cards) -> str:
    """`beneath` are the face-up cards of the column that it goes to."""
    if pile in FOUNDATIONS:
        return _("Move the {card} to its foundation.", card=named(card))
    if beneath:
        return _("Move the {card} onto the {other}.", card=named(card), other=named(beneath[-1]))
    return _("Move the {card} to column {column}.", card=named(card), column=pile[1:])


def deed(card: Card, pile: str, beneath: Cards) -> str:
    if pile in FOUNDATIONS:
        return _("the {card} to its foundation", card=named(card))
    if beneath:
        return _("the {card} onto the {other}", card=named(card), other=named(beneath[-1]))
    return _("the {card} to column {column}", card=named(card), column=pile[1:])


def not_home(run: Cards) -> str:
    """Why a foundation refuses these cards."""
    if len(run) > 1:
        return _("Cards go to a foundation one at a time.")
    return _("A foundation goes up from the Ace: the {card} must wait.", card=named(run[0]))


def needed_beneath(card: Card) -> str:
    """Where columns go down in alternating colours."""
    if RANK[card] == KING:
        return _("A King needs an empty column.")
    rank = rank_name(RANK[card] + 1)
    if is_red(card):
        return _("The {card} needs a black {rank}.", card=named(card), rank=rank)
    return _("The {card} needs a red {rank}.", card=named(card), rank=rank)


def pile_label(title: str, cards: Cards) -> str:
    if not cards:
        return _("{pile}, empty", pile=title)
    return ngettext("{pile}, {n} card", "{pile}, {n} cards", len(cards), pile=title)


def foundation_labels(heights: tuple[int, ...]) -> dict[str, str]:
    found = {}
    for suit, name, title, height in zip(SUITS, FOUNDATIONS, _FOUNDATIONS, heights, strict=True):
        cards = foundation_cards(suit, height)
        found[name] = pile_label(_(title), cards)
        if cards:
            found[cards[-1]] = _("{card}, foundation", card=named(cards[-1]))
    return found


def column_labels(name: str, hidden: Cards, cards: Cards, covered: int = 0) -> dict[str, str]:
    """`covered` counts the face-up cards that are no part of the run at its end."""
    column = name[1:]
    if not cards:
        return {name: _("Column {column}, empty", column=column)}
    found = {
        name: _(
            "Column {column}, {down} face down, {up} face up",
            column=column,
            down=len(hidden),
            up=len(cards),
        )
    }
    for card in cards[:covered]:
        found[card] = _("{card}, column {column}, covered", card=named(card), column=column)
    for card in cards[covered:-1]:
        found[card] = _("{card}, column {column}, in a run", card=named(card), column=column)
    found[cards[-1]] = _("{card}, column {column}", card=named(cards[-1]), column=column)
    return found


def arrival(event: Event) -> str:
    """Of cards that have moved to a foundation or a column."""
    card, *run = event.cards
    if event.target in FOUNDATIONS:
        return _("{card} to its foundation, {height} of 13.", card=named(card), height=RANK[card])
    if not run:
        return _("{card} to column {column}.", card=named(card), column=event.target[1:])
    return ngettext(
        "{card} and {n} more to column {column}.",
        "{card} and {n} more to column {column}.",
        len(run),
        card=named(card),
        column=event.target[1:],
    )


def read_column(name: str, hidden: Cards, cards: Cards) -> str:
    if not cards:
        return _("Column {column} is empty.", column=name[1:])
    if not hidden:
        return _("Column {column}: {cards}.", column=name[1:], cards=all_named(cards))
    return _(
        "Column {column}: {down} face down, then {cards}.",
        column=name[1:],
        down=len(hidden),
        cards=all_named(cards),
    )


def column_end(name: str, cards: Cards) -> str:
    """What a move has left behind."""
    if not cards:
        return read_column(name, (), ())
    return _("Column {column} ends with the {card}.", column=name[1:], card=named(cards[-1]))


def read_foundations(heights: tuple[int, ...]) -> str:
    return _(
        "Foundations: clubs {clubs}, diamonds {diamonds}, hearts {hearts}, spades {spades}.",
        **dict(zip(("clubs", "diamonds", "hearts", "spades"), heights, strict=True)),
    )


def read_stock(stock: Cards) -> str:
    return ngettext("{n} card in the stock.", "{n} cards in the stock.", len(stock))

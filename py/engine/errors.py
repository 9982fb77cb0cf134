"""What bad input raises: a code and arguments, for the page to word in the player's language."""

from engine.cards import card_name


def N_(message: str) -> str:  # noqa: N802 (gettext's name for it)
    """Marks a message for the catalogue, to be translated where it is shown."""
    return message


# {card} is a card, {cause} another error, and {text} someone else's text, in quotation marks.
MESSAGES = {
    "no-deal": N_("There is no deal. A position looks like “k3-3 AHf d”."),
    "not-a-deal": N_("{text} is not a deal. A deal looks like k3-12345."),
    "no-number": N_("The deal number is missing after {text}."),
    "number-too-large": N_("Deal numbers go from 0 to {last}."),
    "unknown-game": N_("{text} is an unknown game. The games are {games}."),
    "not-a-deck": N_("{text} is neither a deal number nor a list of cards."),
    "not-a-card": N_("{text} is not a card."),
    "card-twice": N_("The {card} is in the deal twice."),
    "card-too-often": N_("The {card} is in the deal too often."),
    "card-not-in-deck": N_("The {card} is not used in this game."),
    "too-few-cards": N_("A deal needs {needed} cards, and this one has {count}."),
    "illegal-move": N_("Move {number} is illegal. {cause}"),
    "unreadable-move": N_("Move {number} is not readable. {cause}"),
    "not-klondike": N_("{text} is not a Klondike move."),
    "stock-empty": N_("The stock is empty."),
    "recycle-early": N_("The waste cannot be turned over: the stock is not empty."),
    "recycle-nothing": N_("The waste cannot be turned over: it is empty."),
    "recycle-no-pass": N_("The waste cannot be turned over: no pass is left."),
    "not-free-to-move": N_("The {card} is not free to move."),
    "not-to-foundation": N_("The {card} cannot go to its foundation."),
    "not-to-column": N_("The {card} cannot go on column {column}."),
    "not-pyramid": N_("{text} is not a Pyramid move."),
    "turn-after-win": N_("The stock cannot be turned that way: the game is over."),
    "turn-not-empty": N_("The stock cannot be turned that way: it is not empty yet."),
    "turn-empty": N_("The stock cannot be turned that way: it is empty."),
    "turn-no-pass": N_("The stock cannot be turned that way: it is empty and no pass is left."),
    "higher-first": N_("{text} must name the lower card first."),
    "game-over": N_("The game is over."),
    "not-13": N_("Only a King, or two cards that add to 13, can be removed."),
    "not-free": N_("The {card} is not free."),
    "not-freecell": N_("{text} is not a FreeCell move."),
    "not-to-cell": N_("The {card} cannot go to that cell."),
    "run-too-long": N_("There is not enough room to move the {card} with the cards on it."),
    "not-spider": N_("{text} is not a Spider move."),
    "deal-empty-column": N_("Every column needs a card before dealing."),
    "not-tripeaks": N_("{text} is not a TriPeaks move."),
    "not-a-neighbour": N_("The {card} is not one higher or lower than the waste's card."),
}


class InputError(ValueError):
    """Text from a link, a save, a file or a command that cannot be used.

    `args[0]` is the sentence in English. A code that is not among the `MESSAGES` is a sentence
    that its maker has worded already.
    """

    def __init__(self, code: str = "", *more: object, **arguments: object) -> None:
        blanks = {name: _in_english(name, value) for name, value in arguments.items()}
        super().__init__(MESSAGES[code].format_map(blanks) if code in MESSAGES else code, *more)
        self.code = code
        self.arguments = arguments


class BadDealError(InputError):
    """Not the id of a deal."""


class MalformedMoveError(InputError):
    """Not a move of this game in any position."""


class IllegalMoveError(InputError):
    """A move that this position does not allow."""


def quoted(text: str, limit: int = 24) -> str:
    """Someone else's text, made short and printable enough to stand in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f"“{shown}…”" if len(text) > limit else f"“{shown}”"


def _in_english(name: str, value: object) -> str:
    if name == "card":
        return card_name(str(value))
    if isinstance(value, dict):
        return ", ".join(f"{code} ({title})" for code, title in value.items())
    return f"{value:,}" if isinstance(value, int) else str(value)

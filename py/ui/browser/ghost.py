"""Draws a hint as a ghost of its cards, which makes the move."""

from ui.browser.dom import by_id, make
from ui.table.ghost import Ghost

_OF_THE_REAL_CARD = ("id", "data-card", "data-pile", "role", "tabindex", "aria-label")


def show_ghost(ghost: Ghost | None) -> None:
    copies = []
    for card in ghost.cards if ghost else ():
        copy = by_id(f"card-{card}").cloneNode(True)
        for name in _OF_THE_REAL_CARD:
            copy.removeAttribute(name)
        copies.append(copy)
    holder = make("div", *copies)
    if ghost:
        holder.style.cssText = f"--across:{ghost.across}px;--down:{ghost.down}px"
    by_id("ghost").replaceChildren(holder)

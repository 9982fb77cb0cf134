"""Draws the panel of a won game."""

from ui.browser.dom import Element, button, by_id, make
from ui.browser.drawings import medal_drawing
from ui.progress.medals import medal_title
from ui.progress.wins import Win, WinFigure
from ui.text.language import _


def show_win(win: Win, before: Win | None) -> None:
    by_id("win-title").textContent = win.title
    by_id("win-remark").textContent = win.remark
    by_id("win-honours").replaceChildren(*map(_honour, win.honours))
    by_id("win-score").replaceChildren(*map(_figure, win.figures))
    medal = by_id("win-medal")
    medal.hidden = win.medal is None
    if win.medal:
        medal.replaceChildren(medal_drawing(win.medal))
        medal.setAttribute("aria-label", medal_title(win.medal))
    # A medal may come after the panel does, and new buttons would lose the keyboard's focus.
    if not before or before.offers != win.offers:
        choices = [button(_(offer.label), offer.command, offer.argument) for offer in win.offers]
        choices[0].className = "primary"
        by_id("win-choices").replaceChildren(*choices)


def _honour(text: str) -> Element:
    heading, *details = text.split("\n")
    return make("li", heading, *(make("small", detail) for detail in details))


def _figure(figure: WinFigure) -> Element:
    best = [make("mark", _("Your best"))] if figure.is_record else []
    value = make("dd", make("b", figure.value), *best, make("small", figure.note))
    return make("div", make("dt", figure.name), value)

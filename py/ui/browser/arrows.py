"""Draws a line of moves: numbered arrows on the table, and the same steps in the message."""

from engine.cards import is_card
from ui.browser.dom import Element, by_id, make, svg
from ui.table.arrows import Arrow
from ui.text.cards import printed
from ui.text.words import number


def show_arrows(arrows: tuple[Arrow, ...], badge_size: float) -> None:
    # The first step is drawn last, so that it lies on top.
    paths = [_path(a, kind) for a in reversed(arrows) if a.path for kind in ("edge", "shaft")]
    by_id("arrow-paths").replaceChildren(*paths)
    badges = [make("b", number(n)) for n in range(1, len(arrows) + 1)]
    for badge, arrow in zip(badges, arrows, strict=True):
        badge.style.cssText = "left:{:.0f}px;top:{:.0f}px".format(*arrow.badge)
    by_id("arrow-numbers").replaceChildren(*reversed(badges))
    by_id("arrows").style.cssText = f"--badge:{badge_size:.0f}px"


def written(arrows: tuple[Arrow, ...]) -> list[Element]:
    """In short for the eye, and in words for a screen reader."""
    steps: list[Element] = []
    for n, arrow in enumerate(arrows, 1):
        parts = [make("b", number(n)), *map(_part, arrow.short)]
        steps += " ", make("span", *parts, class_="step", aria_hidden="true")
        steps.append(make("span", f"{number(n)}. {arrow.words}", class_="unseen"))
    return steps


def _part(text: str) -> Element:
    return make("span", printed(text), data_suit=text[1]) if is_card(text) else make("span", text)


def _path(arrow: Arrow, kind: str) -> Element:
    start, control, end = (f"{x:.0f} {y:.0f}" for x, y in arrow.path)
    return svg("path", d=f"M{start}Q{control} {end}", class_=kind)

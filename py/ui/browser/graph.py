"""Draws a review's graph of chances. A slider lies over it, for finger, keys and screen reader."""

from ui.browser.dom import button, by_id, make, node
from ui.modes.mode import Graph
from ui.text.language import _


class GraphView:
    def __init__(self) -> None:
        self._slider, self._caption = node("review-slider"), node("review-caption")
        self._progress, self._curve = node("review-progress"), node("review-curve")
        self._graph: Graph | None = None

    def show(self, graph: Graph) -> None:
        before, self._graph = self._graph, graph
        self._slider.attribute("max", str(graph.moves))
        self._slider.attribute("aria-valuetext", graph.caption)
        self._slider.element.value = graph.cursor
        self._caption.text(graph.caption)
        self._progress.flag("hidden", graph.progress is None)
        self._progress.attribute("value", str(graph.progress or 0))
        if not before or (before.listed, before.scale) != (graph.listed, graph.scale):
            _show_words(graph)
        for (index, _grave), each in zip(graph.marks, by_id("findings").children, strict=False):
            each.firstChild.setAttribute("aria-current", str(index == graph.cursor).lower())
        by_id("review-last").textContent = _("Move {number}", number=graph.moves)
        if before and (before.chances, before.marks) == (graph.chances, graph.marks):
            return
        points = (f"{n / graph.moves:.4f},{1 - p:.3f}" for n, p in enumerate(graph.chances))
        self._curve.attribute("points", " ".join(["-1,2", "0,1", *points, "1,1", "2,2"]))
        marks = []
        for index, grave in graph.marks:
            marks.append(make("i", class_="mistake" if grave else ""))
            left, top = index / graph.moves, 1 - graph.chances[index]
            marks[-1].style.cssText = f"left:{left:.2%};top:{top:.2%}"
        by_id("review-marks").replaceChildren(*marks)


def _show_words(graph: Graph) -> None:
    by_id("review-top").textContent, by_id("review-foot").textContent = graph.scale
    rows = []
    for (index, grave), (heading, move) in zip(graph.marks, graph.listed, strict=True):
        row = button("", "review-go", str(index), class_="mistake" if grave else "")
        row.append(make("b", heading), make("span", move))
        rows.append(make("li", row))
    by_id("findings").replaceChildren(*rows)

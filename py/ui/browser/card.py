"""One of the page's cards."""

from engine.cards import Card
from ui.browser.dom import Node, by_id
from ui.table.faces import CardFace

_UNDRAWN = CardFace(float("nan"), 0, -1, "", False, "")


class CardNode(Node):
    """Writes single properties, since the browser has to parse a whole style."""

    def __init__(self, card: Card) -> None:
        super().__init__(by_id(f"card-{card}"))
        self.face = _UNDRAWN
        self._style = self.element.style
        self._set = self.element.setAttribute  # each look-up would cross into JavaScript
        self._timed = False

    def draw(self, face: CardFace) -> None:
        was, self.face = self.face, face
        x, y, z, pile, face_up, classes = face
        if self._timed:
            self._timed = False
            self._style.removeProperty("--wait")
        if x != was.x or y != was.y:
            self._style.transform = f"translate({x}px,{y}px)"
        if z != was.z:
            self._style.zIndex = z
        if classes != was.classes:
            self._set("class", classes)
        if pile != was.pile:
            self._set("data-pile", pile)
        if face_up != was.face_up or was is _UNDRAWN:
            self._set("data-face", "up" if face_up else "down")

    def set_off_from(self, x: float, y: float, scale: float) -> None:
        """Before the first `draw`, which then glides from here."""
        self._style.transform = f"translate({x}px,{y}px) scale({scale})"

    def hold_back(self, ms: int) -> None:
        """Delay the flight that was just drawn, and no later one."""
        self._timed = True
        self._style.setProperty("--wait", f"{ms}ms")

    def looks(self) -> dict[str, str]:
        x, y, z, pile, face_up, classes = self.face
        return {
            "#style": f"transform:translate({x}px,{y}px);z-index:{z}",
            "class": classes,
            "data-pile": pile,
            "data-face": "up" if face_up else "down",
        }

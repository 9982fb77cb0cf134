"""One of the page's cards."""

from engine.cards import Card
from ui.browser.dom import Node, bridge, by_id
from ui.table.faces import CardFace

_draw = bridge.drawCard
_UNDRAWN = CardFace(float("nan"), 0, -1, "", False, "")


class CardNode(Node):
    """Writes single properties, since the browser has to parse a whole style."""

    def __init__(self, card: Card) -> None:
        super().__init__(by_id(f"card-{card}"))
        self.face = _UNDRAWN
        self._style = self.element.style
        self._timed = False

    def draw(self, face: CardFace) -> None:
        was, self.face = self.face, face
        x, y, z, pile, face_up, classes = face
        if self._timed:
            self._timed = False
            self._style.removeProperty("--wait")
        _draw(
            self.element,
            (x != was.x or y != was.y) and f"translate({x}px,{y}px)",
            z != was.z and str(z),
            classes != was.classes and classes,
            pile != was.pile and pile,
            (face_up != was.face_up or was is _UNDRAWN) and ("up" if face_up else "down"),
        )

    def move_to(self, x: float, y: float) -> None:
        self.draw(CardFace(x, y, *self.face[2:]))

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

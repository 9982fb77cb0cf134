"""The table as it lies, and as it will lie after any move that the player is about to make."""

from engine.position import Move, Position
from ui.table import faces
from ui.table.faces import Change, Faces
from ui.table.hand import Hand
from ui.table.layout import Room
from ui.table.presenter import AnyPresenter, Table


class Scene:
    """Belongs to one game."""

    def __init__(self, presenter: AnyPresenter, position: Position, room: Room) -> None:
        self.table = Table(presenter, position, presenter.layout(position, room))
        self.faces = Faces(faces.whole(self.table))
        self._room = room
        self._foreseen: list[Change] = []

    def foresee(self, positions: list[Position]) -> None:
        """Work out now what `update` would for each of these. Nothing is shown of them."""
        self._foreseen = [self._change(position, self._room) for position in positions]

    def update(self, position: Position, room: Room, hand: Hand, hint: Move | None) -> None:
        change = None
        if position is not self.table.position or room != self._room:
            change = self._change(position, room)
            self.table, self._room, self._foreseen = change.table, room, []
        self.faces.update(change, hand, hint)

    def _change(self, position: Position, room: Room) -> Change:
        presenter, _, before = self.table
        if room != self._room:
            layout = presenter.layout(position, room)
        else:
            for change in self._foreseen:
                if change.table.position is position:
                    return change
            layout = presenter.layout(position, room, before)
        return faces.change(self.faces.last, Table(presenter, position, layout))

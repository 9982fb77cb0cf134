"""The table as it lies, and where the keyboard is on it."""

from engine.position import Position
from ui.table import focus
from ui.table.faces import Faces, resting
from ui.table.layout import Room
from ui.table.presenter import AnyPresenter, Table


class Scene:
    """Has a table from its first `update`."""

    table: Table
    faces: Faces  # with nothing held or hinted at

    def __init__(self) -> None:
        self._focus = ""
        self._pointed = False
        self._followed: str | None = None
        self._room: Room | None = None
        self._game: object = None

    @property
    def focus(self) -> str:
        return self._focus

    @property
    def keyed(self) -> str | None:
        """The focus, unless a finger left it there."""
        return None if self._pointed else self._focus

    def focus_on(self, target: str, pointed: bool = False) -> None:
        if any(target in pile for row in self.table.layout.rows for pile in row):
            self._focus, self._pointed = target, pointed

    def follow(self, card: str) -> None:
        """Have the focus go with this card, which is about to move."""
        self._followed = card

    def step(self, direction: str) -> None:
        self._focus = focus.step(self.table.layout, self._focus, direction)
        self._pointed = False

    def laid(self, position: Position) -> Table:
        """Another position of this game, as it would lie."""
        presenter, _position, layout = self.table
        assert self._room
        return Table(presenter, position, presenter.layout(position, self._room, layout))

    def update(self, presenter: AnyPresenter, position: Position, room: Room, game: object) -> None:
        """`game` is anything that stays the same object for as long as one game does."""
        before = self.table if self._room else None
        followed, self._followed = self._followed, None
        same_game = before if game is self._game else None
        same_room = same_game if room == self._room else None
        if same_room and same_room.position is position:
            return
        layout = presenter.layout(position, room, same_room.layout if same_room else None)
        self.table, self._room, self._game = Table(presenter, position, layout), room, game
        self.faces = resting(layout, self.faces if same_game else None)
        if before and before.presenter is presenter:
            self._focus = focus.settle(before.layout, layout, self._focus)
        else:
            self._focus = focus.settle(layout, layout, layout.dealt_from)
        if followed:
            self.focus_on(followed)

"""What the browser reports of the page: its size, whether it can be seen, and the date."""

from ui.table.layout import Size


class Window:
    def __init__(self, size: Size) -> None:
        self.size = size
        self.visible = False
        self.behind_dialog = False
        self.today = ""  # read only now and then, since each reading is a call to JavaScript

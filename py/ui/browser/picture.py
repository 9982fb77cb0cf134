"""A picture of the table, for web/js/paint.js to put up before Python has started."""

import json
from contextlib import suppress

from engine.cards import Card
from ui.app.view import View
from ui.browser.dom import Node
from ui.browser.panels import Panels
from ui.browser.table import TableView
from ui.host import Storage, StorageError

PICTURE = "picture"


def keep_picture(
    storage: Storage, view: View, table: TableView, order: list[Card], panels: Panels
) -> None:
    nodes = {"table": table.table, **panels.texts, **panels.buttons}
    cards = {f"card-{card}": table.cards[card].looks() for card in order}
    picture = {
        "format": 1,
        "game": view.around.game_id,
        "language": panels.root.element.lang,
        "size": view.size[:2],
        "root": _looks(panels.root),
        "nodes": {name: _looks(node) for name, node in nodes.items()} | cards,
        "slots": [_looks(slot) for slot in table.slots.values()],
    }
    with suppress(StorageError):  # it is only a courtesy
        storage.put(PICTURE, json.dumps(picture, separators=(",", ":")))


def _looks(node: Node) -> dict[str, str]:
    unseen = ("role", "tabindex", "aria-label", "aria-owns")
    return {k: value for k, value in node.written.items() if value is not None and k not in unseen}

"""What the snapshot holds (web/js/snapshot.js): all that a start imports and that needs no page."""

from importlib import import_module

from engine.catalogue import VARIANTS
from ui.variants.catalogue import presenter_of

_MODULES = ("ui.app.app", "ui.app.fingers", "ui.table.keys", "ui.table.names", "ui.table.points")


def preload() -> None:
    for name in _MODULES:
        import_module(name)
    for variant in VARIANTS:
        presenter_of(variant)

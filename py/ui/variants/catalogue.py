"""Each variant's presenter."""

from ui.table.presenter import AnyPresenter
from ui.variants.klondike.presenter import KlondikePresenter
from ui.variants.pyramid.presenter import PyramidPresenter

_KLONDIKE = KlondikePresenter()

PRESENTERS: dict[str, AnyPresenter] = {
    "k3": _KLONDIKE,
    "k1": _KLONDIKE,
    "v3": _KLONDIKE,
    "v1": _KLONDIKE,
    "py": PyramidPresenter(),
}

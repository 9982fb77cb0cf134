"""Each variant's presenter."""

from ui.table.presenter import AnyPresenter
from ui.variants.klondike.presenter import KlondikePresenter
from ui.variants.pyramid.presenter import PyramidPresenter

PRESENTERS: dict[str, AnyPresenter] = {
    "k3": KlondikePresenter(),
    "k1": KlondikePresenter(),
    "py": PyramidPresenter(),
}

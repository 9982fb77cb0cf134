"""Each variant's presenter. A game's code is imported only when it is played."""

from functools import cache
from importlib import import_module

from engine.catalogue import VARIANTS
from ui.table.presenter import AnyPresenter


@cache
def presenter_of(variant: str) -> AnyPresenter:
    module = import_module(f"ui.variants.{VARIANTS[variant].game}.presenter")
    presenter: AnyPresenter = module.PRESENTERS[variant]
    return presenter

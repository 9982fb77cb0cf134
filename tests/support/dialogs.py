"""The real dialogs on a page that accepts anything, so that plain pytest can run their code."""

import sys
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import patch

NAMES = (
    "menu",
    "more",
    "games",
    "statistics",
    "calendar",
    "lessons",
    "settings",
    "share",
    "backup",
)


class _Anything:
    def __getattr__(self, _name):
        return self

    def __call__(self, *_given, **_named):
        return self

    def __iter__(self):
        return iter(())

    def __setattr__(self, _name, _value):
        pass


def _date(ms):
    day = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=ms)
    return SimpleNamespace(
        getFullYear=lambda: day.year, getMonth=lambda: day.month - 1, getDate=lambda: day.day
    )


class _Window(_Anything):
    Date = SimpleNamespace(new=_date)
    navigator = SimpleNamespace()
    location = SimpleNamespace(origin="https://cards.example", pathname="/")


@cache
def _classes():
    page = SimpleNamespace(window=_Window(), document=_Anything())
    modules = {"pyscript": page, "pyscript.ffi": _Anything(), "pyodide.ffi": _Anything()}
    with patch.dict(sys.modules, modules):
        return [
            getattr(import_module(f"ui.browser.dialogs.{name}"), f"{name.title()}Dialog")
            for name in NAMES
        ]


def open_dialogs(player):
    for dialog in _classes():
        dialog(player.app).fill()

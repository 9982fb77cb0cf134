"""Every message that a test meets must be one that translators are given."""

from functools import cache
from gettext import NullTranslations
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from ui.text import language


@cache
def catalogued():
    with (Path(__file__).parents[2] / "locale/de.po").open("rb") as file:
        return {message.id for message in read_po(file)}


class CheckedEnglish(NullTranslations):
    def gettext(self, message):
        assert message in catalogued(), "built from parts, or new: run `python build.py messages`"
        return message

    def ngettext(self, one, many, n):
        self.gettext((one, many))
        return super().ngettext(one, many, n)


@pytest.fixture(autouse=True)
def checked_english(monkeypatch):
    monkeypatch.setattr(language._Language, "catalogue", CheckedEnglish())

"""Plurals, and whose region it is."""

import pytest

from support.english import English
from tools.site.languages import shipped_languages
from ui.text import language
from ui.text.words import points


@pytest.fixture
def russian():
    (compiled,) = (each.compiled for each in shipped_languages() if each.code == "ru")
    language.use(compiled, English())
    yield
    language.use(None, English())


def test_a_negative_count_takes_the_plural_of_its_size(russian):
    assert [points(count) for count in (-52, -21, -47)] == ["-52 очка", "-21 очко", "-47 очков"]


@pytest.mark.parametrize(
    ("code", "wishes", "home"),
    [
        ("en", "it-IT,it,en-US,en", "it-IT"),
        ("en", "it,en-US,en", "it"),
        ("en", "it,en-US,it-CH", "it-CH"),
        ("en", "en-US,en,it-IT", "en-US"),
        ("en", "en,en-GB", "en-GB"),
        ("en", "zh-Hant-TW,en-US", "zh-Hant-TW"),
        ("en", "es-419,en-US", "es-419"),
        ("pt-BR", "it-IT,pt-BR", "it-IT"),
        ("de", "en-GB,en", "en-GB"),
        ("de", "en-US,en,de-AT", "de-AT"),
        ("ru", "en-US,en", "ru"),
        ("en", "C,en-US@posix,en_GB", "en"),
    ],
)
def test_the_region_is_that_of_the_browser_s_first_language(code, wishes, home):
    assert language.home_tag(code, wishes.split(",")) == home

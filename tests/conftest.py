"""What every test may ask for."""

import pytest

from support.english import English
from ui.text.language import use

use(None, English())
pytest.register_assert_rewrite("support.table")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the long tests at full length")


def pytest_configure(config):
    for marker in ("offline", "with_motion", "without_solver"):
        config.addinivalue_line("markers", f"{marker}: see tests/browser/conftest.py")


@pytest.fixture(scope="session")
def thorough(request):
    return request.config.getoption("--thorough")

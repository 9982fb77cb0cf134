"""What every test may ask for."""

import pytest

from support.english import English
from ui.text.language import use

use(None, English())


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the long tests at full length")


def pytest_configure(config):
    config.addinivalue_line("markers", "without_workers: see tests/browser/conftest.py")
    config.addinivalue_line("markers", "with_motion: see tests/browser/conftest.py")


@pytest.fixture(scope="session")
def thorough(request):
    return request.config.getoption("--thorough")

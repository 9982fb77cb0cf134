from math import ceil

import pytest


@pytest.fixture(scope="session")
def some(thorough):
    """How many cases to try, of the number that a thorough run tries."""
    return lambda count: count if thorough else ceil(count / 6)

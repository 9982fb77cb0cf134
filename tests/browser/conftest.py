"""Fixtures for tests of the built site.

    def test_something(launch):
        page = launch(PHONE, touch=True)  # or the fixture `page`: desktop size, with a mouse
        page.open("#deal=k3-3")

A test fails if it leaves a warning or an error in the console. One that expects them takes them
out with `page.console()`.

Under `--thorough` every test has all that a player has. Otherwise it is spared what is slow and
that it does not need: it has the service worker if it is marked `offline`, animations if
`with_motion`, and the solver unless `without_solver`.
"""

from contextlib import ExitStack

import pytest

from support.browser import WINDOW, Needs, Page
from support.browsers import Browsers
from support.positions import own_moves
from tools.host import StaticHost
from tools.site.assemble import assemble


@pytest.fixture(scope="session")
def site():
    """The built site, as paths and their bytes."""
    return assemble()


@pytest.fixture
def host(site):
    """The site under a sub-path, on a port of its own."""
    host = StaticHost(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def browsers(site):
    with Browsers(site) as browsers:
        yield browsers


@pytest.fixture
def launch(browsers, host, request, thorough):
    """Gives a blank page on a device that has never seen the site. Each call is another device."""
    marked = {marker.name for marker in request.node.iter_markers()}
    needs = Needs(
        "without_solver" not in marked, "offline" in marked, "with_motion" in marked, False
    )
    needs = Needs() if thorough else needs
    pages = []
    with ExitStack() as cleanup:

        def launch(size=WINDOW, *, touch=False, preferences=None):
            browser = cleanup.enter_context(browsers.borrow(host.origin, preferences))
            page = Page(browser, host.url, size, touch, needs)
            pages.append(page)
            return page

        yield launch
        complaints = [entry for page in pages for entry in page.console()]
    assert complaints == []


@pytest.fixture
def page(launch):
    return launch()


@pytest.fixture
def ending(thorough):
    """Splits a recorded win into moves to open by link and moves to play: all, if thorough."""

    def ending(deal, length=12):
        moves = own_moves(deal)
        return ([], moves) if thorough else (moves[:-length], moves[-length:])

    return ending

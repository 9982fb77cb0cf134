"""Fixtures for tests of the built site.

    def test_something(launch):
        page = launch(PHONE, touch=True)  # or the fixture `page`: desktop size, with a mouse
        page.open("#deal=k3-3")

A test fails if it leaves a warning or an error in the console. One that expects them takes them
out with `page.console()`.

The solver and the service worker take half of a short test's time. A test that needs neither is
marked `@pytest.mark.without_workers`, and has them only under `--thorough`. Animations are
dear without a GPU, so only `--thorough` and `@pytest.mark.with_motion` have them.
"""

from contextlib import ExitStack

import pytest

from support.browser import Page
from support.browsers import Browsers
from support.positions import own_moves
from tools.chromium import DESKTOP
from tools.host import Host
from tools.site.assemble import assemble


@pytest.fixture(scope="session")
def site():
    """The built site, as paths and their bytes."""
    return assemble()


@pytest.fixture
def host(site):
    """The site under a sub-path, on a port of its own."""
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def browsers(site):
    with Browsers(site) as browsers:
        yield browsers


@pytest.fixture
def launch(browsers, host, request, thorough):
    """Gives a blank page on a device that has never seen the site. Each call is another device."""
    workers = thorough or not request.node.get_closest_marker("without_workers")
    motion = thorough or bool(request.node.get_closest_marker("with_motion"))
    pages = []
    with ExitStack() as cleanup:

        def launch(size=DESKTOP, *, touch=False, preferences=None):
            browser = cleanup.enter_context(browsers.borrow(host.origin, preferences))
            page = Page(browser, host.url, size, touch, workers=workers, motion=motion)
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

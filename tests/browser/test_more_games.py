"""FreeCell, Spider and TriPeaks in the built site."""

import pytest

from engine.deals import read_deal
from solver.solve import solve
from solver.verdict import completed
from support.browser import PHONE
from support.positions import history_of, link
from support.table import assert_shows, make, save


@pytest.mark.without_solver
def test_each_is_painted_before_python_starts_and_played_to_its_win(launch, thorough):
    page = launch(PHONE, touch=True)
    page.open()
    for deal in "fc-1", "s2-3", "tp-541":
        line = completed(solve(deal[:2], read_deal(deal).start(), 9999)).line
        history = history_of(deal, line)
        history.undo()
        first = 0 if thorough else history.cursor - 4
        page.run("location.hash = arguments[0]", link(deal, line[:first]))
        page.wait_data("deal", deal)
        make(page, line[first])
        page.reload()
        assert_shows(page, deal, save(page)["moves"].split())
        assert page.run("return document.getElementById('table').dataset.painted")
        assert page.accessibility_faults() == []
        while save(page)["cursor"] < len(line):
            make(page, line[save(page)["cursor"]])
        page.wait_data("state", "won")
        assert_shows(page, deal, line)

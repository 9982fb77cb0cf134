import pytest

from engine.catalogue import VARIANTS
from engine.deals import numbered_deal
from engine.history import read_position
from solver.catalogue import methods_of
from solver.pyramid.methods import METHODS
from solver.solve import solve
from solver.verdict import Answer, completed


@pytest.mark.parametrize("code", VARIANTS)
def test_every_variant_has_the_methods_that_the_catalogue_promises(code):
    methods, variant = methods_of(code), VARIANTS[code]
    assert (bool(methods.fair), bool(methods.puzzle)) == (variant.fair, variant.puzzles)


@pytest.mark.parametrize("deal", ["k3-3", "k1-2", "py-5", "v3-3", "v1-2"])
def test_a_line_wins_and_the_won_position_needs_no_search(deal):
    answer = completed(solve(deal[:2], read_position(deal), 10_000))
    end = read_position(" ".join([deal, *answer.line]))
    assert (answer.verdict, end.won) == ("winnable", True)
    assert completed(solve(deal[:2], end, 0)) == Answer("winnable", 0)


@pytest.mark.parametrize("budget", [0, 1, 7, 30, 100])
@pytest.mark.parametrize("variant", VARIANTS)
def test_positions_never_exceed_the_budget(variant, budget, some):
    for number in range(some(10)):
        start = numbered_deal(variant, number).start()
        assert completed(solve(variant, start, budget)).positions <= budget


@pytest.mark.parametrize("line", [(), ("d",), ("r",), ("nonsense",)])
def test_a_line_that_does_not_win_on_replay_is_no_verdict(monkeypatch, line):
    def boastful(position, budget):
        yield
        return Answer("winnable", 5, line)

    monkeypatch.setitem(METHODS, "py", METHODS["py"]._replace(search=boastful))
    assert completed(solve("py", read_position("py-5"), 10)) == Answer("unknown", 5)

import pytest

from engine.catalogue import VARIANTS
from engine.deals import LAST_NUMBER, numbered_deal
from engine.tables.proven import GRADES, proven_numbers
from solver.catalogue import methods_of
from solver.dealing import find_deal
from solver.grades import TRIES, WINS, grade_of, has_grade, wins
from solver.pyramid.methods import METHODS
from solver.solve import is_win, solve
from solver.verdict import completed


def test_every_count_of_wins_has_one_grade_and_fewer_wins_are_harder():
    assert [won for grade in reversed(GRADES) for won in WINS[grade]] == list(range(TRIES + 1))


@pytest.mark.parametrize("variant", VARIANTS)
def test_stopping_early_gives_the_grade_of_all_the_tries(variant, some):
    for number in range(some(8)):
        deal = numbered_deal(variant, number)
        won = sum(completed(wins(methods_of(variant).player, deal, seed)) for seed in range(TRIES))
        assert won in WINS[completed(grade_of(deal))]
        for grade in GRADES:
            assert completed(has_grade(deal, grade)) == (won in WINS[grade])


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("variant", [code for code in VARIANTS if VARIANTS[code].graded])
def test_a_found_deal_is_winnable_and_has_its_grade(variant, grade, thorough):
    first = 500 if thorough else proven_numbers(variant, grade)[0] - 1
    deal, line = completed(find_deal(variant, grade, first))
    assert completed(grade_of(deal)) == grade
    assert is_win(deal.start(), line)


@pytest.mark.parametrize(("first", "found"), [(7, "py-10"), (1, "v3-3"), (4, "v1-5")])
def test_a_deal_that_cannot_be_won_is_passed_over(first, found):
    assert completed(find_deal(found[:2], "any", first))[0].id == found


def test_a_deal_that_outlasts_the_budget_is_passed_over(monkeypatch):
    needs = [completed(solve("py", numbered_deal("py", n).start(), 9999)) for n in range(5, 30)]
    budget = needs[0].positions - 1
    cheaper = next(n for n, need in enumerate(needs, 5) if need.line and need.positions <= budget)
    assert completed(find_deal("py", "any", 5))[0].id == "py-5"
    monkeypatch.setitem(METHODS, "py", METHODS["py"]._replace(proof_budget=budget))
    assert completed(find_deal("py", "any", 5))[0].id == f"py-{cheaper}"


def test_numbers_wrap_after_the_largest():
    grade = next(g for g in GRADES if g != completed(grade_of(numbered_deal("py", LAST_NUMBER))))
    assert completed(find_deal("py", grade, LAST_NUMBER)) == completed(find_deal("py", grade, 0))

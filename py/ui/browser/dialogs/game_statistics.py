"""One game's statistics: its figures, its charts, and the games that can be looked at again."""

from datetime import date
from itertools import accumulate, starmap

from pyscript import window

from engine.catalogue import VARIANTS
from ui.browser.dom import Element, button, by_id, make
from ui.progress.bankroll import Bankroll, earnings
from ui.progress.statistics import Form, counted, form_by_grade, statistics_of
from ui.stored.facts import DEAD_END
from ui.stored.result_log import REPLAYS_KEPT
from ui.stored.results import ASSISTED, CLEAN, HELPED, LOST, Result
from ui.stored.skill import skill_of
from ui.text.language import N_, _, formats, ngettext, pgettext
from ui.text.titles import deal_title, grade_title
from ui.text.words import duration, moves, number, points, short_date, signed

_CHARTED, _FEWEST_CHARTED = 20, 5
_MOST_POINTS = 200  # of the bankroll's line
_OUTCOMES = {
    CLEAN: N_("Won unaided"),
    HELPED: N_("Won"),
    ASSISTED: N_("Won, assisted"),
    LOST: N_("Given up"),
}


def show_game(results: list[Result], afresh: bool) -> None:
    cells = (make("div", make("dt", name), make("dd", value)) for name, value in _figures(results))
    by_id("figures").replaceChildren(*cells)
    by_id("figures").hidden, by_id("no-results").hidden = not results, bool(results)
    # One run of games shows no trend.
    form = {grade: runs for grade, runs in form_by_grade(results).items() if len(runs) > 1}
    by_id("form").replaceChildren(*starmap(_form, form.items()))
    by_id("form-section").hidden = not form
    _show_scores(results[-_CHARTED:])
    start = by_id("start-afresh")
    start.textContent = _("Count all games again") if afresh else _("Reset these statistics")
    start.hidden = not (results or afresh)


def show_recent(results: list[Result]) -> None:
    """From all of the game's results, counted or not."""
    recent = [result for result in results if result.deal][-REPLAYS_KEPT:]
    ids = {result.id for result in counted(results)}
    by_id("recent").replaceChildren(*(_row(r, r.id in ids) for r in reversed(recent)))
    by_id("recent-section").hidden = not recent


def show_bankroll(bankroll: Bankroll, results: list[Result], variant: str) -> None:
    by_id("bank").hidden = not VARIANTS[variant].banked
    if not VARIANTS[variant].banked:
        return
    sums = [*accumulate(map(earnings, bankroll.games(results)), initial=0)]
    by_id("bank-total").textContent = points(sums[-1])
    by_id("reset-bankroll").hidden = len(sums) == 1
    by_id("undo-reset").hidden = not bankroll.can_undo
    by_id("bank-chart").hidden = len(sums) <= _FEWEST_CHARTED
    low, high = min(sums), max(*sums, 1)
    shown = [*sums[: -1 : len(sums) // _MOST_POINTS + 1], sums[-1]]
    heights = [f"{100 * (high - value) / (high - low):.1f}" for value in (0, *shown)]
    across = 100 / max(len(shown) - 1, 1)
    line = " ".join(f"{n * across:.1f},{y}" for n, y in enumerate(heights[1:]))
    by_id("bank-line").setAttribute("d", f"M{line}")
    by_id("bank-zero").setAttribute("d", f"M0,{heights[0]}H100")
    by_id("bank-high").textContent = signed(max(sums)) if max(sums) else "0"
    by_id("bank-low").textContent = signed(low) if low else "0"


def _show_scores(charted: list[Result]) -> None:
    by_id("chart-section").hidden = len(charted) < _FEWEST_CHARTED
    scores, chart = [0, *(result.score for result in charted)], by_id("chart")
    span = max(scores) - min(scores) or 1
    chart.style.setProperty("--zero", f"{-min(scores) / span:.1%}")
    chart.replaceChildren(*(_bar(result, span) for result in charted))
    won, count = sum(result.won for result in charted), len(charted)
    label = ngettext(
        "Won {won} of the last {n} game", "Won {won} of the last {n} games", count, won=won
    )
    chart.setAttribute("aria-label", label)


def _outcome(result: Result) -> str:
    return _("Lost") if not result.won and result.fact(DEAD_END) else _(_OUTCOMES[result.outcome])


def _form(grade: str, runs: list[Form]) -> Element:
    *earlier, last = runs
    told = _("Lately: {won} of {played}", won=last.clean_wins, played=last.played)
    about = make(
        "span", make("b", grade_title(grade) if grade else _("Not graded")), make("small", told)
    )
    if earlier:
        before = _(
            "Before that: {won} of {played}", won=earlier[-1].clean_wins, played=earlier[-1].played
        )
        about.append(make("small", before))
    bars = make("div", class_="runs", aria_hidden="true")
    for run in runs:
        bars.append(bar := make("i"))
        bar.style.setProperty("--share", f"{run.clean_wins / run.played:.0%}")
    return make("li", about, bars)


def _figures(results: list[Result]) -> list[tuple[str, str]]:
    figures = statistics_of(results)

    def shown(value: int | None) -> str:
        return "\N{EN DASH}" if value is None else number(value)

    def timed(seconds: int | None) -> str:
        return shown(None) if seconds is None else duration(seconds)

    rate = figures.win_rate
    return [
        (_("Played"), shown(figures.played)),
        (pgettext("how many games", "Won"), shown(figures.won)),
        (_("Win rate"), shown(None) if rate is None else formats().percent(rate)),
        (_("Won unaided"), shown(figures.clean_wins)),
        (_("Streak"), shown(figures.streak)),
        (_("Best streak"), shown(figures.best_streak)),
        (_("Average time"), timed(figures.mean_seconds)),
        (_("Best time"), timed(figures.best_seconds)),
        (_("Best score"), shown(figures.best_score)),
        (_("Average moves"), shown(figures.mean_moves)),
        (_("Fewest moves"), shown(figures.fewest_moves)),
    ]


def _bar(result: Result, span: int) -> Element:
    """`span` is the points from the foot of the chart to its top."""
    title = _("{outcome}, {points}", outcome=_outcome(result), points=points(result.score))
    bar = make("span", class_="won" if result.won else "lost", title=title)
    bar.toggleAttribute("data-below", result.score < 0)
    bar.style.setProperty("--length", f"{abs(result.score) / span:.1%}")
    return bar


def _row(result: Result, counts: bool) -> Element:
    ended = window.Date.new(float(result.ended))
    day = short_date(date(ended.getFullYear(), ended.getMonth() + 1, ended.getDate()))
    outcome = make("b", _outcome(result), class_="won" if result.won else "")
    summary = make("summary", outcome, make("span", day), make("span", duration(result.seconds)))
    told = [deal_title(result.deal, result.day), moves(result.moves), points(result.score)]
    if (skill := skill_of(result)) and skill.figure is not None:
        told.append(_("Skill {figure}", figure=skill.figure))
    if not counts:
        told.append(_("Not counted: you had won this deal already"))
    position = f"{result.deal} {result.line}"
    looks = button(_("Review"), "review-past", position), button(_("Replay"), "replay", position)
    again = button(_("Deal again"), "deal-again", result.deal)
    choices = make("div", *looks if result.line else (), again, class_="choices")
    return make("li", make("details", summary, make("small", " · ".join(told)), choices))

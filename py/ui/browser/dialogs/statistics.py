"""Statistics for each game, a chart of recent results, and the games that can be replayed."""

from datetime import date
from itertools import starmap

from pyscript import window

from engine.catalogue import VARIANTS
from ui.app import commands, opening
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dialogs.skill import show_skill
from ui.browser.dom import Element, Event, button, by_id, make, on
from ui.browser.game_choice import GameChoice
from ui.progress.skill import skill_trend
from ui.progress.statistics import Form, counted, form_by_grade, statistics_of
from ui.stored.facts import DEAD_END
from ui.stored.result_log import REPLAYS_KEPT, ResultLog
from ui.stored.results import ASSISTED, CLEAN, HELPED, LOST, Result
from ui.stored.skill import skill_of
from ui.text.language import N_, _, formats, ngettext, pgettext
from ui.text.titles import deal_title, grade_title
from ui.text.words import duration, moves, number, points, short_date

_CHARTED = 20
_OUTCOMES = {
    CLEAN: N_("Won unaided"),
    HELPED: N_("Won"),
    ASSISTED: N_("Won, assisted"),
    LOST: N_("Given up"),
}


class StatisticsDialog(Dialog):
    def set_up(self) -> None:
        self._results: list[Result] = []
        self._counted: list[Result] = []
        self._choice = GameChoice(
            "statistics-choice", lambda game: opening.variant_of(self.state, game), self._show
        )
        on(by_id("reset-bankroll"), "click", self._reset_bankroll)
        on(by_id("undo-reset"), "click", self._undo_reset)

    def fill(self) -> None:
        self._results = ResultLog(self.state.store).results()
        self._counted = counted(self._results)
        self._choice.show(self.state.game.variant)

    def _reset_bankroll(self, _event: Event) -> None:
        self.do(commands.reset_bankroll)
        self._show(self._choice.variant)
        by_id("undo-reset").focus()

    def _undo_reset(self, _event: Event) -> None:
        self.do(commands.undo_bankroll_reset)
        self._show(self._choice.variant)
        by_id("reset-bankroll").focus()

    def _show(self, variant: str) -> None:
        by_id("bank").hidden = not VARIANTS[variant].banked
        bankroll = self.state.context.bankroll
        by_id("bankroll").textContent = points(bankroll.total(self._counted))
        by_id("undo-reset").hidden = not bankroll.can_undo
        results = [result for result in self._counted if result.variant == variant]
        show_skill(skill_trend(results), variant)
        cells = (
            make("div", make("dt", name), make("dd", value)) for name, value in _figures(results)
        )
        by_id("figures").replaceChildren(*cells)
        by_id("no-results").hidden = bool(results)
        by_id("some-results").hidden = not results

        by_id("form").replaceChildren(*starmap(_form, form_by_grade(results).items()))

        charted = results[-_CHARTED:]
        scores = [0, *(result.score for result in charted)]
        chart = by_id("chart")
        chart.style.setProperty("--zero", f"{-min(scores) / (max(scores) - min(scores) or 1):.1%}")
        chart.replaceChildren(*(_bar(result, max(scores) - min(scores) or 1) for result in charted))
        won = sum(result.won for result in charted)
        chart.setAttribute(
            "aria-label",
            ngettext(
                "Won {won} of the last {n} game",
                "Won {won} of the last {n} games",
                len(charted),
                won=won,
            ),
        )
        recent = [r for r in self._results if r.deal and r.variant == variant][-REPLAYS_KEPT:]
        ids = {result.id for result in results}
        by_id("recent").replaceChildren(*(_row(r, r.id in ids) for r in reversed(recent)))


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

    rate, seconds = figures.win_rate, figures.best_seconds
    return [
        (_("Played"), shown(figures.played)),
        (pgettext("how many games", "Won"), shown(figures.won)),
        (_("Win rate"), shown(None) if rate is None else formats().percent(rate)),
        (_("Won without undo or help"), shown(figures.clean_wins)),
        (_("Streak"), shown(figures.streak)),
        (_("Best streak"), shown(figures.best_streak)),
        (_("Best time"), shown(None) if seconds is None else duration(seconds)),
        (_("Best score"), shown(figures.best_score)),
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
    figures = _(
        "{time}, {moves}, {points}",
        time=duration(result.seconds),
        moves=moves(result.moves),
        points=points(result.score),
    )
    about = make(
        "span",
        make("b", _("{outcome}, {date}", outcome=_outcome(result), date=day)),
        make("small", deal_title(result.deal, result.day)),
        make("small", figures),
    )
    if (skill := skill_of(result)) and skill.figure is not None:
        about.append(make("small", _("Skill {figure}", figure=skill.figure)))
    if not counts:
        about.append(make("small", _("Not counted: you had won this deal already")))
    position = f"{result.deal} {result.line}"
    review, replay = (
        button(_("Review"), "review-past", position),
        button(_("Replay"), "replay", position),
    )
    again = button(_("Deal again"), "deal-again", result.deal)
    return make("li", about, *([review, replay] if result.line else []), again)

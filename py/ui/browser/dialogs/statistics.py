"""Statistics for each game, a chart of recent results, and the games that can be replayed."""

from datetime import date

from pyscript import window

from engine.catalogue import VARIANTS
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Element, button, by_id, make, on
from ui.progress.statistics import statistics_of
from ui.stored.ledger import REPLAYS_KEPT
from ui.stored.results import ASSISTED, CLEAN, HELPED, LOST, Result
from ui.text.language import N_, _, formats, ngettext
from ui.text.titles import deal_title, variant_title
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
        choices = by_id("statistics-games")
        for code in VARIANTS:
            choice = make("input", type="radio", name="statistics", value=code)
            choices.append(make("label", choice, make("span", variant_title(code))))
        on(choices, "change", lambda event: self._show(event.target.value))

    def fill(self) -> None:
        self._results = self.state.seat.ledger.results()
        variant = self.state.game.variant
        by_id("statistics-games").querySelector(f"[value={variant}]").checked = True
        self._show(variant)

    def _show(self, variant: str) -> None:
        results = [result for result in self._results if result.variant == variant]
        cells = (
            make("div", make("dt", name), make("dd", value)) for name, value in _figures(results)
        )
        by_id("figures").replaceChildren(*cells)
        by_id("no-results").hidden = bool(results)
        by_id("some-results").hidden = not results

        charted = results[-_CHARTED:]
        best = max((result.score for result in charted), default=0) or 1
        chart = by_id("chart")
        chart.replaceChildren(*(_bar(result, best) for result in charted))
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
        recent = [result for result in results if result.deal][-REPLAYS_KEPT:]
        by_id("recent").replaceChildren(*map(_row, reversed(recent)))


def _figures(results: list[Result]) -> list[tuple[str, str]]:
    figures = statistics_of(results)

    def shown(value: int | None) -> str:
        return "\N{EN DASH}" if value is None else number(value)

    rate, seconds = figures.win_rate, figures.best_seconds
    return [
        (_("Played"), shown(figures.played)),
        (_("Won"), shown(figures.won)),
        (_("Win rate"), shown(None) if rate is None else formats().percent(rate)),
        (_("Won without undo or help"), shown(figures.clean_wins)),
        (_("Streak"), shown(figures.streak)),
        (_("Best streak"), shown(figures.best_streak)),
        (_("Best time"), shown(None) if seconds is None else duration(seconds)),
        (_("Best score"), shown(figures.best_score)),
        (_("Fewest moves"), shown(figures.fewest_moves)),
    ]


def _bar(result: Result, best: int) -> Element:
    title = _(
        "{outcome}, {points}", outcome=_(_OUTCOMES[result.outcome]), points=points(result.score)
    )
    bar = make("span", class_="won" if result.won else "lost", title=title)
    bar.style.height = f"{12 + 88 * result.score / best:.0f}%"
    return bar


def _row(result: Result) -> Element:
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
        make("b", _("{outcome}, {date}", outcome=_(_OUTCOMES[result.outcome]), date=day)),
        make("small", deal_title(result.deal, result.day)),
        make("small", figures),
    )
    replay = button(_("Replay"), "replay", f"{result.deal} {result.line}")
    return make("li", about, replay, button(_("Deal again"), "deal-again", result.deal))

"""Statistics: an overview of all games with the achievements, and from there each game's own."""

from collections import defaultdict

from engine.catalogue import VARIANTS
from ui.app import commands
from ui.browser.dialogs import game_statistics
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dialogs.skill import show_skill
from ui.browser.dom import Element, Event, by_id, closest, make, on
from ui.browser.drawings import drawing, picture
from ui.progress.achievements import ACHIEVEMENTS, Achievement
from ui.progress.skill import skill_trend
from ui.progress.statistics import counted, started_afresh
from ui.stored.result_log import ResultLog
from ui.stored.results import Result
from ui.text.language import _, formats
from ui.text.titles import variant_title
from ui.text.words import number
from ui.variants.games import GAMES


class StatisticsDialog(Dialog):
    def set_up(self) -> None:
        self._results: list[Result] = []
        self._counted: list[Result] = []
        self._variant = ""  # none in the overview
        on(by_id("overview-games"), "click", self._open_game)
        on(by_id("to-overview"), "click", self._back)
        on(by_id("reset-bankroll"), "click", lambda _event: self._reset_bankroll(True))
        on(by_id("undo-reset"), "click", lambda _event: self._reset_bankroll(False))
        on(by_id("start-afresh"), "click", lambda _event: self._start_afresh())

    def fill(self) -> None:
        self._results = ResultLog(self.state.store).results()
        self._counted = counted(self._results)
        self._show("")
        by_id("achievements").replaceChildren(*map(self._achievement, ACHIEVEMENTS))

    def _open_game(self, event: Event) -> None:
        if pressed := closest(event.target, "[data-variant]"):
            self._show(pressed.getAttribute("data-variant"))
            by_id("to-overview").focus()
            by_id("statistics-sheet").scrollTop = 0

    def _back(self, _event: Event) -> None:
        variant = self._variant
        self._show("")
        by_id("overview-games").querySelector(f"[data-variant={variant}]").focus()

    def _reset_bankroll(self, afresh: bool) -> None:
        self.do(commands.reset_bankroll if afresh else commands.undo_bankroll_reset)
        self._show(self._variant)
        by_id("undo-reset" if afresh else "reset-bankroll").focus()

    def _start_afresh(self) -> None:
        """Or, where that has been done, count every game again."""
        since = 0 if self._since(self._variant) else self._results[-1].order
        self.do(commands.start_statistics_afresh, self._variant, since)
        self._show(self._variant)
        by_id("statistics-sheet").scrollTop = 0

    def _since(self, variant: str) -> int:
        return started_afresh(self.state.preferences, variant)

    def _by_variant(self) -> dict[str, list[Result]]:
        since, found = {code: self._since(code) for code in VARIANTS}, defaultdict(list)
        for result in self._counted:
            if result.order > since[result.variant]:
                found[result.variant].append(result)
        return found

    def _show(self, variant: str) -> None:
        self._variant, games = variant, self._by_variant()
        title = variant_title(variant) if variant else _("Statistics")
        by_id("statistics-title").textContent = title
        by_id("statistics-dialog").toggleAttribute("data-one-game", bool(variant))
        if variant:
            show_skill(skill_trend(games[variant]), variant)
            game_statistics.show_game(games[variant], bool(self._since(variant)))
            game_statistics.show_recent([r for r in self._results if r.variant == variant])
            game_statistics.show_bankroll(self.state.context.bankroll, self._counted, variant)
            return
        trends = {code: trend for code, each in games.items() if (trend := skill_trend(each))}
        latest = max(trends, key=lambda code: games[code][-1].order, default="")
        show_skill(trends.get(latest), latest)
        played = {self.state.game.variant, *(result.variant for result in self._results)}
        rows = [
            _game_row(code, games[code], trends[code].now if code in trends else None)
            for entry in GAMES.values()
            for place, code in enumerate(entry.variants)
            if place == 0 or code in played
        ]
        by_id("overview-games").replaceChildren(*rows)

    def _achievement(self, achievement: Achievement) -> Element:
        title, emblem, count, goal = achievement
        reached = min(count(self._counted), goal)
        item = make("li", drawing(f"emblem-{emblem}", "emblem-drawing"), make("span", _(title)))
        if reached < goal:
            item.className = "idle"
            shown = "" if reached else "unseen"
            item.append(make("small", f"{number(reached)}/{number(goal)}", class_=shown))
        return item


def _game_row(variant: str, results: list[Result], skill: int | None) -> Element:
    won = sum(result.won for result in results)
    about = _("Won {won} of {played}", won=won, played=len(results)) if results else _("None yet")
    if skill is not None:
        about += " · " + _("Skill {figure}", figure=skill)
    words = make("span", make("b", variant_title(variant)), make("small", about))
    rate = make("strong", formats().percent(won / len(results)) if results else "")
    parts = picture(VARIANTS[variant].game), words, rate, drawing("icon-back", "icon mirrored")
    return make("li", make("button", *parts, type="button", data_variant=variant))

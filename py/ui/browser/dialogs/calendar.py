"""Today: each game's daily deal, the daily puzzle, the calendar and the shelf of badges."""

from datetime import date, timedelta

from engine.catalogue import DEFAULT_VARIANT, VARIANTS
from engine.tables.daily import FIRST_DAY, last_day
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Element, Event, button, by_id, closest, make, on
from ui.browser.drawings import drawing, medal_drawing, picture
from ui.browser.host import site
from ui.browser.sending import Sender
from ui.coach.puzzles.series import DAILY, Series
from ui.progress import daily, today
from ui.progress.medals import Medal, badges, medal_of, medal_title, medals
from ui.stored.result_log import ResultLog
from ui.stored.results import Result
from ui.text.language import _, formats, ngettext
from ui.text.titles import variant_title
from ui.text.words import long_date, number
from ui.variants.games import GAMES

_WATCH_MS = 1000
_DAYS_ON = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}


class CalendarDialog(Dialog):
    def set_up(self) -> None:
        self._watch = self.state.host.timer()
        self._results: list[Result] = []
        self._medals: dict[date, Medal] = {}
        self._today = self._chosen = self._last = FIRST_DAY
        self._sender = Sender(*map(by_id, ("share-day", "day-text", "day-report")))
        names = (formats().date(day, "weekday") for day in daily.week(formats().first_weekday))
        by_id("weekdays").replaceChildren(*(make("span", name) for name in names))
        on(by_id("days"), "keydown", self._step)
        on(by_id("days"), "click", self._click)
        on(by_id("earlier-month"), "click", lambda _event: self._turn(-1))
        on(by_id("later-month"), "click", lambda _event: self._turn(1))

    def fill(self) -> None:
        self._today = self.state.host.today()
        self._last = max(min(self._today, last_day(DEFAULT_VARIANT)), FIRST_DAY)
        self._results = [each for each in ResultLog(self.state.store).results() if each.day]
        self._medals = medals(self._results)
        streak, best = self._streak(), daily.best_streak(set(self._medals))
        by_id("streak").textContent = ngettext("{n} day", "{n} days", streak)
        by_id("streak-box").classList.toggle("idle", not streak)
        by_id("best-streak").textContent = _("Best {length}", length=best) if best > streak else ""
        self._choose(self._last)
        self._watch.start(_WATCH_MS, self._follow_the_date)

    def _streak(self) -> int:
        return daily.streak(set(self._medals), self._today)

    def _follow_the_date(self) -> None:
        """The page may be left open past midnight."""
        if not by_id("calendar-dialog").open:
            return
        if self.state.host.today() == self._today:
            self._watch.start(_WATCH_MS, self._follow_the_date)
        else:
            self.fill()

    def _turn(self, months: int) -> None:
        month = daily.month_after(self._chosen, months)
        self._choose(daily.days_of(month)[-1])

    def _step(self, event: Event) -> None:
        if days := _DAYS_ON.get(event.key):
            event.preventDefault()
            self._choose(self._chosen + timedelta(days))
            by_id("days").querySelector("[tabindex='0']").focus()

    def _click(self, event: Event) -> None:
        if pressed := closest(event.target, "[data-day]"):
            self._choose(date.fromisoformat(pressed.getAttribute("data-day")))
            by_id("dailies").querySelector("button").focus()

    def _choose(self, day: date) -> None:
        # After a flight west, a day that is now in the future may be won already.
        self._chosen = day if day in self._medals else min(max(day, FIRST_DAY), self._last)
        self._show_day(self._chosen)
        self._show_month(self._chosen.replace(day=1))

    def _show_day(self, day: date) -> None:
        wins = today.wins_of(self._results, day)
        solved = today.is_puzzle_done(self.state.store, day)
        tiles = (self._deal_tile(day, game, wins) for game in GAMES)
        by_id("dailies").replaceChildren(*tiles, _puzzle_tile(day, solved))
        done = len(GAMES) - len(today.games_left(wins)) + solved
        by_id("day-name").textContent = long_date(day)
        by_id("day-done").textContent = _("{done} of {all} done", done=done, all=len(GAMES) + 1)
        by_id("share-day").hidden, by_id("day-text").hidden = not done, True
        streak = self._streak() if day == self._today else 0
        self._sender.offer(today.text_of(day, wins, solved, streak, site()))

    def _deal_tile(self, day: date, game: str, wins: dict[str, Result]) -> Element:
        title = _(GAMES[game].title)
        won = [win for variant, win in wins.items() if VARIANTS[variant].game == game]
        told = (f"{variant_title(win.variant)}, {medal_title(medal_of(win))}" for win in won)
        tile = button("", "daily", f"{day},{game}", aria_label=". ".join([title, *told]))
        marks = make("span", *(medal_drawing(medal_of(win)) for win in won), class_="marks")
        tile.append(picture(game), marks, make("span", title))
        tile.classList.toggle("done", bool(won))
        return tile

    def _show_month(self, month: date) -> None:
        first, last = FIRST_DAY.replace(day=1), self._last.replace(day=1)
        by_id("month").textContent = formats().date(month, "month")
        by_id("earlier-month").setAttribute("aria-disabled", str(month == first).lower())
        by_id("later-month").setAttribute("aria-disabled", str(month >= last).lower())
        blanks = (make("span") for _blank in range((month.weekday() - formats().first_weekday) % 7))
        by_id("days").replaceChildren(*blanks, *map(self._day, daily.days_of(month)))
        months = sorted({month, *badges(self._medals)}, reverse=True)
        by_id("shelf").replaceChildren(*map(self._badge, months))

    def _day(self, day: date) -> Element:
        medal = self._medals.get(day)
        label = f"{long_date(day)}. {medal_title(medal)}" if medal else long_date(day)
        element = make("button", type="button", data_day=str(day), aria_label=label)
        element.append(*[medal_drawing(medal)] if medal else (), make("span", str(day.day)))
        element.disabled = day > self._last and not medal
        element.className = "won" if medal else ""
        element.tabIndex = 0 if day == self._chosen else -1
        element.setAttribute("aria-pressed", str(day == self._chosen).lower())
        if day == self._today:
            element.setAttribute("aria-current", "date")
        return element

    def _badge(self, month: date) -> Element:
        days = daily.days_of(month)
        won = sum(day in self._medals for day in days)
        progress = make("small", f"{number(won)}/{number(len(days))}")
        name = make("span", formats().date(month, "month"))
        badge = drawing(f"badge-{month.month}", "badge")
        return make("li", badge, name, progress, class_="" if won == len(days) else "idle")


def _puzzle_tile(day: date, solved: bool) -> Element:
    label = ". ".join([_("Puzzle"), _("Solved!")]) if solved else _("Puzzle")
    tile = button("", "puzzle", str(Series(DAILY, name=str(day))), aria_label=label)
    marks = make("span", *[drawing("tick", "medal")] if solved else (), class_="marks")
    tile.append(picture("puzzle"), marks, make("span", _("Puzzle")))
    tile.classList.toggle("done", solved)
    return tile

"""The daily deal's calendar."""

from datetime import date, timedelta

from engine.tables.daily import FIRST_DAY, last_day
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Element, Event, button, by_id, make, on
from ui.progress import daily
from ui.progress.medals import Medal, medal_title, medals, trophies
from ui.stored.result_log import ResultLog
from ui.text.language import _, formats, ngettext
from ui.text.titles import variant_title
from ui.text.words import long_date, number

_WATCH_MS = 1000
_DAYS_ON = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}


class CalendarDialog(Dialog):
    def set_up(self) -> None:
        self._watch = self.state.host.timer()
        self._medals: dict[date, Medal] = {}
        self._today = self._day_in_focus = self._last = FIRST_DAY
        names = (formats().date(day, "weekday") for day in daily.week(formats().first_weekday))
        by_id("weekdays").replaceChildren(*(make("span", name) for name in names))
        on(by_id("days"), "keydown", self._step)
        on(by_id("earlier-month"), "click", lambda _event: self._turn(-1))
        on(by_id("later-month"), "click", lambda _event: self._turn(1))

    def fill(self) -> None:
        game = self.state.game
        self._today = today = self.state.host.today()
        self._last = max(min(today, last_day(game.variant)), FIRST_DAY)
        self._medals = medals(ResultLog(self.state.store).results(), game.variant)
        won = set(self._medals)
        by_id("trophies").textContent = number(len(trophies(won)))
        by_id("calendar-title").textContent = _(
            "Daily deal: {game}", game=variant_title(game.variant)
        )
        by_id("streak").textContent = _days(daily.streak(won, today))
        by_id("best-streak").textContent = _days(daily.best_streak(won))
        by_id("days-won").textContent = number(len(won))
        by_id("play-today").textContent = (
            _("Play today's again") if today in won else _("Play today's deal")
        )
        self._show(self._last)
        self._watch.start(_WATCH_MS, self._follow_the_date)

    def _follow_the_date(self) -> None:
        """The calendar may be left open past midnight."""
        if not by_id("calendar-dialog").open:
            return
        if self.state.host.today() == self._today:
            self._watch.start(_WATCH_MS, self._follow_the_date)
        else:
            self.fill()

    def _turn(self, months: int) -> None:
        self._show(daily.month_after(self._day_in_focus, months))

    def _step(self, event: Event) -> None:
        if days := _DAYS_ON.get(event.key):
            event.preventDefault()
            self._show(date.fromisoformat(event.target.getAttribute("data-with")) + timedelta(days))
            by_id("days").querySelector("[tabindex='0']").focus()

    def _show(self, day: date) -> None:
        """The month of this day, which is the one that Tab comes to."""
        first, last = FIRST_DAY.replace(day=1), self._last.replace(day=1)
        self._day_in_focus = min(max(day, FIRST_DAY), self._last)
        month = self._day_in_focus.replace(day=1)
        by_id("month").classList.toggle("trophy", month in trophies(self._medals))
        by_id("month").textContent = formats().date(month, "month")
        by_id("earlier-month").setAttribute("aria-disabled", str(month == first).lower())
        by_id("later-month").setAttribute("aria-disabled", str(month == last).lower())
        blanks = (make("span") for _blank in range((month.weekday() - formats().first_weekday) % 7))
        by_id("days").replaceChildren(*blanks, *map(self._day, daily.days_of(month)))

    def _day(self, day: date) -> Element:
        medal = self._medals.get(day)
        label = f"{long_date(day)}. {medal_title(medal)}" if medal else long_date(day)
        element = button(str(day.day), "daily", day.isoformat(), aria_label=label)
        element.disabled = day > self._last and not medal
        element.className = f"won {medal.name.lower()}" if medal else ""
        element.tabIndex = 0 if day == self._day_in_focus else -1
        if day == self._today:
            element.setAttribute("aria-current", "date")
        return element


def _days(count: int) -> str:
    return ngettext("{n} day", "{n} days", count)

"""The menu: which game, how hard, and the games to go back to."""

from itertools import islice

from engine.catalogue import SCORINGS, VARIANTS
from ui.app import commands, daily, grades, greeting
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Element, Event, button, by_id, make, on
from ui.stored.facts import DEAD_END, RANDOM
from ui.stored.game import Mark
from ui.stored.saves import Save
from ui.text.language import _
from ui.text.titles import full_title, scoring_title, variant_title
from ui.text.words import duration, moves, sentences

_PARKED_AT_FIRST, _PARKED_AT_A_TIME = 3, 50


class MenuDialog(Dialog):
    def set_up(self) -> None:
        on(by_id("menu-sound"), "change", self._switch_sound)
        on(by_id("grades"), "change", self._choose_grade)
        on(by_id("more-parked"), "click", self._list_more)

    def fill(self) -> None:
        by_id("menu-sound").control.checked = self.state.settings.sound
        playing, settings = self.state.game.variant, self.state.settings
        game, scorings = VARIANTS[playing].game, SCORINGS[VARIANTS[playing].game]
        games = (
            _choice(
                variant_title(each),
                playing if each == game else codes[-1 if settings.vegas else 0],
                playing,
            )
            for each, codes in SCORINGS.items()
        )
        by_id("variants").replaceChildren(*games)
        by_id("scorings").replaceChildren(
            *(_choice(scoring_title(c), c, playing) for c in scorings)
        )
        by_id("scoring").hidden = len(scorings) == 1
        presenter, position, _layout = self.state.table
        for tile in by_id("menu-dialog").querySelectorAll(".tiles [data-do]"):
            tile.hidden = not commands.is_allowed(self.state.mode, tile.getAttribute("data-do"))
        if self.state.mode.needs_planner or not presenter.has_planner(position):
            by_id("menu-planner").hidden = True
        by_id("menu-planner").setAttribute("aria-pressed", str(settings.planner).lower())
        by_id("menu-daily").classList.toggle("primary", daily.waits(self.state))
        grade = "easy" if grades.is_beginner(settings) else settings.grade
        by_id("grades").querySelector(f"[value={grade}]").checked = True
        by_id("grade-note").textContent = self._about_grades()
        rival = greeting.result_to_beat(self.state)
        by_id("rival").textContent, by_id("rival").hidden = rival, not rival
        self._list_parked(_PARKED_AT_FIRST)

    def _list_parked(self, most: int) -> None:
        self._listed, parked = most, list(islice(self.state.seat.parked(), most + 1))
        by_id("parked").hidden = not parked
        by_id("parked-games").replaceChildren(*map(_parked, parked[:most]))
        by_id("more-parked").hidden = len(parked) <= most

    def _list_more(self, _event: Event) -> None:
        first_new = self._listed
        self._list_parked(first_new + _PARKED_AT_A_TIME)
        if (buttons := by_id("parked-games").querySelectorAll("button")).length > first_new:
            buttons.item(first_new).focus()

    def _switch_sound(self, event: Event) -> None:
        self.do(commands.change_setting, "sound", event.target.checked)

    def _choose_grade(self, event: Event) -> None:
        before = self.state.game
        self.do(commands.choose_grade, event.target.value)
        dealt = self.state.game is not before
        note = (
            _("A new deal is on the table.")
            if dealt
            else _("This applies from your next new game.")
        )
        by_id("grade-note").textContent = sentences(note, self._about_grades())

    def _about_grades(self) -> str:
        if self.state.settings.grade == RANDOM:
            return _("A fair shuffle, which may be impossible.")
        if not VARIANTS[self.state.game.variant].graded:
            return _("Every deal can be won. With one pass, they cannot be sorted into grades.")
        if grades.is_beginner(self.state.settings):
            return _("Every deal can be won. Yours are Easy until you have won two.")
        if self.state.settings.grade == "any":
            return _("Every deal can be won, and may be easy or hard.")
        return _("Every deal can be won.")


def _choice(label: str, variant: str, playing: str) -> Element:
    return button(label, "switch", variant, aria_pressed=str(variant == playing).lower())


def _parked(save: Save) -> Element:
    made, time = moves(save.cursor), duration(save.ms // 1000)
    if Mark.GIVEN_UP in save.marks and DEAD_END.among(save.facts):
        figures = _("{moves}, {time}, lost", moves=made, time=time)
    elif Mark.GIVEN_UP in save.marks:
        figures = _("{moves}, {time}, given up", moves=made, time=time)
    else:
        figures = _("{moves}, {time}", moves=made, time=time)
    about = make("span", make("b", full_title(save.deal, save.day)), make("small", figures))
    return make("li", about, button(_("Carry on"), "resume", save.id))

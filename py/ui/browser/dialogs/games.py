"""The game picker: which game, how hard, and its games to go back to."""

from itertools import islice

from engine.catalogue import VARIANTS
from ui.app import commands, grades, opening
from ui.browser.dialogs.dialog import Dialog
from ui.browser.dom import Element, Event, button, by_id, make, on
from ui.browser.game_choice import GameChoice
from ui.stored.facts import DEAD_END, RANDOM
from ui.stored.game import Mark
from ui.stored.saves import Save
from ui.text.language import _
from ui.text.titles import full_title
from ui.text.words import duration, moves, sentences
from ui.variants.games import entry_of

_PARKED_AT_FIRST, _PARKED_AT_A_TIME = 3, 50


class GamesDialog(Dialog):
    def set_up(self) -> None:
        self._choice = GameChoice(
            "game-choice", lambda game: opening.variant_of(self.state, game), self._show
        )
        on(by_id("grades"), "change", lambda event: self._choose_grade(event.target.value))
        on(by_id("winnable-only"), "change", self._switch_winnable)
        on(by_id("more-parked"), "click", self._list_more)

    def fill(self) -> None:
        self._choice.show(self.state.game.variant)

    def _show(self, variant: str) -> None:
        play, by_number = by_id("play-game"), by_id("by-number")
        play.textContent = _("Play {game}", game=_(entry_of(variant).title))
        by_number.hidden = not VARIANTS[variant].known_by_number
        for each in (play, by_number):
            each.setAttribute("data-with", variant)
        self._show_grade()
        self._list_parked(_PARKED_AT_FIRST)

    def _show_grade(self, news: str = "") -> None:
        variant, preferences = self._choice.variant, self.state.preferences
        grade, graded = grades.chosen_grade(preferences, variant), VARIANTS[variant].graded
        by_id("winnable-only").checked = grade != RANDOM
        by_id("difficulty").disabled = grade == RANDOM or not graded
        for field in by_id("grades").querySelectorAll("input"):
            field.checked = field.value == grades.wanted_grade(preferences, variant)
        if grade == RANDOM:
            note = _("A fair shuffle, which may be impossible.")
        elif not graded:
            note = _("With one pass, deals cannot be sorted into grades.")
        elif grades.is_beginner(preferences, variant):
            note = _("Yours are Easy until you have won two.")
        else:
            note = ""
        by_id("grade-note").textContent = sentences(news, note)

    def _switch_winnable(self, event: Event) -> None:
        self._choose_grade("any" if event.target.checked else RANDOM)

    def _choose_grade(self, grade: str) -> None:
        self.do(commands.choose_grade, self._choice.variant, grade)
        waits = self.state.seat.has_begun(self._choice.variant)
        self._show_grade(_("This applies from your next new game.") if waits else "")

    def _list_parked(self, most: int) -> None:
        variants = entry_of(self._choice.variant).variants
        self._listed, parked = most, list(islice(self.state.seat.parked(*variants), most + 1))
        by_id("parked").hidden = not parked
        by_id("parked-games").replaceChildren(*map(_parked, parked[:most]))
        by_id("more-parked").hidden = len(parked) <= most

    def _list_more(self, _event: Event) -> None:
        first_new = self._listed
        self._list_parked(first_new + _PARKED_AT_A_TIME)
        if (buttons := by_id("parked-games").querySelectorAll("button")).length > first_new:
            buttons.item(first_new).focus()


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

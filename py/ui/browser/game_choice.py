"""A picture of each game to choose from, and below them the chosen game's options."""

from collections.abc import Callable

from engine.catalogue import VARIANTS
from ui.browser.dom import Element, Event, by_id, make, on
from ui.browser.drawings import picture
from ui.text.language import _
from ui.variants.games import GAMES, entry_of


class GameChoice:
    def __init__(
        self, name: str, variant_of: Callable[[str], str], chosen: Callable[[str], None]
    ) -> None:
        """`name` is its element's id. `variant_of` gives the variant that a game opens at."""
        self.variant = ""
        self._name = name
        self._variant_of = variant_of
        self._chosen = chosen
        self._games = make("div", class_="games", role="radiogroup", aria_label=_("Game"))
        self._games.append(*(_radio(name, g, picture(g), _(e.title)) for g, e in GAMES.items()))
        self._options = make("div", class_="options")
        by_id(name).append(self._games, self._options)
        on(by_id(name), "change", self._change)

    def show(self, variant: str) -> None:
        entry = entry_of(variant)
        self._games.querySelector(f"[value={VARIANTS[variant].game}]").checked = True
        self._options.replaceChildren()
        for index, (title, choices) in enumerate(entry.options):
            name, chosen = f"{self._name}:{index}", entry.variants[variant][index]
            radios = (_radio(name, str(n), _(choice)) for n, choice in enumerate(choices))
            segments = make("div", *radios, class_="segments")
            segments.querySelector(f"[value='{chosen}']").checked = True
            option = make("fieldset", make("legend", _(title)), segments, class_="option")
            self._options.append(option)
        self._take(variant)

    def _change(self, event: Event) -> None:
        option, value = event.target.name.partition(":")[2], event.target.value
        if option:
            self._take(entry_of(self.variant).changed(self.variant, int(option), int(value)))
        else:
            self.show(self._variant_of(value))

    def _take(self, variant: str) -> None:
        self.variant = variant
        self._chosen(variant)


def _radio(name: str, value: str, *label: Element | str) -> Element:
    return make("label", make("input", type="radio", name=name, value=value), make("span", *label))

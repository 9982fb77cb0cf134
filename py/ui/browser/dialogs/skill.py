"""In the statistics: the player's skill, its trend, and the habit that costs them most."""

from collections.abc import Sequence

from ui.browser.dom import button, by_id
from ui.coach.habits import ways_to_learn
from ui.progress.skill import GAMES, SkillTrend
from ui.text.language import _, ngettext
from ui.text.titles import variant_title
from ui.text.words import signed
from ui.variants.catalogue import presenter_of
from ui.variants.habits import HABITS

_FEWEST_CHARTED = 5


def show_skill(trend: SkillTrend | None, variant: str) -> None:
    by_id("skill").hidden = trend is None
    if trend is None:
        return
    by_id("skill-game").textContent = variant_title(variant)
    by_id("skill-now").textContent = str(trend.now)
    by_id("skill-change").textContent = signed(trend.change) if trend.change else ""
    by_id("skill-note").textContent = ngettext(
        "Out of 100, for {n} game.",
        "Out of 100, over your last {n} games.",
        min(len(trend.figures), GAMES),
    )
    by_id("skill-chart").toggleAttribute("hidden", len(trend.figures) < _FEWEST_CHARTED)
    by_id("skill-games").setAttribute("d", "".join(f"M{at}h0" for at in _points(trend.figures)))
    by_id("skill-trend").setAttribute("d", "M" + " ".join(_points(trend.means)))
    by_id("habit").hidden = by_id("habit-ways").hidden = trend.habit is None
    if trend.habit:
        by_id("habit-name").textContent = _(HABITS[trend.habit].title)
        offers = ways_to_learn(trend.habit, presenter_of(variant))
        by_id("habit-ways").replaceChildren(
            *(button(_(offer.label), offer.command, offer.argument) for offer in offers)
        )


def _points(figures: Sequence[float]) -> list[str]:
    step = 100 / max(len(figures) - 1, 1)
    return [f"{index * step:.1f},{100 - figure:.1f}" for index, figure in enumerate(figures)]
